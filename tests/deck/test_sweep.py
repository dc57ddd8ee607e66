"""Shapes × alphabets × notations × surroundings: each is read rightly or refused, never misread."""

import json
import random

import pytest

from sc_print import DeckError
from sc_print.shapes.enumeration import polyominoes
from tests.deck.reading import read
from tests.support.slow import slow_except

SQUARES = [*"Xx#*1FO@&%+=!?█■", "🟥", "⬛\ufe0f", "#\ufe0f\u20e3"]
EMPTIES = [*"._-0·□ ", "⬜\ufe0f", "\xa0"]


def under(head, rows, indent=2, end=""):
    return head + "".join(f"\n{' ' * indent}{row}{end}".rstrip(" ") for row in rows)


def tight(grid):
    return ["".join(row) for row in grid]


def spaced(grid):
    return [" ".join(row) for row in grid]


def short(grid):
    return [row.rstrip("._-0·□ \xa0") for row in tight(grid)]


def dotted(row):
    """For notations in which a space before a row is no different from good typing."""
    return row.replace(" ", ".").replace("\xa0", ".")


# Each gives what follows `shape:`; further lines are indented from the key.
ALWAYS_READ = {
    "block": lambda g: under(" |", tight(g)),
    "block, stripped": lambda g: under(" |-", short(g)),
    "block, deep": lambda g: under(" |", tight(g), 6),
    "block, indicator": lambda g: under(" |2", tight(g)),
    "block, spaced": lambda g: under(" |", spaced(g)),
    "block, comment on the bar": lambda g: under(" |  # a piece", tight(g)),
    "block, comments beside": lambda g: under(" |", tight(g), end="   # one row"),
    "block, comment first": lambda g: under(" |\n  # the drawing", tight(g)),
    "block, ellipsis": lambda g: under(" |", tight(g)).replace("...", "…"),
    "folded": lambda g: under(" >", tight(g)),
    "no bar": lambda g: under("", tight(g)),
    "quoted lines": lambda g: " " + json.dumps("\n".join(tight(g))),
    "quoted rows": lambda g: " " + json.dumps(tight(g), ensure_ascii=False),
    "quoted rows, spaced": lambda g: " " + json.dumps(spaced(g)),
    "quoted items": lambda g: under("", [f"- '{row}'" for row in tight(g)]),
    "items": lambda g: under("", [f"- {row}" for row in tight(g)]),
    "items at the key": lambda g: under("", [f"- {row}" for row in short(g)], 0),
}
READ_WITHOUT_SPACES = {
    "slashes": lambda g: " " + "/".join(tight(g)),
    "slashes, short": lambda g: " " + "/".join(short(g)),
    "slashes, comment": lambda g: " " + "/".join(tight(g)) + " # a piece",
    "slashes, quoted": lambda g: ' "' + "/".join(tight(g)) + '"',
    "slashes, curly": lambda g: " “" + "/".join(tight(g)) + "”",
    "brackets": lambda g: " [" + ", ".join(tight(g)) + "]",
    "brackets, tight": lambda g: " [" + ",".join(map(dotted, short(g))) + "]  # a piece",
    "brackets, curly": lambda g: " [" + ", ".join(f"“{row}”" for row in tight(g)) + "]",
    "brackets, lines": lambda g: under(" [", tight(g), end=",") + "\n]",
    "items, comments": lambda g: under("", [f"- {row}" for row in tight(g)], end="  # one row"),
}
MAY_BE_REFUSED = {
    "no bar, spaced": lambda g: under("", spaced(g)),
    "no bar, not indented": lambda g: under("", tight(g), 0),
    "block, not indented": lambda g: under(" |", tight(g), 0),
    "block, tabs between": lambda g: under(" |", ["\t".join(row) for row in g]),
    "run on, lined up": lambda g: under(" " + tight(g)[0], tight(g)[1:], 7),
    "run on": lambda g: under(" " + tight(g)[0], tight(g)[1:], 12),
    "run on, quoted": lambda g: under(' "' + tight(g)[0], tight(g)[1:], 8) + '"',
    "slashes, roomy": lambda g: " " + " / ".join(tight(g)),
    "slashes, spaced": lambda g: " " + " / ".join(spaced(g)),
    "items, spaced": lambda g: under("", [f"- {row}" for row in spaced(g)]),
    "brackets, roomy": lambda g: " [ " + ", ".join(tight(g)) + " ]",
    "brackets, no commas": lambda g: under(" [", tight(g)) + "\n]",
    "matrix": lambda g: " [" + ", ".join(f"[{', '.join(row)}]" for row in g) + "]",
    "matrix, items": lambda g: under("", [f"- [{', '.join(row)}]" for row in g]),
}


def one_bare(grid, form, bare):
    """The rows in this `form`, but for the one at `bare`, which has lost its dash and quotes."""
    rows = [dotted(row) for row in tight(grid)]
    return [row if n == bare % len(rows) else form.format(row) for n, row in enumerate(rows)]


for bare in (0, 1, -1):
    for form in ("- {}", '- "{}"', "- '{}'", "- “{}”"):
        for indent in (0, 2):
            name = f"{form}, row {bare} bare" + ", not indented" * (not indent)
            MAY_BE_REFUSED[name] = lambda g, a=(form, bare), indent=indent: under(
                "", one_bare(g, *a), indent
            )
    MAY_BE_REFUSED[f"quoted, row {bare} bare"] = lambda g, bare=bare: under(
        "", one_bare(g, '"{}"', bare)
    )
    for form in ('"{}",', "'{}',"):
        MAY_BE_REFUSED[f"brackets of {form} row {bare} bare"] = lambda g, a=(form, bare): (
            under(" [", one_bare(g, *a)) + "\n]"
        )
NOTATIONS = ALWAYS_READ | READ_WITHOUT_SPACES | MAY_BE_REFUSED
QUICK = ["block", "no bar", "quoted rows", "items", "slashes", "brackets", "matrix", "run on"]
# The text before the key, the key's indentation, and the text after the drawing.
SURROUNDINGS = [
    ("pieces:\n  - name: A\n    shape:", 4, ""),
    ("pieces:\n- shape:", 2, "\n  count: 2\n"),
    ("pieces:\n  A:", 2, "\n\n##########\n# Starters\n##########\nstarters: [XX]\n"),
    ("pieces:\n  - shape:", 4, "\n  # the end: of the list\nboard: 9\n"),
]
SHAPES = [d for n in range(2, 8) for shape in polyominoes(n) for d in shape.orientations()]
SMALL = [shape for shape in SHAPES if len(shape) < 6]


def cases(seed, number):
    chance = random.Random(seed)
    for _ in range(number):
        shape = chance.choice(chance.choice([SMALL, SHAPES]))
        square = chance.choice(chance.choice([SQUARES, ["#"]]))
        empty = chance.choice(chance.choice([EMPTIES, [".", " "]]))
        yield shape, square, empty, chance.choice(SURROUNDINGS)


def outcome(notation, shape, square, empty, surrounding):
    """The deck's text, and the shape that was read from it or None."""
    before, indent, after = surrounding
    grid = [[square if mark == "X" else empty for mark in row] for row in str(shape).split("/")]
    text = before + NOTATIONS[notation](grid).replace("\n", "\n" + " " * indent) + after
    try:
        (piece,) = read(text).pieces
    except DeckError:
        return text, None
    return text, piece.shape


@pytest.mark.parametrize("notation", slow_except(NOTATIONS, QUICK))
def test_no_drawing_is_misread(notation):
    right = 0
    for shape, square, empty, surrounding in cases(notation, 400):
        text, got = outcome(notation, shape, square, empty, surrounding)
        if notation in ALWAYS_READ or (notation in READ_WITHOUT_SPACES and empty.strip()):
            assert got == shape, text
        assert got in (shape, None), text
        right += got == shape
    assert right or "not indented" in notation
