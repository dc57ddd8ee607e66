"""`transform`: each task has one answer, gives mistakes away, and the key prints it."""

import re
from functools import cache
from itertools import combinations

import pytest

from sc_print.messages import OptionError
from sc_print.options.teaching import MOVES
from tests.prints.kit.placed import collisions
from tests.prints.worksheets import on_grid, oracle
from tests.prints.worksheets.made import made, pdfs, sheets
from tests.prints.worksheets.on_grid import image, middles, point
from tests.support.pdf import page_texts

every_level = pytest.mark.parametrize("level", [1, 2, 3])
POINT = r"\( ?(-?\d+) ?, (-?\d+) ?\)"


@cache
def swept(level):
    return [s for seed in range(3) for s in sheets("transform", level=level, seed=seed, versions=9)]


def deck(folder, *shapes):
    pieces = "".join(f"  - {{shape: {shape}}}\n" for shape in shapes)
    path = folder / "ours.yaml"
    path.write_text(f"name: Ours\npieces:\n{pieces}")
    return path


def check(task):
    """Hold a task against all the rules of the kind."""
    squares, corner = middles(task["squares"]), point(task["corner"])
    rows, columns = task["grid"]
    grid = middles((row, column) for row in range(rows) for column in range(columns))
    assert squares <= grid
    assert corner in on_grid.corners(squares)
    covered, told = set(squares), [corner]
    for move in task["moves"]:
        function = on_grid.function(move)
        moved = image(function, squares)
        assert moved <= grid - covered
        assert len(on_grid.ways_onto(squares, moved)) == 1
        if "reflect" in move:
            assert function(corner) != corner
        elif "rotate" in move:
            assert all(part == int(part) for part in move["about"])
            assert point(move["about"]) in on_grid.corners(grid)
            told += [point(move["about"])] * (move["about"] != task["origin"])
        else:
            assert len(set(map(abs, move["translate"]))) == 2
        squares, corner = moved, function(corner)
        covered |= moved
        told.append(corner)
    assert squares == middles(task["answer"]["squares"])
    assert corner == point(task["answer"]["corner"])
    if task["origin"]:
        assert all(abs(z.real) != abs(z.imag) for z in (z - point(task["origin"]) for z in told))


def sorts(sheet):
    return {sort for task in sheet for move in task["moves"] for sort in MOVES if sort in move}


@every_level
def test_every_task_keeps_the_rules(level):
    for sheet in swept(level):
        assert len(sheet) == (9 if level == 1 else 6)
        assert sorts(sheet) == set(MOVES)
        for task in sheet:
            check(task)


@every_level
@pytest.mark.parametrize("moves", MOVES)
def test_every_task_of_one_move_keeps_the_rules(level, moves):
    for task in made("transform", level=level, moves=moves, versions=15).fields["tasks"]:
        check(task)


@pytest.mark.parametrize("level", [2, 3])
@pytest.mark.parametrize("moves", MOVES)
def test_a_move_to_find_is_one_move_that_is_nowhere_else_on_the_page(level, moves):
    for sheet in sheets("transform", level=level, moves=moves, versions=12):
        found = [task for task in sheet if task["asked"] != "image"]
        assert len(found) == 2
        for task in found:
            [wanted] = task["moves"]
            squares, answer = middles(task["squares"]), middles(task["answer"]["squares"])
            others = [move for other in sheet if other is not task for move in other["moves"]]
            assert image(on_grid.function(wanted), squares) == answer
            assert all(image(on_grid.function(move), squares) != answer for move in others)


@every_level
def test_with_several_moves_half_the_tasks_ask_which_and_each_is_an_answer(level):
    orders = set()
    for sheet in swept(level):
        found = [task for task in sheet if task["asked"] == "move"]
        assert 2 * len(found) >= len(sheet) and sorts(found) == set(MOVES)
        orders.add(tuple(min(sorts([task])) for task in found[:3]))
    assert len(orders) == 6


@every_level
@pytest.mark.parametrize("moves", MOVES)
def test_a_sheet_starts_with_one_shape_whose_move_changes_and_ends_in_a_challenge(level, moves):
    for first, second, *rest, last in sheets("transform", level=level, moves=moves, versions=4):
        assert first["asked"] == second["asked"] == "image"
        assert (first["squares"], first["corner"]) == (second["squares"], second["corner"])
        assert first["moves"] != second["moves"]
        assert first["moves"][0].get("about") == second["moves"][0].get("about")
        assert last["challenge"] and not any("challenge" in task for task in (first, *rest))
        if moves == "reflect":
            gaps = [
                on_grid.corners(middles(task["squares"])).isdisjoint(
                    on_grid.corners(middles(task["answer"]["squares"]))
                )
                for task in (first, second)
            ]
            assert gaps == [False, True]


@every_level
@pytest.mark.parametrize("count", [1, 4, 24])
def test_tasks_sets_how_many(level, count):
    for moves in (MOVES, *MOVES):
        [sheet] = sheets("transform", level=level, moves=moves, tasks=count)
        assert len({str((task["squares"], task["moves"])) for task in sheet}) == count
        for task in sheet:
            check(task)


@every_level
def test_a_corners_letter_stands_at_its_dot_and_outside_the_shapes(level):
    for grid, card, _ in on_grid.printed_cards("transform", level=level):
        places = [grid.at(word.box.centre) for word in card.words if word.text == "A"]
        place = min(places, key=lambda z: abs(z - grid.dots(card)[0]))
        assert abs(place - grid.dots(card)[0]) * grid.side < 3.2
        assert complex(place.real // 1 + 0.5, place.imag // 1 + 0.5) not in grid.shapes(card)[0]


@every_level
def test_only_the_chosen_moves_are_asked(level):
    for moves in (*combinations(MOVES, 1), *combinations(MOVES, 2)):
        [sheet] = sheets("transform", level=level, moves=moves)
        assert sorts(sheet) == set(moves)
        for task in sheet:
            check(task)


def test_the_words_leave_out_what_the_class_has_not_met():
    pupil, key = pdfs(made("transform", level=2, moves="translate,reflect"))
    text = " ".join(page_texts(pupil))
    assert "--moves reflect,translate" in page_texts(key)[0]
    assert not re.search("rotat|clockwise", text, re.IGNORECASE)


@every_level
def test_a_deck_gives_its_shapes_that_have_no_symmetry(level, tmp_path):
    widest = "XXXXX/XXXXX/XXXX." if level == 1 else "XXXXX/XXXXX/XXXXX/XXXX."
    ours = deck(tmp_path, widest, "XXX/.X.", "XX./.XX", "XXXXXX/X.....")
    worksheets = made("transform", level=level, deck=ours, versions=3)
    assert [message.code for message in worksheets.messages] == ["shapes-left-out"] * 2
    for task in worksheets.fields["tasks"]:
        assert oracle.drawing_of(task["squares"]) in oracle.images(widest)
        check(task)


def test_a_deck_of_symmetric_shapes_is_refused(tmp_path):
    with pytest.raises(OptionError, match="no symmetry"):
        made("transform", deck=deck(tmp_path, "XX/XX", "XXX/.X."))


def moves_in(text, grid, card, origin):
    """The moves that some words name, in their order."""
    moves = []
    for words in re.split("(?=[Rr]eflect|[Tt]ranslat|[Rr]otat)", text)[1:]:
        if found := re.findall(r"(\d) (left|right|up|down)", words):
            steps = {"left": -1, "right": 1, "up": 1j, "down": -1j}
            shift = sum(int(count) * steps[way] for count, way in found)
            moves.append(lambda z, shift=shift: z + shift)
        elif found := re.search(r"line ([xy]) = (-?\d+)", words):
            along = 1j if found[1] == "x" else 1
            start = origin + int(found[2]) * (1 if found[1] == "x" else 1j)
            moves.append(on_grid.reflection(start, start + along))
        elif found := re.search(r"y = -?x|[xy]-axis", words):
            along = {"y = x": 1 + 1j, "y = -x": 1 - 1j, "x-axis": 1, "y-axis": 1j}[found[0]]
            moves.append(on_grid.reflection(origin, origin + along))
        elif words.lower().startswith("reflect"):
            [mirror] = grid.mirrors(card)
            across = mirror(1) - mirror(0)
            assert {"vertical": -1, "horizontal": 1}.get(words.split()[-2:][0], across) == across
            moves.append(mirror)
        else:
            named = re.search(POINT, words)
            centre = origin + complex(*map(int, named.groups())) if named else grid.centres(card)[0]
            way = re.search("half|180°|anticlockwise|clockwise", words)[0]
            moves.append(on_grid.rotation({"clockwise": 1, "anticlockwise": 3}.get(way, 2), centre))
    return moves


def origin_on(grid, card):
    """Where the axes cross, by the two places at which 2 is printed."""
    twos = [grid.at(word.box.centre) for word in card.words if word.text == "2" and word.size < 8.1]
    if not twos:
        return None
    on_x = max(twos, key=lambda z: z.real)
    on_y = min(twos, key=lambda z: z.real)
    return complex(round(on_x.real) - 2, round(on_y.imag) - 2)


def plain(view):
    text = " ".join(view.text.replace("−", "-").split())
    return text.replace(" °", "°").replace(" -axis", "-axis")


@every_level
@pytest.mark.parametrize("moves", [MOVES, *MOVES], ids=["all", *MOVES])
def test_the_printed_key_solves_the_printed_page(level, moves):
    for grid, card, answers in on_grid.printed_cards("transform", level=level, moves=moves):
        origin, asked, written = origin_on(grid, card), plain(card), plain(answers)
        numbers = [int(number) for number in re.findall(r"-?\d+", written)]
        if "Describe" in asked:
            given, target = grid.shapes(card)
            [move] = moves_in(written, grid, answers, origin)
            assert image(move, given) == target
            if "90°" in written and level > 1:
                assert {"clockwise", "anticlockwise", "270°"} <= set(re.findall(r"[\w°]+", written))
        elif "Draw the mirror line" in asked:
            (given, target), [mirror] = grid.shapes(card), grid.mirrors(answers)
            assert image(mirror, given) == target and not grid.mirrors(card)
        elif "Mark the centre" in asked:
            [(flipped, turn, shift)] = on_grid.ways_onto(*grid.shapes(card))
            assert not flipped
            assert grid.centres(answers) == [shift / (1 - turn)]
            assert level == 1 or origin + complex(*numbers) == shift / (1 - turn)
        else:
            [squares], [corner] = grid.shapes(card), grid.dots(card)
            for move in moves_in(asked, grid, card, origin):
                squares, corner = image(move, squares), move(corner)
            assert grid.shapes(answers)[-1] == squares
            assert grid.dots(answers)[-1] == corner
            assert level == 1 or complex(*numbers) == corner - origin


def test_no_corners_letter_is_printed_over_a_number_of_an_axis():
    options = {"level": 3, "moves": "translate", "versions": 30, "seed": 1, "paper": "letter"}
    _, key = made("transform", **options).documents.values()
    assert [pair for page in key.pages for pair in collisions(page)] == []
