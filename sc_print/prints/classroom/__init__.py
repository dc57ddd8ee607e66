"""Playing the game with a whole class: the deal, the slides and the teacher's page."""
