"""What each kind of contest teaches, the first time that it is met."""
