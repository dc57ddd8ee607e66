"""The cards of a deck at one size, made when first asked for."""

from collections.abc import Sequence
from functools import cache, cached_property

from sc_print.deck.model import Deck, Piece
from sc_print.drawing.names import sets_of
from sc_print.drawing.press import Press
from sc_print.page.layout.imposition import BACK_BLEED
from sc_print.prints.kit.cards.backs import card_back
from sc_print.prints.kit.cards.card import KINDS, Card, Ground
from sc_print.prints.kit.cards.fronts import ShapeCards
from sc_print.prints.kit.cards.reference import reference_cards
from sc_print.prints.kit.cards.reprints import CardIndex


class Faces:
    """The fronts of each kind of card, one for each copy, and the back that each kind shares.

    `square` fixes the side of a piece's square, in mm. `only` has the words of `--cards`: just
    those cards are then printed, drawn as they are in the whole deck.

    An expansion has its base's backs and squares, so that its cards do not show in the pile.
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
        self._asked_square, self._only = square, only
        reach = max(BACK_BLEED, bleed)
        self.ground = Ground(press, size, reach)
        self.all_of = cache(self._fronts)
        """Returns all the deck's fronts of one kind, whatever `only` says."""
        base = sets_of(deck)[0]
        self.back = cache(lambda kind: card_back(press, base, size, kind, reach))
        """Returns the back of one kind of card."""
        self._maker = cache(lambda kind: ShapeCards(deck, self.ground, kind))
        self._usual_side = cache(self._side_in_base)

    @cached_property
    def square(self) -> float:
        """The side of the square that the piece cards share, in mm."""
        return self._asked_square or self._usual_side("piece")

    @cached_property
    def index(self) -> CardIndex:
        """Finds the deck's cards by name or number."""
        return CardIndex(self.deck, self.all_of)

    def printed(self, kind: str) -> list[Card]:
        """Return the fronts of one kind to print, and warn of any with smaller squares."""
        wanted = self.index.chosen(self._only) if self._only else self.all_of(kind)
        cards = [card for card in wanted if card.kind == kind]
        if cards and kind != "reference":
            self._maker(kind).warn_of_smaller(self._side(kind), cards, self._square_is_forced())
        return cards

    def by_kind(self) -> dict[str, list[Card]]:
        """Return the fronts to print, for each kind that has any."""
        return {kind: cards for kind in KINDS if (cards := self.printed(kind))}

    def all_by_kind(self) -> dict[str, list[Card]]:
        """Return all the deck's fronts, for each kind that has any."""
        return {kind: cards for kind in KINDS if (cards := self.all_of(kind))}

    def _square_is_forced(self) -> bool:
        """Asking for the square that the deck gets anyway changes no card, not even a starter."""
        return self.square != self._usual_side("piece")

    def _side_in_base(self, kind: str) -> float:
        """Return the side that the base game gives to a kind's squares when none is asked for."""
        first = next(deck for deck in sets_of(self.deck) if _pieces(deck, kind))
        if first is self.deck:
            return self._maker(kind).side
        return ShapeCards(first, self.ground, kind).side

    def _fronts(self, kind: str) -> list[Card]:
        if kind == "reference":
            return reference_cards(self.deck, self.ground)
        if not _pieces(self.deck, kind):
            return []
        return self._maker(kind).cards(self._side(kind))

    def _side(self, kind: str) -> float:
        """Return the side of a kind's squares. Starters' are no larger than the pieces'."""
        return self.square if self._square_is_forced() else min(self._usual_side(kind), self.square)


def _pieces(deck: Deck, kind: str) -> Sequence[Piece]:
    return deck.starters if kind == "starter" else deck.pieces
