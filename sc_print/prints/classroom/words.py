"""The words that the sheets, the slides and the teacher's page share."""

from sc_print.deck.model import Rules
from sc_print.drawing.press import Press
from sc_print.locale import Phrase

HOUSE_RULES = [
    (Phrase(f"class.house.{rule}.name"), Phrase(f"class.house.{rule}"))
    for rule in ("share", "stay")
]
"""Each house rule's name, and the rule."""


def allowed_moves(rules: Rules) -> Phrase:
    """The sentence that says whether a piece may be turned and flipped."""
    allowed = ("none", "flip", "turn", "both")[2 * rules.rotate + rules.flip]
    return Phrase(f"class.moves.{allowed}")


def sheet_instruction(press: Press, rules: Rules) -> str:
    """The rules on a pupil's sheet, a paragraph to a line."""
    first = press.say("class.instruction", moves=allowed_moves(rules))
    return "\n".join(
        (first, press.say("class.instruction.stuck"), press.say("class.instruction.end"))
    )
