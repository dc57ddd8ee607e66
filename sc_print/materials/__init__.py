"""One module for each printed thing of the game, and the drawing that they share."""
