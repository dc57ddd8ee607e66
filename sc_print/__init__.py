"""Turn a YAML deck of polyominoes into a print-ready flip-and-write game.

What `__all__` names is public and stays; everything else is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sc_print.deck.model import Board, Deck, Piece, Rules, Scoring, SquareKind
    from sc_print.deck.reader import load_deck
    from sc_print.jobs.saving import save_deck
    from sc_print.library import (
        build,
        calibrate,
        classroom,
        export,
        generate,
        handout,
        lessons,
        playtest,
        polyominoes,
    )
    from sc_print.messages import DeckError, Message, OptionError, OutputError, ScPrintError
    from sc_print.output.model import Result, WrittenFile
    from sc_print.shapes import Move, Polyomino

__version__ = "2.0.0"

__all__ = [
    "Board",
    "Deck",
    "DeckError",
    "Message",
    "Move",
    "OptionError",
    "OutputError",
    "Piece",
    "Polyomino",
    "Result",
    "Rules",
    "ScPrintError",
    "Scoring",
    "SquareKind",
    "WrittenFile",
    "build",
    "calibrate",
    "classroom",
    "export",
    "generate",
    "handout",
    "lessons",
    "load_deck",
    "playtest",
    "polyominoes",
    "save_deck",
]

# A name's module is loaded on first use, so that `sc-print --help` loads none of them.
_MODULES = {
    "shapes": ("Move", "Polyomino"),
    "messages": ("DeckError", "Message", "OptionError", "OutputError", "ScPrintError"),
    "deck.model": ("Board", "Deck", "Piece", "Rules", "Scoring", "SquareKind"),
    "deck.reader": ("load_deck",),
    "output.model": ("Result", "WrittenFile"),
    "jobs.saving": ("save_deck",),
    "library": (
        *("build", "calibrate", "export"),
        *("generate", "playtest", "polyominoes"),
        *("classroom", "handout", "lessons"),
    ),
}


def __getattr__(name: str) -> object:
    for module, names in _MODULES.items():
        if name in names:
            found = globals()[name] = getattr(import_module(f"{__name__}.{module}"), name)
            return found
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
