"""The words that the sheets, the slides and the teacher's page share."""

from typing import TYPE_CHECKING

from sc_print.deck.model import Rules
from sc_print.drawing.press import Press
from sc_print.locale import Phrase
from sc_print.prints.worksheets.content import Question

if TYPE_CHECKING:
    from sc_print.prints.classroom.deal import ClassGame

HOUSE_RULES = [
    (Phrase(f"class.house.{rule}.name"), Phrase(f"class.house.{rule}"))
    for rule in ("share", "stay")
]
"""Each house rule's name, and the rule."""


def allowed_moves(rules: Rules) -> Phrase:
    """Return the sentence that says whether a piece may be turned and flipped."""
    allowed = ("none", "flip", "turn", "both")[2 * rules.rotate + rules.flip]
    return Phrase(f"class.moves.{allowed}")


def sheet_instruction(press: Press, rules: Rules) -> str:
    """Return the rules on a pupil's sheet, a paragraph to a line."""
    first = press.say("class.instruction", moves=allowed_moves(rules))
    rest = press.say("class.instruction.stuck"), press.say("class.instruction.end")
    return "\n".join((first, *rest))


def discussion(game: "ClassGame") -> list[Question]:
    """Return the four questions to discuss afterwards, with this game's numbers."""
    squares, empty = len(game.deck.board.shape), len(game.expert.empty)
    numbers = {"squares": squares, "empty": empty, "filled": squares - empty}
    luck = "luck" if game.start else "luck-no-starter"
    answers = {"size": "size", "gaps": "gaps", "sum": "sum", "luck": luck}
    return [
        Question(Phrase(f"class.talk.{ask}", **numbers), Phrase(f"class.answer.{say}", **numbers))
        for ask, say in answers.items()
    ]
