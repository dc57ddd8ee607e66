"""A solver for a printed card of each kind. It holds the key's answer against its own."""

import re

from tests.prints.worksheets import on_grid, oracle, test_construct, test_measure
from tests.prints.worksheets.on_grid import Grid, image
from tests.prints.worksheets.test_enlarge import FACTORS, enlarged, measures
from tests.prints.worksheets.test_keys import ticked
from tests.prints.worksheets.test_transform import moves_in, origin_on, plain


def _shaded(view):
    return [figure for figure in view.figures() if figure.shaded]


def symmetry(card, answers):
    [figure] = card.figures()
    lines, order = oracle.symmetries(figure.shape)
    assert answers.numbers == ([len(lines), order] if "Order" in card.text else [len(lines)])
    assert sum(mark.dashed for mark in answers.marks) == len(lines)


def area_perimeter(card, answers):
    [figure] = card.figures()
    assert answers.numbers == [figure.shape.count("X"), oracle.perimeter(figure.shape)]


def nets(card, answers):
    [figure] = card.figures()
    assert ticked(card, answers) == ("yes" if oracle.folds(figure.shape) else "no")


def same_or_different(card, answers):
    left, right = card.figures()
    same = right.shape in oracle.images(left.shape)
    if "different" in card.text:
        assert ticked(card, answers) == ("same" if same else "different")
    else:
        [ring], [tick] = answers.marks, [m for m in card.marks if list(map(len, m.strokes)) == [3]]
        assert (abs(ring.box.centre[0] - tick.box.centre[0]) < 2) == same


def tiling(card, answers):
    [outline] = [figure for figure in card.figures() if not figure.shaded]
    places = frozenset(piece.squares_in(outline) for piece in answers.figures())
    assert places in oracle.solutions(outline.shape, [piece.shape for piece in _shaded(card)])


def find_all(card, answers):
    given = [figure.shape for figure in _shaded(card) if figure.shape != "X"]
    if len(given) > 1:
        shapes = [*given, *(figure.shape for figure in _shaded(answers))]
        assert sorted(min(oracle.images(shape)) for shape in shapes) == sorted(oracle.grown(4))
        return
    squares = on_grid.middles(oracle.squares(*given))
    grown = {min(oracle.images(on_grid.drawing({*squares, z}))) for z in on_grid.beside(squares)}
    assert answers.numbers[0] == len(grown)


def construct(card, answers):
    asked = {name: int(n) for name, n in re.findall(r"(Area|Perimeter): (\d+)", card.text)}
    area, perimeter = asked.get("Area"), asked.get("Perimeter")
    if area and perimeter and not test_construct.possible(area, perimeter):
        assert not answers.figures()
        return
    conditions = {"Not a rectangle": "no-rectangle", "Exactly one line": "mirror"}
    conditions |= {"as short as": "shortest-perimeter", "as large as": "largest-area"}
    conditions |= {"Order of rotation": "half-turn"}
    condition = next((name for words, name in conditions.items() if words in card.text), None)
    [piece] = answers.figures()
    test_construct.check(piece.shape, area, perimeter, condition)


def _ruled_side(card):
    ruling = max(card.marks, key=lambda mark: 0 if mark.filled else len(mark.strokes))
    first, second, *_ = sorted(start[0] for start, end in ruling.strokes if start[0] == end[0])
    return second - first


def measure(card, answers):
    corners = test_measure.outline_in(card)
    if "Not to scale" in card.text:
        given = [int(number) for number in re.findall(r"Area: (\d+)", card.text)]
        # The instruction, over the caption, names a and b too.
        [top] = [word.box.bottom for word in card.words if word.text == "scale"]
        sketch = card._replace(words=[word for word in card.words if word.box.bottom > top + 1])
        labels = test_measure.labels_in(sketch, corners, 0)
        a, b, perimeter, area = test_measure.agreed(test_measure.solutions(corners, labels, *given))
        wanted = [a, b, *([] if given else [area]), perimeter]
    else:
        perimeter, area = test_measure.measures(corners)
        labelled = sum(map(int, re.findall(r"(\d+)\s*cm", card.text)))
        on_grid_lines = "Each square" in card.text or not labelled
        unit = _ruled_side(card) if on_grid_lines else perimeter / labelled
        wanted = [area / unit**2, perimeter / unit]
    wanted = ["?" if value is None else str(round(value)) for value in wanted]
    assert answers.text.split() == wanted, card.text


def complete(card, answers):
    grid = Grid(card)
    [given], shown = grid.shapes(card), frozenset().union(*grid.shapes(answers))
    turns = 2 if "halfturn" in card.text.replace(" ", "") else 1
    moves = grid.mirrors(card) + [on_grid.rotation(turns, z) for z in grid.centres(card)]
    assert shown == on_grid.fewest_to_add(given, moves, grid.columns)


def transform(card, answers):
    grid, asked, written = Grid(card), plain(card), plain(answers)
    origin = origin_on(grid, card)
    numbers = [int(number) for number in re.findall(r"-?\d+", written)]
    if "Describe" in asked:
        (given, target), [move] = grid.shapes(card), moves_in(written, grid, answers, origin)
        assert image(move, given) == target
    elif "Draw the mirror line" in asked:
        (given, target), [mirror] = grid.shapes(card), grid.mirrors(answers)
        assert image(mirror, given) == target
    elif "Mark the centre" in asked:
        [(_, turn, shift)] = on_grid.ways_onto(*grid.shapes(card))
        assert grid.centres(answers) == [shift / (1 - turn)]
        assert origin is None or origin + complex(*numbers) == shift / (1 - turn)
    else:
        [squares], [corner] = grid.shapes(card), grid.dots(card)
        for move in moves_in(asked, grid, card, origin):
            squares, corner = image(move, squares), move(corner)
        assert grid.shapes(answers)[-1] == squares
        assert origin is None or complex(*numbers) == corner - origin


def enlarge(card, answers):
    grid, written = Grid(card), [word.text for word in answers.words if word.text != "C"]
    if asked := re.search(r"scale factor (\S+?) ?\.", card.text):
        [given], [centre], factor = grid.shapes(card), grid.centres(card), FACTORS[asked[1]]
        [large] = set(grid.shapes(answers)) - {given}
    else:
        (large, given), [centre] = grid.shapes(card), grid.centres(answers)
        factor = FACTORS[written.pop(0)]
    assert large == enlarged(given, centre, factor)
    both = zip(measures(given).values(), measures(large).values(), strict=True)
    assert written == [str(number) for pair in both for number in pair]


SOLVERS = {
    solver.__name__.replace("_", "-"): solver
    for solver in (
        *(symmetry, area_perimeter, nets, same_or_different, tiling, find_all),
        *(construct, measure, complete, transform, enlarge),
    )
} | {"cut-outs": tiling}


def pictured(kind, card):
    """What a card shows, whatever its size and place."""
    if kind in ("complete", "transform", "enlarge"):
        grid = Grid(card)
        mirrors = [mirror(0.5 + 0.5j) for mirror in grid.mirrors(card)]
        return grid.shapes(card), grid.centres(card), mirrors
    if kind == "measure":
        return len(test_measure.outline_in(card))
    # Squared paper is as large as there is room for.
    return [f.shape for f in card.figures() if f.shaded or kind in ("tiling", "cut-outs")]
