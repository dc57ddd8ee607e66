"""Cards on perforated sheets lie exactly on the grid, as measured from the PDF."""

import re

import numpy as np
import pytest
from pypdf import PdfReader

from sc_print import OptionError, build
from tests.support.decks import built, deck_with_cards, of_kind
from tests.support.pdf import MM, Raster, page_sizes, page_texts

SHEETS = {
    "avery-5371": ((215.9, 279.4), (88.9, 50.8), (19.05, 12.7)),
    "avery-l7414": ((210, 297), (90, 52), (15, 18.5)),
}
OWN = "paper: a4\ncard: 85x54\ncolumns: 2\nrows: 5\norigin: 12, 13.5\npitch: 95, 54\n"


def distance_from(corners, path, page, card):
    """How far, at most, these corners are from a card's, by the matrices in the PDF."""
    code = PdfReader(path).pages[page - 1].get_contents().get_data().decode()
    found = [
        np.array([x, y], float) / MM - np.multiply(card, turn != "1 0 0 1")
        for turn, x, y in re.findall(r"q (1 0 0 1|-1 0 0 -1) ([\d.]+) ([\d.]+) cm", code)
    ]
    return max(abs(found - corner).max(axis=1).min() for corner in corners)


def grid(origin, pitch):
    return np.array([np.add(origin, np.multiply(pitch, (c, r))) for c in (0, 1) for r in range(5)])


@pytest.mark.parametrize("name", SHEETS)
@pytest.mark.parametrize("backs", ["long-edge", "short-edge"])
def test_both_sides_lie_on_the_grid(name, backs, tmp_path):
    paper, card, origin = SHEETS[name]
    file = built("classic", tmp_path, "pieces", precut=name, backs=backs, strict=True)
    assert page_sizes(file.path) == [paper] * 8
    for page in (1, 2, 7, 8):
        assert distance_from(grid(origin, card), file.path, page, card) < 0.05
    # The backs' pattern ends 3 mm outside the grid.
    ends = np.add(origin, np.multiply(card, (2, 5)))
    inked = Raster(file.path, 2, per_mm=12).inked()
    assert inked == pytest.approx((*np.subtract(origin, 3), *(ends + 3)), abs=0.1)


def test_the_backs_of_a_sheet_that_is_off_centre_are_mirrored(tmp_path):
    (sheet := tmp_path / "sheet.yaml").write_text(OWN)
    file = built("classic", tmp_path, "pieces", precut=sheet, backs="long-edge")
    for page, left in ((1, 12), (2, 210 - 12 - 95 - 85)):
        expected = grid((left, 13.5), (95, 54))
        assert distance_from(expected, file.path, page, (85, 54)) < 0.05


def test_there_are_no_guides_and_no_waste_strip(tmp_path):
    file = built("classic", tmp_path, "kit", precut="avery-l7414", backs="long-edge")
    assert "waste" not in " ".join(page_texts(file.path))
    page = Raster(file.path, of_kind(file, "piece")[0]["page"], per_mm=10)
    for x, y in grid((15, 18.5), (90, 52)):
        assert page.within(x - 6, y - 2, 8, 4).min() == 255


def test_kinds_stand_a_row_apart_unless_that_takes_another_sheet(tmp_path):
    def rows(cards):
        file = built(
            deck_with_cards(cards), tmp_path, "kit", precut="avery-l7414", backs="long-edge"
        )
        items = of_kind(file, "piece", "reference")
        assert len({item["page"] for item in items}) == 1
        return [round((item["box"][1] - 18.5) / 52) for item in items]

    assert rows(3) == [0, 0, 1, 3]
    assert rows(7) == [0, 0, 1, 1, 2, 2, 3, 3]


@pytest.mark.parametrize(
    "typed",
    [
        "Paper:\tA4\r\ncard: 85 × 54 mm\r\ncolumns: 2\r\n"
        "rows: 5\r\norigin: 12; 13,5\r\npitch: 9.5 x 5.4 cm",
        "{paper: 210x297, card: [85, 54], columns: 2, rows: 5,"
        " origin: [12, 13.5], pitch: [95, 54]}",
    ],
)
def test_a_sheet_is_read_as_people_type_it(typed, tmp_path):
    def boxes(text):
        (sheet := tmp_path / "sheet.yaml").write_text(text, "utf-8")
        return [item["box"] for item in built("junior", tmp_path, "pieces", precut=sheet).items]

    assert boxes(typed) == boxes(OWN)


@pytest.mark.parametrize(
    ("old", "new", "code", "line"),
    [
        ("rows: 5", "rows: 6", "precut-off-paper", 5),
        ("rows: 5", "rows: many", "precut-value", 4),
        ("rows: 5", "row: 5", "precut-key", 4),
        ("rows: 5", "", "precut-lacks", None),
        ("rows: 5", "rows: 5\nRows: 4", "key-twice", 5),
        ("95, 54", "5, 0", "precut-overlap", 6),
        ("card: 85x54", "card: [85", "not-a-precut", 3),
    ],
)
def test_a_wrong_sheet_is_refused_at_its_line(old, new, code, line, tmp_path):
    (sheet := tmp_path / "sheet.yaml").write_text(OWN.replace(old, new))
    with pytest.raises(OptionError) as refusal:
        build("classic", tmp_path, precut=sheet)
    assert [(m.code, m.line) for m in refusal.value.messages] == [(code, line)]


def test_the_command_says_which_pages_need_the_sheets_and_reprints_on_them(run):
    done = run("build", "--precut", "avery-5371", "--strict", "-o", "out")
    assert "for pages 2 to 7 only" in done.stdout and "Cut the cards" not in done.stdout
    assert "--precut avery-5371" in page_texts("out/kit.pdf")[1]
    assert run("build", "--precut", "avery-5371", "--backs", "fold").exit_code == 1


@pytest.mark.parametrize("name", ["5371", "8877", "Avery® 5371", "avery5371", "L7414"])
def test_a_sheet_is_known_by_the_number_on_its_packet(run, name):
    done = run("build", "--precut", name, "--cards", "Duck", "-o", "out")
    assert ("90 × 52" if "L" in name else "88.9 × 50.8") in done.stdout
    assert "Put perforated sheets in for the cards." in done.stdout
