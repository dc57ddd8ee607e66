"""Builds the portable studio: one HTML file that holds the page, Python and our package."""
