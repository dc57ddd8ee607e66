"""The old home of `panel`, until the class set takes it from `parts`."""

from sc_print.prints.worksheets.parts import panel

__all__ = ["panel"]
