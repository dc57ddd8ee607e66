"""Placing things on a page."""
