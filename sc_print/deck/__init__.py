"""The frozen `Deck`, and reading, checking and writing its file."""
