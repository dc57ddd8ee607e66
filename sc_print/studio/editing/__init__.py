"""What the studio's editor asks of a deck."""
