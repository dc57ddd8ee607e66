"""Writers of the display list. Only here is there a canvas."""
