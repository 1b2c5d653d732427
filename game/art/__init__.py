"""Pictures: the pen, heraldry, rigs, scenery and lettering."""
