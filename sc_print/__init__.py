"""Turn a YAML deck of polyominoes into a print-ready flip-and-write game.

What `__all__` names is public and stays; everything else is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sc_print.deck.model import Board, Deck, Piece, Rules
    from sc_print.deck.read.reader import load_deck
    from sc_print.jobs.result import Result, WrittenFile
    from sc_print.library.printing import build
    from sc_print.messages import DeckError, Message, OptionError, OutputError, ScPrintError
    from sc_print.shapes import Move, Polyomino

__version__ = "1.0.0"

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
    "WrittenFile",
    "build",
    "load_deck",
]

# Searched in order on first use, lightest first, so that `sc-print --help` loads none of them.
_HOMES = ("shapes", "messages", "deck.model", "deck.read.reader", "jobs.result", "library.printing")


def __getattr__(name: str) -> object:
    if name in __all__:
        for home in _HOMES:
            if found := getattr(import_module(f"{__name__}.{home}"), name, None):
                globals()[name] = found
                return found
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
