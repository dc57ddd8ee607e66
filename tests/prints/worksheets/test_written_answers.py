"""The sentences on a key are read back, and each number in them is held against the pictures."""

import re
from itertools import pairwise

import pytest

from tests.prints.worksheets import oracle
from tests.prints.worksheets.made import class_list, made, pdfs
from tests.prints.worksheets.reading import read_page
from tests.prints.worksheets.test_class_sets import key_rows
from tests.prints.worksheets.test_measure import distance, labels_in, outline_in, solutions
from tests.support.pdf import page_texts


def keyed(kind, level, versions=4):
    """For each version: the pupil's cards, what the key adds to each, and the key's text."""
    pupil, key = pdfs(made(kind, level=level, versions=versions, ink="grey"))
    for number, text in enumerate(page_texts(key), 1):
        page = read_page(pupil, number)
        added, boxes = read_page(key, number).without(page), page.cards()
        yield [page.within(b) for b in boxes], [added.within(b) for b in boxes], text


def numbers(pattern, text):
    """The numbers that stand at each N of the pattern."""
    found = re.search(r"(\d+)".join(map(re.escape, pattern.split("N"))), " ".join(text.split()))
    assert found, f"{pattern!r} is not in {text!r}"
    return [int(number) for number in found.groups()]


def measures(card):
    [figure] = card.figures()
    return figure.shape.count("X"), oracle.perimeter(figure.shape)


def test_area_perimeter_gives_each_of_two_shapes_its_own_perimeter():
    sentence = "shapes N and N both have an area of N, but their perimeters are N and N."
    for cards, _, text in keyed("area-perimeter", 1):
        first, second, area, one, other = numbers(sentence, text)
        assert measures(cards[first - 1]) == (area, one)
        assert measures(cards[second - 1]) == (area, other)
        assert one != other


def test_area_perimeter_names_two_shapes_of_one_area_and_different_perimeters():
    for cards, _, text in keyed("area-perimeter", 2):
        one, other = (measures(cards[n - 1]) for n in numbers("such as N and N,", text))
        assert one[0] == other[0] and one[1] != other[1]


@pytest.mark.parametrize("level", [2, 3])
def test_construct_argues_with_the_numbers_of_its_impossible_task(level):
    reasons = set()
    for cards, answers, text in keyed("construct", level, versions=8):
        for card in (c for c, answer in zip(cards, answers, strict=True) if not answer.figures()):
            [area], [perimeter] = numbers("Area: N", card.text), numbers("Perimeter: N", card.text)
            if perimeter % 2:
                reasons.add("odd")
                assert numbers("and N is odd", text) == [perimeter]
            elif perimeter > 2 * area + 2:
                reasons.add("long")
                said = numbers("4 + N × 2 = N, and N is too long", text)
                assert said == [area - 1, 4 + (area - 1) * 2, perimeter]
            else:
                reasons.add("short")
                half = perimeter // 2
                most = max(side * (half - side) for side in range(half))
                width, height, *areas = numbers("is N × N, and its area is only N, not N.", text)
                assert numbers("with a perimeter of N fits", text) == [2 * (width + height)]
                assert (width + height, width * height, areas) == (half, most, [most, area])
    assert len(reasons) == 3


def test_measure_multiplies_the_rows_of_its_rectangle_by_their_squares():
    for cards, _, text in keyed("measure", 1):
        xs, ys = zip(*outline_in(cards[0]), strict=True)
        rows, each = (round((max(ends) - min(ends)) / 10) for ends in (ys, xs))
        assert numbers("N × N = N, so the area is N", text) == [rows, each, *[rows * each] * 2]


def test_measure_writes_each_measured_length_beside_its_own_side():
    for cards, answers, _ in keyed("measure", 2):
        for card, answer in zip(cards[:2], answers, strict=False):
            corners = outline_in(card)
            sides = list(pairwise([*corners, corners[0]]))
            labels = [word for word in answer.words if word.size < 13]
            assert len(labels) == len(sides)
            for label in labels:
                (x, y), (u, v) = min(sides, key=lambda side: distance(label.box, side))
                assert int(label.text) == round((abs(x - u) + abs(y - v)) / 10)


def test_measure_gives_two_figures_that_fit_the_open_sketch():
    for cards, answers, text in keyed("measure", 3):
        [card] = [c for c, answer in zip(cards, answers, strict=True) if "?" in answer.text]
        corners = outline_in(card)
        possible = {
            (a, b, area) for a, b, _, area in solutions(corners, labels_in(card, corners, 1))
        }
        said = re.findall(r"a = (\d+) m\s+b = (\d+) m\s+Area: (\d+)", " ".join(text.split()))
        first, second = (tuple(map(int, each)) for each in said)
        assert {first, second} <= possible and first[2] != second[2]


def class_key_rows(kind, level, versions=6):
    """For each version: its tasks, and its row of the class key without spaces."""
    worksheets = made(kind, level=level, names=class_list([",,"] * 30), versions=versions)
    rows = key_rows(pdfs(worksheets)[2], 1)
    assert len(rows) == versions
    for code, row in rows.items():
        tasks = [task for task in worksheets.fields["tasks"] if task["code"] == code]
        yield tasks, row.text.replace(" ", "").replace("−", "-")


def test_the_class_key_of_enlarge_gives_the_shapes_measure_and_then_the_images():
    for tasks, text in class_key_rows("enlarge", 3):
        shapes = [oracle.drawing_of(task["squares"]) for task in tasks]
        both = list(zip(shapes, (task["factor"] for task in tasks), strict=True))
        areas = [(str(n := shape.count("X")), f"{n * k * k:g}") for shape, k in both]
        lengths = [(str(n := oracle.perimeter(shape)), f"{n * k:g}") for shape, k in both]
        spaced = r"(\d+)and(\d+)"
        assert re.findall("area" + spaced, text) == areas
        assert re.findall("meter" + spaced, text) == lengths


@pytest.mark.parametrize("level", [2, 3])
def test_the_class_key_of_transform_gives_x_and_then_y(level):
    for tasks, text in class_key_rows("transform", level):
        wanted = []
        for task in tasks:
            point = task["answer"]["corner"]
            if task["asked"] != "image":
                point = task["moves"][0].get("about")
            if point:
                (row, column), (top, left) = point, task["origin"]
                wanted.append(f"({column - left:g},{top - row:g})")
        assert re.findall(r"\(-?\d+,-?\d+\)", text) == wanted


def test_the_class_key_of_transform_gives_each_translations_steps():
    for tasks, text in class_key_rows("transform", 1, versions=2):
        found = [task["moves"][0] for task in tasks if task["asked"] == "move"]
        steps = [move["translate"] for move in found if "translate" in move]
        across = [f"{abs(n)}{'right' if n > 0 else 'left'}" for _, n in steps]
        down = [f"{abs(n)}{'down' if n > 0 else 'up'}" for n, _ in steps]
        assert steps
        assert re.findall(r"(\d(?:left|right)),(\d(?:up|down))", text) == list(
            zip(across, down, strict=True)
        )


def test_the_class_key_of_complete_counts_the_squares_or_the_ways():
    for tasks, text in class_key_rows("complete", 3):
        wanted = [
            (str(len(answer["ways"])), "way")
            if "ways" in answer
            else (str(len(answer["squares"])), "square")
            for answer in (task["answer"] for task in tasks)
        ]
        assert re.findall(r"(\d+)(square|way)", text) == wanted
