"""Each kind and level is solved from its grey page alone, and the printed key must agree."""

import re

import numpy as np
import pytest

from tests.prints.worksheets import oracle
from tests.prints.worksheets.made import made, pdfs
from tests.prints.worksheets.reading import inside, read_page
from tests.support.pdf import page_texts

every_level = pytest.mark.parametrize("level", [1, 2, 3])


def cards(kind, level, **options):
    """For each card: the pupil's view of it, and what the key adds."""
    worksheets = made(kind, level=level, ink="grey", seed=7 * level, **options)
    page, key = map(read_page, pdfs(worksheets))
    answers = key.without(page)
    assert len(page.cards()) == len(worksheets.fields["tasks"])
    return [(page.within(box), answers.within(box)) for box in page.cards()]


def ticked(card, answers):
    """The word beside the box that the key ticks."""
    [tick] = [mark for mark in answers.marks if list(map(len, mark.strokes)) == [3]]
    return min(
        card.words, key=lambda w: np.hypot(w.box.x - tick.box.right, w.box.y - tick.box.y)
    ).text


def placed(card, answers, ground):
    """The squares of the key's pieces. Each must be the pupil's piece of the same letter."""
    given = [figure for figure in card.figures() if figure.shaded and figure.side < ground.side]
    given = {card.letter_on(piece): piece.shape for piece in given if card.within(piece.box).words}
    solved = {answers.letter_on(piece): piece for piece in answers.figures()}
    assert solved.keys() == given.keys()
    for letter, piece in solved.items():
        assert piece.shape in oracle.images(given[letter])
    return list(given.values()), [piece.squares_in(ground) for piece in solved.values()]


@every_level
def test_area_and_perimeter(level):
    for card, answers in cards("area-perimeter", level):
        [figure] = card.figures()
        assert "Area square units Perimeter units" in card.text
        assert answers.numbers == [figure.shape.count("X"), oracle.perimeter(figure.shape)]


@every_level
def test_symmetry(level):
    directions = {(0, 1): "vertical", (1, 0): "horizontal", (1, 1): "falling", (1, -1): "rising"}
    for card, answers in cards("symmetry", level):
        [figure] = card.figures()
        lines, order = oracle.symmetries(figure.shape)
        assert answers.numbers == [len(lines), order][: 1 if level == 1 else 2]
        drawn = []
        for mark in answers.marks:
            if mark.dashed:
                start, end = np.array(sorted(mark.strokes[0]))
                drawn.append(directions[tuple(np.sign(np.round(end - start)))])
                (dx, dy), (x, y) = end - start, figure.box.centre - start
                assert abs(dx * y - dy * x) / np.hypot(dx, dy) < 0.05
        assert sorted(drawn) == sorted(lines)
        dots = [mark for mark in answers.marks if mark.curves]
        assert len(dots) == (level > 1 and order > 1)


@every_level
def test_same_or_different(level):
    for card, answers in cards("same-or-different", level):
        left, right = (figure.shape for figure in card.figures())
        assert ticked(card, answers) == ("same" if right in oracle.images(left) else "different")
        if right in oracle.images(left):
            moved, told = oracle.array(left), answers.text.replace(" ", "")
            for words, move in (
                ("lefttoright", np.fliplr),
                ("toptobottom", np.flipud),
                ("turnclockwise", lambda grid: np.rot90(grid, -1)),
                ("turnanticlockwise", np.rot90),
                ("halfturn", lambda grid: np.rot90(grid, 2)),
            ):
                moved = move(moved) if words in told else moved
            assert oracle.drawing(moved) == right


@every_level
def test_nets(level):
    for card, answers in cards("nets", level):
        [figure] = card.figures()
        grid, middles = oracle.array(figure.shape), oracle.folded(figure.shape)
        assert ticked(card, answers) == ("yes" if oracle.folds(figure.shape) else "no")
        marks = answers.within(figure.box).marks
        rings = [mark.box.centre for mark in marks if mark.curves]
        crosses = [figure.square_at(mark.box.centre) for mark in marks if not mark.curves]
        lettered = {figure.square_at(w.box.centre): w.text for w in answers.words}
        blocks = grid[1:, 1:] & grid[1:, :-1] & grid[:-1, 1:] & grid[:-1, :-1]
        if blocks.any():
            [(x, y)] = rings
            assert blocks[figure.square_at((x - figure.side / 2, y - figure.side / 2))]
            assert not crosses
        elif not oracle.folds(figure.shape):
            assert len(crosses) > 1 and not rings
            assert len({middles[square] for square in crosses}) == 1
        elif level == 1:
            [base] = lettered
            assert tuple(-np.array(middles[base])) not in middles.values()
        else:
            for letter in "ABC":
                one, other = (middles[s] for s in lettered if lettered[s] == letter)
                assert not np.add(one, other).any()


@every_level
def test_tiling(level):
    for card, answers in cards("tiling", level):
        [outline] = [figure for figure in card.figures() if not figure.shaded]
        pieces, places = placed(card, answers, outline)
        assert oracle.solutions(outline.shape, pieces) == {frozenset(places)}


@every_level
def test_find_all(level):
    pupil, key = pdfs(made("find-all", level=level, ink="grey"))
    size = int(re.search(r"make from (\d) squares", page_texts(pupil)[0])[1])
    drawn, grids = [], 0
    for number in range(1, len(page_texts(key)) + 1):
        page = read_page(pupil, number)
        empty = [figure for figure in page.figures() if not figure.shaded]
        for figure in read_page(key, number).without(page).figures():
            assert any(inside(figure.box.centre, grid.box) for grid in empty)
            drawn.append(min(oracle.images(figure.shape)))
        grids += len(empty)
    assert sorted(drawn) == sorted(oracle.grown(size))
    assert grids >= len(drawn) + 5
    assert f"There are {len(drawn)}." in page_texts(key)[-1]


@every_level
def test_cut_outs(level):
    pupil, key = pdfs(made("cut-outs", level=level, ink="grey"))
    pages = [read_page(pupil, number) for number in range(1, len(page_texts(pupil)))]
    pieces = {p.letter_on(f): f.shape for p in pages for f in p.figures() if f.shaded}
    [board] = [figure for page in pages for figure in page.figures() if not figure.shaded]
    answers = read_page(key)
    [ground] = [figure for figure in answers.figures() if not figure.shaded]
    assert ground.shape in oracle.images(board.shape)
    solved = {answers.letter_on(f): f for f in answers.within(ground.box).figures() if f.shaded}
    assert solved.keys() == pieces.keys()
    assert all(solved[letter].shape in oracle.images(pieces[letter]) for letter in pieces)
    covered = [square for piece in solved.values() for square in piece.squares_in(ground)]
    assert sorted(covered) == sorted(oracle.squares(ground.shape))
