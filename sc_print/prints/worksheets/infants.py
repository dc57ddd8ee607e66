"""What the sheets for ages 5 to 7 share: one set of real pieces, and one short sentence."""

from collections.abc import Sequence
from typing import ClassVar

from sc_print.options.teaching import HandoutOptions
from sc_print.prints.worksheets.blocks import GAP, Cards
from sc_print.prints.worksheets.canvas import Canvas
from sc_print.prints.worksheets.content import Example, Question, Wording
from sc_print.prints.worksheets.terms import Term
from sc_print.prints.worksheets.worksheet import Handout, Options, T
from sc_print.shapes.enumeration import polyominoes

SQUARE = 20.0
"""The side of a square in mm, which is that of a linking cube."""
PIECES = tuple(shape for size in (2, 3, 4) for shape in polyominoes(size))
"""The pieces that `cut-outs` prints, and that the other sheets ask for."""


class ForInfants(Handout[T]):
    """Stands before a kind's `Worksheet` among the bases of its `Infants`.

    Its words are `handout.<kind>.infants.do`, and `.how`, the one step of its worked example.
    """

    for_infants = True
    ages = (5, 7)
    sizes = range(0)
    usual_sizes: ClassVar[dict[int, int]] = {1: 4, 2: 4, 3: 4}
    own_options: ClassVar[Options] = (HandoutOptions.infants,)
    most_tasks = 8
    squares_on_card: ClassVar[tuple[int, int]] = (4, 4)
    """How many squares of true size a card holds, across and down."""
    room_beside_squares: ClassVar[tuple[float, float]] = (7, 12)
    """How much wider and higher than those squares a card must be."""

    def wording(self) -> Wording:
        return Wording(self.phrase("infants.do"), None, self.phrase("legend"))

    def cards(self, large_print: bool) -> Cards:
        return Cards(2, self.squares_on_card[1] * SQUARE + self.room_beside_squares[1])

    def cards_on(self, canvas: Canvas) -> Cards:
        sizes = zip(self.squares_on_card, self.room_beside_squares, strict=True)
        width, height = (count * canvas.true_length(SQUARE) + more for count, more in sizes)
        two_fit = 2 * width + GAP <= canvas.paper.box.width
        return Cards(2 if two_fit else 1, height, shrink=0, grow=0.12)

    def questions(self, tasks: Sequence[T]) -> list[Question]:
        return []

    def terms(self) -> list[Term]:
        return []

    def in_simple_words(self, example: Example) -> Example:
        """Put a worked example in the infants' words."""
        return example._replace(asked=self.wording().do, steps=[self.phrase("infants.how")])
