"""Heraldry: fields, charges and crests."""
