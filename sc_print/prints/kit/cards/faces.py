"""The cards of a deck at one size, made when first asked for."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from sc_print.deck.model import Deck
from sc_print.drawing.contrast import readable
from sc_print.drawing.press import Press
from sc_print.page.layout.imposition import BACK_BLEED
from sc_print.prints.kit.cards.card import Card
from sc_print.prints.kit.cards.fronts import ShapeCards
from sc_print.prints.kit.cards.ground import Ground

if TYPE_CHECKING:
    from sc_print.prints.kit.cards.choosing import CardIndex


class Faces:
    """The fronts of each kind, one for each copy, and the back that each kind shares.

    `square` fixes the side of a piece's square. `only` has the words of `--cards`: the fronts are
    then just those cards, drawn as they are in the `whole` deck.
    """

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
        self._only = only
        self.whole = WholeDeck(press, deck, size, max(BACK_BLEED, bleed), square)
        ground = self.whole.ground
        self.coloured_fronts = bool(ground.items)
        """Whether the fronts run past their cuts, as the backs do."""
        self.guide_colour = readable(press.ink.dark, ground.colour)
        """A colour that shows on the fronts."""

    @cached_property
    def pieces(self) -> list[Card]:
        return self._printed("piece")

    @cached_property
    def starters(self) -> list[Card]:
        return self._printed("starter")

    @cached_property
    def reference(self) -> list[Card]:
        return self._printed("reference")

    @property
    def square(self) -> float:
        """The side of the square that the piece cards share."""
        return self.whole.square

    def by_kind(self) -> dict[str, list[Card]]:
        """The fronts of every kind of which any are printed."""
        kinds = self.pieces, self.starters, self.reference
        return {cards[0].kind: cards for cards in kinds if cards}

    def back(self, kind: str) -> Card:
        """The back of a kind of card."""
        return self.whole.back(kind)

    def option_for(self, cards: Sequence[Card]) -> str:
        """The value of `--cards` that prints these cards again."""
        return self.whole.index.option_for(cards)

    def _printed(self, kind: str) -> list[Card]:
        if self._only is None:
            cards = self.whole.of_kind(kind)
        else:
            cards = [card for card in self._chosen if card.kind == kind]
        self.whole.check_square(kind, cards)
        return cards

    @cached_property
    def _chosen(self) -> list[Card]:
        return self.whole.index.chosen(self._only or ())


class WholeDeck:
    """Every card of a deck. Grounds and patterns run `reach` past the cut."""

    def __init__(
        self,
        press: Press,
        deck: Deck,
        size: tuple[float, float],
        reach: float,
        square: float | None,
    ) -> None:
        self._press, self._deck, self._size, self._reach = press, deck, size, reach
        self._asked_square = square
        self.ground = Ground(press, size, reach)
        self._makers: dict[str, ShapeCards] = {}
        self._backs: dict[str, Card] = {}

    @cached_property
    def _fixed_square(self) -> float | None:
        """`--square`, unless it asks for what the deck gets anyway: then every card stays as is."""
        return None if self._asked_square == self._maker("piece").side else self._asked_square

    @cached_property
    def square(self) -> float:
        """The side of the square that the piece cards share."""
        return self._fixed_square or self._maker("piece").side

    @cached_property
    def pieces(self) -> list[Card]:
        return self._maker("piece").cards(self.square)

    @cached_property
    def starters(self) -> list[Card]:
        """Their squares are no larger than those of the pieces."""
        if not self._deck.starters:
            return []
        maker = self._maker("starter")
        return maker.cards(self._fixed_square or min(maker.side, self.square))

    @cached_property
    def reference(self) -> list[Card]:
        from sc_print.prints.kit.cards.reference import reference_cards

        return reference_cards(self._press, self._deck, self.ground)

    @cached_property
    def index(self) -> CardIndex:
        """Finds these cards by name or number."""
        from sc_print.prints.kit.cards.choosing import CardIndex

        return CardIndex(self._deck, self.of_kind)

    def of_kind(self, kind: str) -> list[Card]:
        """The fronts of one kind: piece, starter or reference."""
        if kind == "reference":
            return self.reference
        return self.starters if kind == "starter" else self.pieces

    def by_kind(self) -> dict[str, list[Card]]:
        """The fronts of every kind that the deck has."""
        kinds = self.pieces, self.starters, self.reference
        return {cards[0].kind: cards for cards in kinds if cards}

    def back(self, kind: str) -> Card:
        """The back of a kind of card."""
        if kind not in self._backs:
            from sc_print.prints.kit.cards.backs import card_back

            self._backs[kind] = card_back(self._press, self._deck, self._size, kind, self._reach)
        return self._backs[kind]

    def check_square(self, kind: str, printed: Sequence[Card]) -> None:
        """Warn if any of these cards has smaller squares than `--square` asks for."""
        if printed and kind != "reference" and self._fixed_square:
            self._maker(kind).warn_of_smaller(self._fixed_square, printed)

    def _maker(self, kind: str) -> ShapeCards:
        if kind not in self._makers:
            self._makers[kind] = ShapeCards(self._press, self._deck, self.ground, kind)
        return self._makers[kind]
