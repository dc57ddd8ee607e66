"""Reading a deck from its file."""
