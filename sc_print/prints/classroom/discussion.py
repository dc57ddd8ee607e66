"""The questions to discuss after the game, and their answers."""

from typing import NamedTuple

from sc_print.locale import Phrase
from sc_print.prints.classroom.deal import ClassGame


class Question(NamedTuple):
    """What to ask the class, and what a good answer says."""

    asked: Phrase
    answer: Phrase


def questions(game: ClassGame) -> list[Question]:
    """The four questions, with this game's numbers."""
    squares, empty = len(game.deck.board.shape), len(game.expert.empty)
    numbers = {"squares": squares, "empty": empty, "filled": squares - empty}
    luck = "luck" if game.start else "luck-no-starter"
    answers = {"size": "size", "gaps": "gaps", "sum": "sum", "luck": luck}
    return [
        Question(
            Phrase(f"class.talk.{asked}", **numbers), Phrase(f"class.answer.{said}", **numbers)
        )
        for asked, said in answers.items()
    ]
