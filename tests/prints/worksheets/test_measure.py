"""`measure` is solved from its printed pages, and its tasks from their labels alone."""

from itertools import pairwise, product
from math import hypot

import pytest

from sc_print.prints.worksheets.kinds.measure.drawing import EXAMPLES
from tests.prints.worksheets.made import made, pdfs, sheets
from tests.prints.worksheets.reading import read_page
from tests.support.pdf import page_texts


def sides_of(corners):
    return list(pairwise([*corners, corners[0]]))


def measures(corners):
    """The perimeter, and the area by the shoelace formula."""
    sides = sides_of(corners)
    twice = sum(a[0] * b[1] - a[1] * b[0] for a, b in sides)
    return sum(abs(a[0] - b[0]) + abs(a[1] - b[1]) for a, b in sides), abs(twice) / 2


def solutions(corners, labels, area=None):
    """(a, b, perimeter, area) of each shape that turns as the corners do and has these labels."""
    steps = [[(q > p) - (q < p) for p, q in zip(*s, strict=True)] for s in sides_of(corners)]
    found = []
    for a, b in product(range(1, 20), repeat=2):
        walk = [(0, 0)]
        for (dx, dy), label in zip(steps, labels, strict=True):
            length = {"a": a, "b": b}.get(label, label)
            walk.append((walk[-1][0] + dx * length, walk[-1][1] + dy * length))
        if walk[-1] == (0, 0) and area in (None, measures(walk)[1]):
            found.append((a, b, *measures(walk)))
    return found


def agreed(found):
    """What all solutions have in common, and None for the rest."""
    return [values[0] if len(set(values)) == 1 else None for values in zip(*found, strict=True)]


@pytest.mark.parametrize("level", [1, 2, 3])
def test_the_labels_tell_just_what_the_answer_says(level):
    for tasks in sheets("measure", level=level, versions=25):
        notches = 0
        for task in tasks:
            corners, answer = task["corners"], task["answer"]
            perimeter, area = measures(corners)
            assert answer["perimeter"] == perimeter != area
            assert corners != EXAMPLES[level].json()["corners"]
            notches += perimeter > 2 * sum(map(max, zip(*corners, strict=True)))
            if "labels" not in task:
                assert answer["area"] == area
                continue
            found = solutions(corners, task["labels"], task.get("area"))
            assert agreed(found) == [*answer["sides"].values(), perimeter, answer["area"]]
            assert not set(answer["sides"].values()) & set(task["labels"])
            if answer["area"] is None:
                other = measures(answer["also_fits"])
                assert other in [solution[2:] for solution in found]
                assert other[1] != area
        assert notches
        assert sum(task["answer"]["area"] is None for task in tasks) == (level == 3)


def outline_in(card):
    [mark] = [m for m in card.marks if m.filled and not m.curves]
    return list(dict.fromkeys(mark.strokes[0]))


def distance(box, side):
    (left, right), (top, bottom) = (sorted(ends) for ends in zip(*side, strict=True))
    across = max(left - box.right, box.x - right, 0)
    return hypot(across, max(top - box.bottom, box.y - bottom, 0))


def labels_in(card, corners, scale):
    """Each side's label, taking a label for that of the side nearest to it."""
    boxes, labels, sides = [], {}, sides_of(corners)
    lowest = min(word.box.y for word in card.words if word.text == "Perimeter") - 1.5
    for word, after in pairwise(card.words):
        if word.box.bottom < lowest and word.text.isdigit() and after.text == "m":
            boxes.append((int(word.text), word.box._replace(width=after.box.right - word.box.x)))
    boxes += [(w.text, w.box) for w in card.words if w.text in "ab" and w.box.bottom < lowest]
    for text, box in boxes:
        first, second, *_ = sorted(sides, key=lambda side: distance(box, side))
        assert distance(box, second) > distance(box, first) + 0.3 * scale, (text, box)
        labels[first] = text
    return [labels[side] for side in sides]


@pytest.mark.parametrize("level", [1, 2, 3])
@pytest.mark.parametrize(
    "options",
    [{"paper": "a4", "versions": 3}, {"paper": "letter"}, {"paper": "a5"}, {"large_print": True}],
    ids=str,
)
def test_the_key_agrees_with_a_ruler_and_the_printed_labels(level, options):
    worksheets = made("measure", level=level, ink="grey", **options)
    pages, key_pages = (
        [read_page(pdf, number + 1) for number in range(len(page_texts(pdf)))]
        for pdf in pdfs(worksheets)
    )
    cards, keys = (
        [p.within(box) for p in some for box in p.cards()] for some in (pages, key_pages)
    )
    assert len(cards) == len(worksheets.fields["tasks"])
    scale = 0.7 if options.get("paper") == "a5" else 1
    for card, key in zip(cards, keys, strict=True):
        corners = outline_in(card)
        written = [word.text for word in key.words if word.size > 13 * scale]
        if "Not to scale" in card.text:
            given = [int(w.text) for v, w in pairwise(card.words) if v.text == "Area:"]
            wanted = agreed(solutions(corners, labels_in(card, corners, scale), *given))
            a, b, perimeter, area = wanted
            wanted = [a, b, perimeter] if given else [a, b, area, perimeter]
        else:
            lengths = [hypot(a[0] - b[0], a[1] - b[1]) / 10 for a, b in sides_of(corners)]
            assert lengths == pytest.approx([round(length) for length in lengths], abs=0.005)
            wanted = [measures(corners)[1] / 100, measures(corners)[0] / 10]
        assert written == ["?" if value is None else str(round(value)) for value in wanted]
    ticked = [mark.box for page in pages for mark in page.marks if len(mark.strokes) == 22]
    scales = [box.width for box in ticked if box.height < 5]
    assert scales == pytest.approx(
        [100] * (options.get("versions", 1) if level < 3 else 0), abs=0.05
    )


@pytest.mark.parametrize("level", [1, 2, 3])
def test_the_worked_example_is_right(level):
    example = EXAMPLES[level].json()
    perimeter, area = measures(example["corners"])
    text = " ".join(" ".join(page_texts(pdfs(made("measure", level=level))[0])).split())
    assert f"Perimeter: {perimeter} {example['unit']}" in text
    assert f" {area:g} {example['unit']}²" in text
    if level > 1:
        [(a, b, *_)] = solutions(example["corners"], example["labels"], example.get("area"))
        assert f"a = {a} m" in text
        assert f"b = {b} m" in text
