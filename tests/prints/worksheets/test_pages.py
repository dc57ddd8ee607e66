"""What the worksheets look like on paper."""

import re
from itertools import combinations

import numpy as np
import pytest

from sc_print import Polyomino
from sc_print.locale import catalogue
from sc_print.messages import OptionError
from sc_print.page.model import Box
from tests.prints.worksheets import oracle
from tests.prints.worksheets.made import CODE, KINDS, class_list, made, pdfs
from tests.prints.worksheets.reading import read_page
from tests.support.pdf import Raster, letters, page_sizes, page_texts

OLDER = ["find-all", "same-or-different", "area-perimeter", "symmetry", "nets", "tiling"]
SETTINGS = [
    {"level": 1, "paper": "148x210mm", "lang": "cs", "ink": "outline", "margin": 6.35},
    {"level": 2, "paper": "letter", "lang": "cs", "ink": "grey", "margin": 20},
    {"level": 3, "paper": "297x210mm", "lang": "en", "ink": "colour", "margin": 15},
]


@pytest.mark.parametrize("options", SETTINGS, ids=lambda options: options["paper"])
@pytest.mark.parametrize("kind", KINDS)
def test_pages_are_legible_and_stay_out_of_the_margin(kind, options):
    worksheets = made(kind, names=class_list([",,"]), **options)
    assert worksheets.messages == ()
    margin = options["margin"] - 0.5
    pages = [(pdf, *page) for pdf in pdfs(worksheets) for page in enumerate(page_sizes(pdf), 1)]
    for pdf, page, (width, height) in pages:
        raster = Raster(pdf, page, per_mm=2)
        left, top, right, bottom = raster.inked()
        assert min(left, top, width - right, height - bottom) >= margin
        if options is SETTINGS[0]:
            assert min(letter[1] for letter in letters(pdf, page)) >= 5.99
        if options["ink"] != "colour":
            assert (raster.pixels == raster.pixels[..., :1]).all()


@pytest.mark.parametrize("kind", OLDER)
def test_the_key_is_the_pupils_page_with_answers_added(kind):
    worksheets = made(kind, level=2, versions=2)
    pupil, key = pdfs(worksheets)
    codes = list(dict.fromkeys(task["code"] for task in worksheets.fields["tasks"]))
    for asked, answered, code in zip(page_texts(pupil), page_texts(key), codes, strict=False):
        assert code in asked and code in answered
        assert "Name" in asked and "Date" in asked
        assert "Answer key" in answered and "Answer key" not in asked
    page, with_answers = (read_page(pdf).within(Box(0, 41, 210, 256)) for pdf in (pupil, key))
    assert page.without(with_answers) == ([], [])
    assert with_answers.without(page) != ([], [])


@pytest.mark.parametrize("kind", [kind for kind in OLDER if kind != "find-all"])
def test_the_text_of_a_pupils_page_is_the_same_whatever_the_answers(kind):
    texts = page_texts(pdfs(made(kind, level=2, versions=4))[0])[:4]
    assert len({"".join(sorted(re.sub(rf"{CODE}|\s", "", text))) for text in texts}) == 1


@pytest.mark.parametrize("kind", ["find-all", "same-or-different", "tiling", "cut-outs"])
def test_a_page_says_that_flipping_is_allowed(kind):
    assert "flip" in page_texts(pdfs(made(kind))[0])[0]


@pytest.mark.parametrize("kind", ["find-all", "cut-outs", "same-or-different"])
def test_a_key_says_when_other_answers_are_right(kind):
    assert "example" in page_texts(pdfs(made(kind))[1])[0]


@pytest.mark.parametrize("size", KINDS["find-all"].sizes)
def test_find_all_has_grids_to_spare_and_never_prints_the_number(size):
    worksheets = made("find-all", size=size, level=2, seed=777)
    count = worksheets.fields["tasks"][0]["answer"]["count"]
    pupil, key = pdfs(worksheets)
    pages = [read_page(pupil, number) for number in range(1, len(page_texts(key)) + 1)]
    assert sum(not figure.shaded for page in pages for figure in page.figures()) >= count + 5
    assert f"There are {count}." in page_texts(key)[-1]
    asked = " ".join(
        re.sub(rf"Seed \d+|{CODE}( · \S+)?", "", t) for t in page_texts(pupil)[: len(pages)]
    )
    assert not re.search(rf"\b{count}\b", asked.split("Example")[0])


@pytest.mark.parametrize(("paper", "large_print"), [("a4", False), ("letter", False), ("a4", True)])
@pytest.mark.parametrize("kind", ["nets", "tiling"])
def test_a_cell_adds_the_same_shapes_to_cut_out_at_their_true_size(kind, large_print, paper):
    worksheets = made(kind, level=2, cell="18mm", paper=paper, large_print=large_print)
    document, pdf = next(iter(worksheets.documents.values())), pdfs(worksheets)[0]
    pages = [read_page(pdf, n) for n, page in enumerate(document.pages, 1) if page.contents]
    figures = [(page, figure) for page in pages for figure in page.figures()]
    assert [figure.side for _, figure in figures] == pytest.approx([18] * len(figures), abs=0.02)
    pieces = {page.letter_on(f): min(oracle.images(f.shape)) for page, f in figures if f.shaded}
    wanted, outlines = {}, []
    for number, task in enumerate(worksheets.fields["tasks"], 1):
        shapes = (
            zip("ABCDE", task["shapes"], strict=False)
            if "shapes" in task
            else [("", task["shape"])]
        )
        wanted |= {f"{number}{letter}": min(oracle.images(shape)) for letter, shape in shapes}
        outlines += [min(oracle.images(task["outline"]))] if "outline" in task else []
    assert pieces == wanted
    assert [min(oracle.images(f.shape)) for _, f in figures if not f.shaded] == outlines


def test_a_hole_is_not_mistaken_for_a_square_when_only_outlines_are_printed():
    pdf = pdfs(made("area-perimeter", level=3, ink="outline"))[0]
    raster, page = Raster(pdf), read_page(pdf)
    holed = [figure for figure in page.figures() if oracle.has_hole(figure.shape)]
    assert holed
    for shape, box, side, _ in holed:
        holes = Polyomino(shape).holes
        for row, column in (*holes, *oracle.squares(shape)):
            square = Box(box.x + column * side, box.y + row * side, side, side).inset(side / 5)
            assert (raster.within(*square).min() < 200) == ((row, column) in holes)


@pytest.mark.parametrize(
    ("cell", "side", "paper"),
    [
        ("15", 15, "a3"),
        ("20mm", 20, "a4"),
        ("1in", 25.4, "a4"),
        ("1in", 25.4, "letter"),
        ("3,5cm", 35, "letter"),
    ],
)
def test_cut_outs_have_the_cell_that_was_asked_for(cell, side, paper):
    worksheets = made("cut-outs", size=5, cell=cell, paper=paper, tasks=1)
    [document, _], [pdf, _] = worksheets.documents.values(), pdfs(worksheets)
    board_parts = []
    for number, page in enumerate(document.pages[:-1], 1):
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
    assert made("cut-outs", size=5, cell=most).fields["tasks"]
    with pytest.raises(OptionError):
        made("cut-outs", size=5, cell=int(most) + 1)


@pytest.mark.parametrize("kind", ["nets", "tiling"])
def test_the_cell_that_a_refusal_names_suits_another_seed_and_every_pupil(kind):
    pupils = class_list(["1,,", "3,cs,x"])
    with pytest.raises(OptionError) as refusal:
        made(kind, cell=90, names=pupils)
    most = re.search(r"--cell (\d+)mm", str(refusal.value))[1]
    assert made(kind, cell=most, names=pupils, seed=2).messages == ()


@pytest.mark.parametrize("options", [{"paper": "100x150mm"}, {"margin": 50}])
def test_too_little_paper_is_refused(options):
    with pytest.raises(OptionError, match="too small"):
        made("nets", **options)


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_every_kind_is_described_in_both_languages(kind):
    for phrase in (kind.title, kind.about):
        assert catalogue("en")(phrase) != catalogue("cs")(phrase)
