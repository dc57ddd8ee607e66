"""The words that the sheets, the slides and the teacher's page share."""

from sc_print.deck.model import Deck, Rules
from sc_print.drawing.press import Press
from sc_print.drawing.scoring import signed
from sc_print.game.grid import Grid
from sc_print.locale import Phrase
from sc_print.prints.classroom.deal import ClassGame, Start
from sc_print.prints.worksheets.content import Question

_SMALL_PIECE = 3
"""The most squares of a piece that counts as small."""
_FEWEST_CHOICES = 4
"""With fewer choices between sizes than this, a game says nothing about which to take."""


def house_rules(rules: Rules) -> list[tuple[Phrase, Phrase]]:
    """Return the name and the text of each rule in which a class's game differs."""
    names = ["share", "stay"] if rules.second_chance else ["stay"]
    return [(Phrase(f"class.house.{name}.name"), Phrase(f"class.house.{name}")) for name in names]


def allowed_moves(rules: Rules) -> Phrase:
    """Return the sentence that says whether a piece may be turned and flipped."""
    allowed = ("none", "flip", "turn", "both")[2 * rules.rotate + rules.flip]
    return Phrase(f"class.moves.{allowed}")


def sheet_instruction(press: Press, deck: Deck, start: Start) -> str:
    """Return the rules on a pupil's sheet, a paragraph to a line."""
    rules = deck.rules
    first = press.say("class.sheet.round", n=rules.offer, moves=allowed_moves(rules))
    if start.points:
        first += " " + press.say("class.sheet.starter", points=signed(start.points))
    stuck = press.say("class.instruction." + ("stuck" if rules.second_chance else "skip"))
    end = press.say("class.instruction." + ("points" if deck.scored else "end"))
    return "\n".join((first, stuck, end))


def discussion(game: ClassGame) -> list[Question]:
    """Return the questions to discuss afterwards. Each answer has its figures from this deal."""
    squares, empty = len(game.deck.board.shape), len(game.expert.empty)
    offered = [len(card.shape) for round in game.rounds for card in round.offer]
    small = sum(size <= _SMALL_PIECE for size in offered)
    answers = {
        "gaps": Phrase("class.answer.small", small=small, all=len(offered)),
        "sum": Phrase("class.answer.sum", squares=squares, empty=empty, filled=squares - empty),
        "luck": Phrase("class.answer.luck" + ("" if game.start.squares else "-no-starter")),
    }
    if len(choices := _took_largest(game)) >= _FEWEST_CHOICES:
        early, late = choices[: len(choices) // 2], choices[len(choices) // 2 :]
        counts = {"early": sum(early), "first": len(early), "late": sum(late), "last": len(late)}
        answers = {"size": Phrase("class.answer.largest", **counts), **answers}
    return [
        Question(Phrase(f"class.talk.{name}", squares=squares), answer)
        for name, answer in answers.items()
    ]


def _took_largest(game: ClassGame) -> list[bool]:
    """Say whether the expert took the largest, each time that pieces of different sizes fitted."""
    grid = Grid(game.deck.board, game.deck.rules)
    empty, choices = grid.whole ^ grid.mask(game.start.squares), []
    for turn in game.expert.drawn:
        shapes = [card.shape for card in game.rounds[turn.round].offer]
        sizes = {len(shape) for shape in shapes if grid.fits(empty, shape)}
        if len(sizes) > 1:
            choices.append(len(turn.squares) == max(sizes))
        empty ^= grid.mask(turn.squares)
    return choices
