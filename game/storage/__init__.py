"""Every file is read, checked and written here."""
