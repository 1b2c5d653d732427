"""A campaign on the screen: one page for each step that a career may be waiting on."""
