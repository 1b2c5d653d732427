"""The book that a career writes: what is noted as it goes, and how that is read afterwards."""
