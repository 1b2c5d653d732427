"""Painted places that fill a page, behind its choices. All are in the page's own units."""
