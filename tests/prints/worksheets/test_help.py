"""The worked example, the word bank, and large print."""

import pytest

from sc_print.drawing.press import Press
from sc_print.messages import OptionError
from sc_print.options.teaching import HandoutOptions
from sc_print.page.model import Box, Document, Page
from sc_print.prints.lessons.pictures import show_answers, show_example
from sc_print.prints.worksheets.sheet_set import SheetSet
from sc_print.render.pdf import render_pdf
from tests.prints.worksheets import oracle
from tests.prints.worksheets.made import KINDS, made, pdfs
from tests.prints.worksheets.reading import read_page
from tests.support.pdf import Raster, letters, page_sizes, page_texts


@pytest.mark.parametrize("level", [1, 2, 3])
@pytest.mark.parametrize("kind", ["area-perimeter", "symmetry", "nets", "same-or-different"])
def test_the_example_is_none_of_the_tasks_of_any_version(kind, level):
    worksheets = made(kind, level=level, versions=6)
    shown = {
        figure.shape
        for figure in read_page(pdfs(worksheets)[0], 7).figures()
        if figure.side > 6 and figure.shaded
    }
    tasks = worksheets.fields["tasks"]
    asked = {shape for task in tasks for shape in task.get("shapes") or [task["shape"]]}
    assert shown
    assert not any(oracle.images(shape) & asked for shape in shown)


def test_the_examples_answer_is_that_of_its_picture():
    pdf = pdfs(made("area-perimeter", level=2))[0]
    page = read_page(pdf, 2)
    by_squares, by_sides = page.figures()[:2]
    area, perimeter = by_squares.shape.count("X"), oracle.perimeter(by_sides.shape)
    assert f"Area: {area} square units Perimeter: {perimeter} units" in page_texts(pdf)[1]
    assert page.within(by_squares.box).numbers == list(range(1, area + 1))
    counted = page.within(by_sides.box.inset(-0.6 * by_sides.side)).numbers
    assert sorted(counted) == list(range(1, perimeter + 1))


@pytest.mark.parametrize("kind", KINDS)
def test_large_print_has_the_same_tasks_at_18_points_with_black_lines(kind):
    level = 1 + len(kind) % 3
    options = {"level": level, "paper": "letter", "lang": "cs"}
    usual, large = made(kind, **options), made(kind, large_print=True, **options)
    assert large.fields == usual.fields
    assert large.messages == ()
    pdf = pdfs(large)[0]
    assert all(word in " ".join(page_texts(pdf)) for word in ("Příklad", "Slovníček"))
    for number, (width, height) in enumerate(page_sizes(pdf), 1):
        assert (width, height) == (215.9, 279.4)
        sizes = [size for _, size, _, top, _, _ in letters(pdf, number) if top < height - 13]
        assert min(sizes, default=18) >= 17.99
        assert {mark.colour for mark in read_page(pdf, number).marks} <= {
            None,
            (0,) * 3,
            (255,) * 3,
        }
        left, top, right, bottom = Raster(pdf, number, per_mm=1).inked()
        assert min(left, top, width - right, height - bottom) >= 6


@pytest.mark.parametrize(
    "kind", ["area-perimeter", "symmetry", "nets", "same-or-different", "tiling"]
)
def test_large_print_has_larger_squares(kind):
    usual, large = (read_page(pdfs(made(kind, level=2, large_print=on))[0]) for on in (False, True))
    assert large.figures()[0].shape == usual.figures()[0].shape
    assert large.figures()[0].side > 1.2 * usual.figures()[0].side


def test_large_print_is_refused_on_small_paper():
    with pytest.raises(OptionError, match="large print does not fit"):
        made("nets", large_print=True, paper="148x210")


@pytest.mark.parametrize("kind", KINDS)
def test_an_example_and_the_answers_can_be_shown_in_any_box(kind):
    options, box = HandoutOptions(paper="a4"), Box(20, 20, 200, 100)
    press = Press(options)
    [versions] = SheetSet(kind, options, press, seed=1).levels.values()
    answers = show_answers(press, versions.worksheet, versions.all[0].tasks, box)
    pages = [Page(240, 140, items) for items in ([show_example(press, versions, box)], answers)]
    pdf = render_pdf(Document("Slides", "en", pages))
    rasters = [Raster(pdf, number, per_mm=1) for number in (1, 2)]
    for left, top, right, bottom in (raster.inked() for raster in rasters):
        assert min(left, top, 240 - right, 140 - bottom) >= 16
