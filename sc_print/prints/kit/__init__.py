"""The printed parts of the game."""
