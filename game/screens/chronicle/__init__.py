"""A campaign's book, and the library where such books are kept."""
