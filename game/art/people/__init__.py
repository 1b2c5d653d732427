"""Knights, ladies and judges with their faces showing. All face +x, three-quarters on."""
