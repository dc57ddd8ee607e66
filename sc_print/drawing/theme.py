"""A theme: every colour that is printed, and the art of cards and box.

Colours here are as a colour printer gets them. `Ink` turns them into those of `--ink`.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from sc_print.deck.theme import NamedFile


class Back(NamedTuple):
    """The back of one kind of card: a pattern of pieces, and a plate with words on it."""

    ground: str
    """The colour between the pieces."""
    tiles: tuple[str, ...]
    """The colours of the pieces."""
    squares_across: int
    """How many of the pattern's squares go across a card of 63 mm."""


class BoxColours(NamedTuple):
    """The colours of the tuck box."""

    ground: str
    """The panels."""
    flap: str
    """The flaps that are tucked in."""
    text: str
    soft: str
    """Small print."""
    accent: str
    """Ornaments."""
    pieces: tuple[str, ...] = ()
    """The pieces in the heap, if not those of the cards."""


class Theme(NamedTuple):
    """The look of everything that one job prints."""

    name: str
    """The bundled theme that this is, or that it was made from."""
    pieces: tuple[str, ...]
    """The colours of pieces from one square up, repeated."""
    starter: str
    """The colour of every starter."""
    dark: str
    """Text and outlines on white paper."""
    soft: str
    """Small print on white paper."""
    faint: str
    """Lines to draw over."""
    accent: str
    """Bullets, bars and panels. It can be read on white, and white can be read on it."""
    heading: str
    """Headings on white paper."""
    backs: dict[str, Back]
    """By kind of card: piece, starter and reference. They differ in grey too."""
    box: BoxColours
    good: str = "#1e8e5a"
    """A legal move."""
    bad: str = "#d6403a"
    """An illegal move, or a figure that needs attention."""
    answer: str = "#c4213b"
    """The red pen of a worksheet's key."""
    font: NamedFile | None = None
    """The font of titles and names, if not our own."""
