"""Everything that is printed, as pages of the display list."""
