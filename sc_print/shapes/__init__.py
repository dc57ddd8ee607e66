"""Polyominoes: canonical form, symmetry, outline, enumeration, tiling and folding."""

from sc_print.shapes.moves import Cell, Move, allowed_moves
from sc_print.shapes.polyomino import Polyomino

__all__ = ["Cell", "Move", "Polyomino", "allowed_moves"]
