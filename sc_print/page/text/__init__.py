"""Fonts, and measuring and fitting text."""
