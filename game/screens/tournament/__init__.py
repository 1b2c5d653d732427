"""A tournament on the screen: one page for each step that it may be waiting on."""
