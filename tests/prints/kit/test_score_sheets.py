from dataclasses import replace

import numpy as np
import pytest

from sc_print import Board, OptionError, Piece, Polyomino, Rules, build, classroom, load_deck
from sc_print.deck.model import plain_board
from sc_print.drawing.press import Press
from sc_print.options.printing import SheetOptions
from sc_print.output.contents import pdf_bytes
from sc_print.page.model import Document, Group
from sc_print.prints.kit.sheets.pages import sheet_pages
from sc_print.prints.kit.sheets.score_sheet import Seat
from tests.prints.kit.placed import collisions, pages_of, words_on
from tests.support.decks import built, deck_of, inside
from tests.support.fonts import install_only
from tests.support.pdf import Raster, page_texts


def line_places(strip, per_mm):
    """The middle of each run of ink along a strip of pixels, in mm."""
    inked = np.nonzero(strip.min(axis=1) < 235)[0]
    runs = np.split(inked, np.nonzero(np.diff(inked) > 1)[0] + 1)
    return [(run[0] + run[-1] + 1) / 2 / per_mm for run in runs]


@pytest.mark.parametrize(
    ("columns", "rows", "marked"),
    [(9, 9, {(4, 4)}), (8, 8, {(3, 3), (3, 4), (4, 3), (4, 4)}), (7, 11, {(5, 3)})],
)
@pytest.mark.parametrize("per_page", [1, 2, 4, 6])
def test_the_grid_measures_what_it_should_and_its_centre_is_marked(
    tmp_path, columns, rows, marked, per_page
):
    deck = deck_of("XX", starters=["X"], board=plain_board(columns, rows))
    file = built(deck, tmp_path, "sheets", sheets_per_page=per_page)
    assert (len(file.items), file.pages) == (6, -(-6 // per_page))
    item = file.items[0]
    if item["turn"]:
        columns, rows, marked = rows, columns, {(c, rows - 1 - r) for r, c in marked}
    x, y, side = item["grid"]
    assert inside((x, y, x + columns * side, y + rows * side), item["box"], 3)
    raster = Raster(file.path, per_mm=12)
    across = raster.within(x - 1, y + side / 2, columns * side + 2, 0.1)[0]
    down = raster.within(x + side / 2, y - 1, 0.1, rows * side + 2)[:, 0]
    for strip, count in ((across, columns), (down, rows)):
        expected = [1 + side * line for line in range(count + 1)]
        assert line_places(strip, 12) == pytest.approx(expected, abs=0.12)
    dots = raster.shape(item["grid"], columns, rows).split("/")
    assert {(r, c) for r in range(rows) for c in range(columns) if dots[r][c] == "X"} == marked


def test_squares_are_large_enough_and_the_same_on_a4_and_letter(tmp_path):
    a4, letter = (built("classic", tmp_path, "sheets", paper=p).items[0] for p in ("a4", "letter"))
    assert a4["grid"][2] == letter["grid"][2] >= 12
    assert a4["box"][2:] == letter["box"][2:]


def test_a_sheet_has_its_words_and_pieces_to_cross_off_only_where_they_fit(tmp_path):
    text = page_texts(built("classic", tmp_path, "sheets", lang="cs").path)[0]
    assert all(word in text for word in ("Druhá šance", "Jméno", "Prázdná políčka", "Škrtej"))
    crowded = deck_of(*(f"{'X' * n}/X" for n in range(2, 9)))
    crowded = deck_of(*(p.__class__(p.shape, count=28) for p in crowded.pieces))
    assert "Cross off" not in page_texts(built(crowded, tmp_path, "sheets").path)[0]


def test_a_hole_in_the_board_is_hatched(tmp_path):
    board = Board(Polyomino("XXXX/X.XX/XXXX"), ((1, 2),))
    file = built(deck_of("XX", board=board), tmp_path, "sheets")
    x, y, side = file.items[0]["grid"]
    raster = Raster(file.path)
    assert raster.within(x + side + 2, y + side + 2, side - 4, side - 4).min() < 200
    assert raster.within(x + 2, y + 2, side - 4, side - 4).min() == 255


def test_paper_too_small_for_the_sheets_is_refused(tmp_path):
    with pytest.raises(OptionError, match="fewer --sheets-per-page"):
        build("classic", tmp_path, only="sheets", paper="100x150", sheets_per_page=6)


def test_a_deck_without_starters_has_no_mark(tmp_path):
    file = built(deck_of("XX"), tmp_path, "sheets")
    assert "X" not in Raster(file.path).shape(file.items[0]["grid"], 9, 9)


@pytest.mark.parametrize("part", ["sheets", "pad"])
@pytest.mark.parametrize(
    ("board", "marks"), [("XXX/XOX/XXX", 1), ("OXX/XXX/XXO", 2), ("XX./XXX/XXX", 0)]
)
def test_a_drawn_mark_is_printed_without_starters_too(tmp_path, part, board, marks):
    (tmp_path / "deck.yaml").write_text(f"board: {board}\npieces: [XX]\n")
    file = built(tmp_path / "deck.yaml", tmp_path, part)
    x, y, side = file.items[0]["grid"]
    raster = Raster(file.path)
    middles = [(x + (c + 0.5) * side, y + (r + 0.5) * side) for r in range(3) for c in range(3)]
    assert sum(min(raster.at(*middle)) < 230 for middle in middles) == marks


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("per_page", [4, 6])
def test_four_or_six_sheets_have_a_cut_on_every_side_and_so_one_size(tmp_path, paper, per_page):
    file = built("junior", tmp_path, "sheets", paper=paper, sheets_per_page=per_page)
    assert len({tuple(item["box"][2:]) for item in file.items}) == 1
    rasters = {page: Raster(file.path, page, 6) for page in range(1, file.pages + 1)}
    for item in file.items:
        x, y, width, height = item["box"]
        across = [(x + 9, edge - 0.3, 9, 0.6) for edge in (y, y + height)]
        down = [(edge - 0.3, y + 9, 0.6, 9) for edge in (x, x + width)]
        assert all(rasters[item["page"]].within(*edge).min() < 220 for edge in across + down)


def test_a_loose_piece_has_a_grid_behind_it_on_the_cross_off_list():
    def dotted(items):
        return sum(
            dotted(item.items) if isinstance(item, Group) else bool(getattr(item, "dash", None))
            for item in items
        )

    joined, loose = (
        pages_of(deck_of(Piece(Polyomino(shape), count=3)), "sheets", sheets_per_page=1)[0]
        for shape in ("XXX", "X.X")
    )
    assert (dotted(joined.items), dotted(loose.items)) == (0, 3)


@pytest.mark.parametrize("paper", ["a5", "a4"])
@pytest.mark.parametrize("per_page", [1, 2, 4, 6])
def test_no_words_of_a_sheet_overlap(paper, per_page):
    page = pages_of("classic", "sheets", paper=paper, sheets_per_page=per_page, lang="cs")[0]
    assert collisions(page) == []


def test_a_pupils_sheet_shows_its_starter_in_outline_and_no_name_that_cannot_be_printed(
    monkeypatch,
):
    install_only(monkeypatch)
    options = SheetOptions(ink="outline")
    press = Press(options)
    seats = [Seat(name, ((4, 4), (4, 5)), "First.\nSecond.") for name in ("Ada", "小明")]
    (page,) = sheet_pages(press, deck_of("XX", starters=["XX"]), options, seats)
    texts = [words.text for words in words_on(page)]
    assert ("Ada" in texts, texts.count("Second."), "?" in "".join(texts)) == (True, 2, False)
    assert [message.code for message in press.warnings.messages()] == ["missing-letter"]
    raster = Raster(pdf_bytes(Document("", "en", [page])))
    assert raster.shape(page.contents[0]["grid"], 9, 9).split("/")[4] == "....XX..."


def rounds_on(page):
    """The texts that follow the first caption "Round", as long as they count up from 1."""
    texts = [word.text for word in words_on(page)]
    after = texts[texts.index("Round") + 1 :] if "Round" in texts else []
    return next((n for n, text in enumerate(after) if text != str(n + 1)), len(after))


@pytest.mark.parametrize("per_page", [1, 2, 4, 6])
def test_a_game_with_rounds_has_a_box_for_each(per_page):
    plain = replace(load_deck("classic"), rules=Rules(rounds=9))
    for deck, rounds in (("treasure-garden", 12), (plain, 9), ("classic", 0)):
        sheets = pages_of(deck, "sheets", sheets_per_page=per_page)[0]
        pad = pages_of(deck, "pad", boxed=True)[0]
        no_room = (deck, per_page) == ("treasure-garden", 6)
        assert (rounds_on(sheets), rounds_on(pad)) == (0 if no_room else rounds, rounds)
        assert collisions(sheets) == collisions(pad) == []


@pytest.mark.parametrize("large_print", [False, True])
def test_a_pupil_has_boxes_for_the_rounds_that_the_class_plays(tmp_path, large_print):
    classroom("treasure-garden", tmp_path, pupils=1, rounds=7, large_print=large_print)
    text = "".join(page_texts(tmp_path / "class-sheets.pdf")[0].split())
    assert "Round1234567" in text and "12345678" not in text
