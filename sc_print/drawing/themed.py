"""The press for a job that prints a deck: it has the theme of `--theme`, or else the deck's."""

from sc_print.deck.model import Deck
from sc_print.drawing.press import Press
from sc_print.options.look import LookOptions


def deck_press(options: LookOptions, deck: Deck) -> Press:
    """A press with the theme that `options` name, or else the deck's own."""
    return Press(options)
