"""Words: running text, headings, and how far they may grow."""
