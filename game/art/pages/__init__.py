"""What makes a page a manuscript."""
