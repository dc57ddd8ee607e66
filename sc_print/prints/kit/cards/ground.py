"""What lies under everything on a front: the theme's colour, its picture, or its scene."""

from collections.abc import Sequence

from sc_print.drawing.contrast import FOR_LINES, contrast, readable
from sc_print.drawing.pictures import place_picture
from sc_print.drawing.press import Press
from sc_print.drawing.theme import Stage
from sc_print.page import paths
from sc_print.page.colour import WHITE, mix
from sc_print.page.model import Box, Group, Item
from sc_print.prints.kit.cards.card import card_unit

_LIGHT_ENOUGH = 1.25
"""Pieces need no plate on a colour that has less contrast with white than this."""


class Ground:
    """The ground of every front of one size, running `reach` past the cut.

    With `--ink outline` it is left white, but a card is laid out as in any other ink.
    """

    def __init__(self, press: Press, size: tuple[float, float], reach: float) -> None:
        self._ink = ink = press.ink
        self._front = front = ink.theme.front
        self.card = Box(0, 0, *size)
        self.covered = self.card.inset(-reach - 0.2)
        self.unit = card_unit(size)
        self.busy = front.picture is not None
        """Whether the ground is a picture, so that words need a plate too."""
        self.padding = self.unit if self.busy else 0
        """How much further in words must stand, to leave room for that plate."""
        self.scene = None if self.busy else ink.theme.art.scene
        self.needs_plate = self.busy or contrast(front.ground, WHITE) > _LIGHT_ENOUGH
        """Whether pieces need a plate, where there is no scene."""
        self.colour = ink.fill(front.ground)
        self.floor_colour = self.colour
        """The colour under the words at the foot of a piece card."""
        self.under_piece = ink.fill(front.plate) if self.needs_plate else self.colour
        """The colour that the piece of a piece card lies on."""
        if self.scene:
            self.under_piece = ink.fill(self.scene.light)
            self.floor_colour = ink.fill(self.scene.floor_colour(front.ground))
        self.items: Sequence[Item] = ()
        """The plain ground; nothing if it is white."""
        if front.picture and ink.filled:
            self.items = (place_picture(press, front.picture, self.covered, cover=True),)
        elif self.colour != WHITE or (self.scene and ink.filled):
            self.items = (paths.rectangle(self.covered, self.colour),)
        self._backdrops: dict[tuple[object, ...], Sequence[Item]] = {}
        self._scenes: dict[tuple[object, Box], Sequence[Item]] = {}

    def text(self, under: str) -> str:
        """The colour of names that stand on the colour `under`."""
        ink = self._ink
        wanted = self._front.text if ink.filled else None
        return readable(ink.line(wanted) if wanted else ink.dark, under)

    def soft(self, under: str) -> str:
        """The colour of small print that stands on the colour `under`."""
        if self._front.text and self._ink.filled:
            return readable(mix(self.text(under), under, 0.2), under)
        return readable(self._ink.soft, under)

    def accent(self) -> str:
        """The colour of the arrow that shows a card's top."""
        wanted = self._front.accent if self._ink.filled else None
        if not wanted:
            return self.text(self.colour)
        return readable(self._ink.line(wanted), self.colour, FOR_LINES)

    def plate(self, box: Box, radius: float) -> list[Item]:
        """Draw a light panel."""
        if not self._ink.filled:
            return []
        radius = min(radius, box.width / 2, box.height / 2)
        return [paths.rectangle(box, self._ink.fill(self._front.plate), radius=radius)]

    def behind_words(self, box: Box) -> list[Item]:
        """Draw a plate behind the words in `box`, if the ground is a picture."""
        return self.plate(box.inset(-self.padding - 0.6, -self.padding), 2) if self.busy else []

    def scenery(self, stage: Stage) -> list[Item]:
        """Draw the scene round one piece. Cards that are laid out alike share its backdrop."""
        if not (self.scene and self._ink.filled):
            return []
        key = stage.centre, stage.radius, stage.floor, *stage.taken
        if key not in self._backdrops:
            self._backdrops[key] = self.scene.backdrop(self._ink, stage)
        if (key, stage.piece) not in self._scenes:
            layers = Group(self._backdrops[key]), Group(self.scene.details(self._ink, stage))
            self._scenes[key, stage.piece] = layers
        return [Group(self._scenes[key, stage.piece], clip=self.covered)]
