"""Who the knights are: their names, arms and horses."""
