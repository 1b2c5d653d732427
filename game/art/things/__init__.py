"""Small pictures: badges, tokens, prizes and gifts."""
