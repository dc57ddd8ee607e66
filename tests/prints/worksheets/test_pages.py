"""What the worksheets look like on paper."""

import re
from itertools import combinations

import numpy as np
import pytest

from sc_print.locale import catalogue
from sc_print.messages import OptionError
from sc_print.page.model import Box
from tests.prints.worksheets import oracle
from tests.prints.worksheets.made import KINDS, made, pdfs
from tests.support.pdf import Raster, letters, page_sizes, page_texts

KEYED = [name for name, kind in KINDS.items() if name != "cut-outs"]
SETTINGS = [
    {"level": 1, "paper": "148x210mm", "lang": "cs", "ink": "outline", "margin": 6.35},
    {"level": 2, "paper": "letter", "lang": "cs", "ink": "grey", "margin": 20},
    {"level": 3, "paper": "297x210mm", "lang": "en", "ink": "colour", "margin": 15},
]


@pytest.mark.parametrize("options", SETTINGS, ids=lambda options: options["paper"])
@pytest.mark.parametrize("kind", KINDS)
def test_pages_are_legible_and_stay_out_of_the_margin(kind, options):
    worksheets = made(kind, **options)
    assert worksheets.messages == ()
    pdf, margin = pdfs(worksheets)[-1], options["margin"] - 0.25
    for page, (width, height) in enumerate(page_sizes(pdf), 1):
        raster = Raster(pdf, page, per_mm=4)
        left, top, right, bottom = raster.inked()
        assert min(left, top, width - right, height - bottom) >= margin
        assert min(letter[1] for letter in letters(pdf, page)) >= 5.99
        if options["ink"] != "colour":
            assert (raster.pixels.min(axis=2) == raster.pixels.max(axis=2)).all()


@pytest.mark.parametrize("kind", KEYED)
def test_the_key_is_the_pupils_page_with_answers_added(kind):
    worksheets = made(kind, level=2, versions=2)
    pupil, key = pdfs(worksheets)
    codes = list(dict.fromkeys(task["code"] for task in worksheets.facts["tasks"]))
    for asked, answered, code in zip(page_texts(pupil), page_texts(key), codes, strict=True):
        assert code in asked and code in answered
        assert "Name" in asked and "Date" in asked
        assert "Answer key" in answered and "Answer key" not in asked
    below_the_name = (0, 41, 210, 256)
    page, with_answers = (Raster(pdf, per_mm=3).within(*below_the_name) for pdf in (pupil, key))
    changed = (page != with_answers).any(axis=2)
    assert 0 < changed.mean() < 0.25
    # Each page's first item is its heading.
    asked, answered = (doc.pages[0].items[1:] for doc in worksheets.documents.values())
    assert [item for item in answered if item in asked] == asked


@pytest.mark.parametrize("kind", KEYED)
def test_the_text_of_a_pupils_page_is_the_same_whatever_the_answers(kind):
    texts = page_texts(pdfs(made(kind, level=2, versions=4))[0])
    assert len({"".join(sorted(re.sub(r"[A-Z]{2}-\d|\s", "", text))) for text in texts}) == 1


@pytest.mark.parametrize("kind", ["find-all", "same-or-different", "tiling", "enlarge", "cut-outs"])
def test_a_page_says_that_flipping_is_allowed(kind):
    assert "flip" in page_texts(pdfs(made(kind))[0])[0]


@pytest.mark.parametrize("kind", ["find-all", "enlarge"])
def test_a_key_says_when_other_answers_are_right(kind):
    assert "For example" in page_texts(pdfs(made(kind))[1])[0]


def test_the_key_prints_the_values_of_the_tasks():
    worksheets = made("area-perimeter", level=3)
    large = [x for x in letters(pdfs(worksheets)[1]) if x[1] == 17]
    values = [value for task in worksheets.facts["tasks"] for value in task["answer"].values()]
    assert "".join(x[0] for x in large) == "".join(map(str, values))


@pytest.mark.parametrize(("kind", "key"), [("nets", "folds"), ("same-or-different", "same")])
def test_the_key_ticks_the_right_boxes(kind, key):
    worksheets = made(kind, level=3)
    pdf = pdfs(worksheets)[1]
    raster, printed = Raster(pdf), letters(pdf)
    text = "".join(letter[0] for letter in printed)
    word = {"nets": "yes(?=no)", "same-or-different": "same(?=different)"}[kind]
    ticked = []
    for found in re.finditer(word, text):
        _, _, left, top, _, _ = printed[found.start()]
        box = raster.within(left - 7.5, top - 2, 5.5, 5.5)
        ticked.append(bool((box[..., 0] - box[..., 1] > 100).any()))
    assert ticked == [task["answer"][key] for task in worksheets.facts["tasks"]]


@pytest.mark.parametrize("size", KINDS["find-all"].sizes)
def test_find_all_has_grids_to_spare_and_never_prints_the_number(size):
    worksheets = made("find-all", size=size, level=2, seed=777)
    count = worksheets.facts["tasks"][0]["answer"]["count"]
    pupil, key = pdfs(worksheets)
    pages = next(iter(worksheets.documents.values())).pages
    grids = sum(len(getattr(item, "items", ())) == 3 for page in pages for item in page.items)
    assert grids >= count + 5
    assert f"There are {count}." in page_texts(key)[-1]
    assert not re.search(rf"\b{count}\b", " ".join(t.split("Seed")[0] for t in page_texts(pupil)))


@pytest.mark.parametrize("paper", ["a4", "letter", "a3"])
@pytest.mark.parametrize(("cell", "side"), [("15", 15), ("20mm", 20), ("1in", 25.4), ("3,5cm", 35)])
def test_cut_outs_have_the_cell_that_was_asked_for(cell, side, paper):
    worksheets = made("cut-outs", size=5, cell=cell, paper=paper)
    [document], [pdf] = worksheets.documents.values(), pdfs(worksheets)
    board_parts = []
    for number, page in enumerate(document.pages, 1):
        raster, squares = Raster(pdf, number, per_mm=4), []
        for item in page.contents:
            x, y, told = item["grid"]
            assert told == pytest.approx(side, abs=0.01)
            cells = oracle.squares(item["shape"])
            squares += [(x + c * side, y + r * side, id(item)) for r, c in cells]
            for r, c in cells:
                if (r, c + 1) not in cells:
                    assert max(raster.at(x + (c + 1) * side, y + (r + 0.5) * side)) < 130
                if (r - 1, c) not in cells:
                    assert max(raster.at(x + (c + 0.5) * side, y + r * side)) < 130
            room = Box(0, 0, page.width, page.height).inset(6.35 + 0.45)
            box = Box(*item["box"])
            assert room.x <= box.x < box.right <= room.right
            assert room.y <= box.y < box.bottom <= room.bottom
            board_parts += [len(cells)] * (item["kind"] == "board")
        for a, b in combinations(squares, 2):
            assert a[2] == b[2] or np.abs(np.subtract(a[:2], b[:2])).max() > side + 2
    assert sum(board_parts) == 60
    assert len(board_parts) == 1 or side > 25.4


def test_a_cell_too_large_is_refused_with_one_that_fits():
    with pytest.raises(OptionError) as refusal:
        made("cut-outs", size=5, cell=60)
    most = re.search(r"--cell (\d+)mm", str(refusal.value))[1]
    assert made("cut-outs", size=5, cell=most).facts["tasks"]
    with pytest.raises(OptionError):
        made("cut-outs", size=5, cell=int(most) + 1)


@pytest.mark.parametrize("options", [{"paper": "100x150mm"}, {"margin": 50}])
def test_too_little_paper_is_refused(options):
    with pytest.raises(OptionError, match="too small"):
        made("nets", **options)


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_every_kind_is_described_in_both_languages(kind):
    for phrase in (kind.title, kind.about):
        assert catalogue("en")(phrase) != catalogue("cs")(phrase)
