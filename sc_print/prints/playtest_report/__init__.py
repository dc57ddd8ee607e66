"""The printed report of a playtest."""
