"""Every card of a deck at one size, made when first asked for."""

from collections.abc import Sequence
from functools import cached_property

from sc_print.deck.model import Deck
from sc_print.drawing.press import Press
from sc_print.page.layout.imposition import BACK_BLEED
from sc_print.prints.kit.cards.card import Card
from sc_print.prints.kit.cards.fronts import ShapeCards


class Faces:
    """The fronts of each kind, one for each copy, and the back that each kind shares."""

    def __init__(
        self,
        press: Press,
        deck: Deck,
        size: tuple[float, float],
        bleed: float,
        *,
        square: float | None = None,
        only: Sequence[str] | None = None,
    ) -> None:
        self.press, self.deck, self.size, self.bleed = press, deck, size, bleed
        self._backs: dict[str, Card] = {}
        self.whole = self
        self.coloured_fronts = False
        self.guide_colour = press.ink.dark

    @property
    def square(self) -> float:
        """The side of the square that the piece cards share."""
        return self._piece_maker.side

    @cached_property
    def pieces(self) -> list[Card]:
        return self._piece_maker.cards(self._piece_maker.side)

    @cached_property
    def starters(self) -> list[Card]:
        """Their squares are no larger than those of the pieces."""
        if not self.deck.starters:
            return []
        maker = ShapeCards(self.press, self.deck, self.size, "starter")
        return maker.cards(min(maker.side, self._piece_maker.side))

    @cached_property
    def reference(self) -> list[Card]:
        from sc_print.prints.kit.cards.reference import reference_cards

        return reference_cards(self.press, self.deck, self.size)

    def by_kind(self) -> dict[str, list[Card]]:
        """The fronts of every kind that the deck has."""
        kinds = self.pieces, self.starters, self.reference
        return {cards[0].kind: cards for cards in kinds if cards}

    def back(self, kind: str) -> Card:
        """The back of a kind of card."""
        if kind not in self._backs:
            from sc_print.prints.kit.cards.backs import card_back

            reach = max(BACK_BLEED, self.bleed)
            self._backs[kind] = card_back(self.press, self.deck, self.size, kind, reach)
        return self._backs[kind]

    @cached_property
    def _piece_maker(self) -> ShapeCards:
        return ShapeCards(self.press, self.deck, self.size, "piece")
