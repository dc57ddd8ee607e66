"""Worksheets with their keys, and the set of pages for playing with a whole class."""
