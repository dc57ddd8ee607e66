"""The rules of the game and its grid, in plain Python."""
