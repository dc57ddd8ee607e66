"""The lines of a class list."""

from sc_print.roster.source import text_lines

__all__ = ["text_lines"]
