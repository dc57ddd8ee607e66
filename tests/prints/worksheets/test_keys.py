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
    worksheets = made(kind, level=level, ink="grey", **{"seed": 7 * level, **options})
    page, key = map(read_page, pdfs(worksheets))
    answers = key.without(page)
    assert len(page.cards()) == len(worksheets.fields["tasks"])
    return [(page.within(box), answers.within(box)) for box in page.cards()]


def marked(answers, figure, dots):
    """The squares on which the key has a dot, or else a cross."""
    wanted = (lambda m: m.filled and m.curves) if dots else (lambda m: len(m.strokes) == 2)
    return {figure.square_at(mark.box.centre) for mark in answers.marks if wanted(mark)}


def shaded(card):
    return [figure for figure in card.figures() if figure.shaded and figure.side > 3]


def challenges(kind, level):
    return [cards(kind, level, seed=seed)[-1] for seed in range(3)]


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
    for card, answers in cards("area-perimeter", level)[:-1]:
        [figure] = card.figures()
        assert "Area square units Perimeter units" in card.text
        assert answers.numbers == [figure.shape.count("X"), oracle.perimeter(figure.shape)]


@every_level
def test_symmetry(level):
    directions = {(0, 1): "vertical", (1, 0): "horizontal", (1, 1): "falling", (1, -1): "rising"}
    for card, answers in cards("symmetry", level)[:-1]:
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
    for card, answers in cards("same-or-different", level)[:-1]:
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
    for card, answers in cards("nets", level)[:-1]:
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
        empty = [figure for figure in page.figures() if not figure.shaded][:-1]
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
    boards = [figure for page in pages for figure in page.figures() if not figure.shaded]
    answers = read_page(key)
    grounds = [figure for figure in answers.figures() if not figure.shaded]
    for board, ground, count in zip(boards, grounds, (2, 3, len(pieces)), strict=True):
        assert ground.shape in oracle.images(board.shape)
        solved = {answers.letter_on(f): f for f in answers.within(ground.box).figures() if f.shaded}
        assert sorted(solved) == sorted(pieces)[:count]
        assert all(solved[letter].shape in oracle.images(pieces[letter]) for letter in solved)
        covered = [square for piece in solved.values() for square in piece.squares_in(ground)]
        assert sorted(covered) == sorted(oracle.squares(ground.shape))


@every_level
def test_the_challenge_of_area_and_perimeter(level):
    for card, answers in challenges("area-perimeter", level):
        [figure] = shaded(card)
        cells, length = oracle.squares(figure.shape), oracle.perimeter(figure.shape)

        def works(squares, change=-2 * ("shorter" in card.text), length=length):
            return oracle.perimeter(oracle.drawing_of(squares)) == length + change

        added = marked(answers, figure, dots=True)
        if "as many" in card.text:
            full = oracle.drawing_of(cells | added)
            assert added and works(cells | added) and "." not in full
        else:
            assert (
                added == {s for s in oracle.one_more(figure.shape) if works(cells | {s})} != set()
            )


@every_level
def test_the_challenge_of_symmetry(level):
    for card, answers in challenges("symmetry", level):
        [figure] = card.figures()
        cells = oracle.squares(figure.shape)
        left = {square: oracle.symmetries(oracle.drawing_of(cells - {square})) for square in cells}
        turn = "half" in card.text
        works = {s for s, (lines, order) in left.items() if (order > 1 if turn else lines)}
        assert marked(answers, figure, dots=False) == works != set()


@every_level
def test_the_challenge_of_same_or_different(level):
    for card, answers in challenges("same-or-different", level):
        right, left = shaded(card)
        [gone], [added] = (marked(answers, right, dots) for dots in (False, True))
        assert right.shape not in oracle.images(left.shape)
        mended = oracle.squares(right.shape) - {gone} | {added}
        assert oracle.drawing_of(mended) in oracle.images(left.shape)


@every_level
def test_the_challenge_of_nets(level):
    for card, answers in challenges("nets", level):
        [figure] = shaded(card)
        if level == 1:
            lids = {
                s for s, larger in oracle.one_more(figure.shape).items() if oracle.folds(larger)
            }
            assert marked(answers, figure, dots=True) == lids != set()
            continue
        middles, words = (
            oracle.folded(figure.shape),
            [*card.within(figure.box).words, *answers.words],
        )
        faces = {int(word.text): middles[figure.square_at(word.box.centre)] for word in words}
        assert sorted(answers.numbers) == [4, 5, 6]
        assert not any(np.add(faces[n], faces[7 - n]).any() for n in (1, 2, 3))


@every_level
def test_the_challenge_of_find_all(level):
    page, key = map(read_page, pdfs(made("find-all", level=level, ink="grey")))
    [box] = page.cards()
    [figure], answers = shaded(page.within(box)), key.without(page).within(box)
    count, *places = (word for word in answers.words if word.text.isdigit())
    numbers = {figure.square_at(word.box.centre): word.text for word in places}
    grown = oracle.one_more(figure.shape)
    pairs = {(numbers[square], shape) for square, shape in grown.items()}
    assert int(count.text) == len(set(grown.values())) == len(set(numbers.values())) == len(pairs)


@every_level
def test_infants_same_or_different(level):
    for card, answers in cards("same-or-different", level, infants=True):
        *_, piece, outline = card.figures()
        [ring] = answers.marks
        [sign] = [mark for mark in card.marks if inside(mark.box.centre, ring.box)]
        assert (len(sign.strokes) == 1) == (outline.shape in oracle.images(piece.shape))


@every_level
def test_infants_tiling(level):
    for card, answers in cards("tiling", level, infants=True):
        [outline] = [figure for figure in card.figures() if not figure.shaded]
        pieces, places = placed(card, answers, outline)
        assert frozenset(places) in oracle.solutions(outline.shape, pieces)


@every_level
def test_infants_find_all(level):
    for card, answers in cards("find-all", level, infants=True):
        size = sum(figure.shape == "X" for figure in card.figures())
        shapes = [f.shape for f in (*shaded(card), *answers.figures()) if f.shape != "X"]
        assert sorted(min(oracle.images(shape)) for shape in shapes) == sorted(oracle.grown(size))
        assert answers.figures()
