"""Cards, read back from the pixels and letters of their PDFs."""

from functools import cache

import numpy as np
import pytest

from sc_print import Move, OptionError, Piece, Polyomino, build, load_deck
from sc_print.deck.model import cards, plain_board
from tests.prints.kit.placed import pages_of, words_on
from tests.support.decks import built, deck_of, deck_with_cards, inside, of_kind
from tests.support.fonts import font_with
from tests.support.pdf import Raster, letters, page_sizes, page_texts


def read_shapes(file, entries):
    """Each (page, entry)'s drawing from the pixels."""
    raster = cache(lambda page: Raster(file.path, page, per_mm=4))
    found = []
    for page, entry in entries:
        shape = Polyomino(entry["shape"])
        found.append(Polyomino(raster(page).shape(entry["grid"], shape.width, shape.height)))
        assert found[-1] == shape
    return found


def upright(file, kind):
    items = of_kind(file, kind)
    shapes = read_shapes(file, [(item["page"], item) for item in items])
    return [s.moved(Move(turns=-i["turn"] // 90)) for s, i in zip(shapes, items, strict=True)]


@pytest.mark.parametrize(
    "options",
    [{}, {"paper": "letter", "ink": "grey"}, {"card": "tarot", "backs": "fold", "lang": "cs"}],
)
def test_every_card_of_the_kit_shows_its_shape(tmp_path, options):
    deck = load_deck("classic")
    kit = built(deck, tmp_path, "kit", **options)
    assert upright(kit, "piece") == [piece.shape for piece in cards(deck.pieces)]
    assert upright(kit, "starter") == [piece.shape for piece in cards(deck.starters)]
    shown = [(i["page"], entry) for i in of_kind(kit, "reference") for entry in i["shows"]]
    counts = {
        s.canonical(): e["count"] for s, (_, e) in zip(read_shapes(kit, shown), shown, strict=True)
    }
    assert counts == {piece.shape.canonical(): piece.count for piece in deck.pieces}
    assert min(entry["grid"][2] for _, entry in shown) >= 2.5


@pytest.mark.parametrize(("count", "pages"), [(1, 1), (12, 1), (13, 2), (24, 2), (500, 42)])
def test_no_card_is_lost_and_no_page_is_blank(tmp_path, count, pages):
    deck = deck_with_cards(count)
    result = build(deck, tmp_path, only="pieces,reference")
    file = result.files[0]
    assert (file.path.name, len(page_sizes(file.path))) == ("piece-cards.pdf", pages)
    assert upright(file, "piece") == [piece.shape for piece in deck.pieces]
    assert result.messages == ()


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_classic_kit_takes_nine_pages_and_its_cards_share_one_square(tmp_path, paper):
    kit = built("classic", tmp_path, "kit", paper=paper)
    assert len(page_sizes(kit.path)) == kit.pages <= 9
    (side,) = {item["grid"][2] for item in of_kind(kit, "piece")}
    assert side > 8


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_crosses_stand_at_the_corners_of_cards_of_the_exact_size(tmp_path, paper):
    file = built(deck_with_cards(13), tmp_path, "pieces", paper=paper, card="poker")
    for page in (1, 2):
        raster = Raster(file.path, page, per_mm=20)
        for x, y, width, height in (item["box"] for item in file.items if item["page"] == page):
            assert (width, height) == (63, 88)
            for corner_x, inward_x in ((x, 1), (x + width, -1)):
                for corner_y, inward_y in ((y, 1), (y + height, -1)):
                    across = raster.within(corner_x - 0.5, corner_y + inward_y, 1, 0.1)
                    down = raster.within(corner_x + inward_x, corner_y - 0.5, 0.1, 1)
                    for ink in (255 - across.mean(axis=(0, 2)), 255 - down.mean(axis=(1, 2))):
                        middle = np.average(np.arange(len(ink)) + 0.5, weights=ink) / 20
                        assert middle == pytest.approx(0.5, abs=0.1)


def test_a_piece_is_as_large_as_its_grid_says_and_its_hole_is_open(tmp_path):
    file = built(deck_of("XXX/X.X/XXX"), tmp_path, "pieces")
    x, y, side = file.items[0]["grid"]
    raster = Raster(file.path, per_mm=20)
    row = raster.within(x - 3, y + 1.5 * side, 3 * side + 6, 0.05)[0]
    dark = np.nonzero(row.max(axis=1) < 100)[0] / 20
    edges = [
        (run[0] + run[-1]) / 2 - 3 for run in np.split(dark, np.nonzero(np.diff(dark) > 1)[0] + 1)
    ]
    assert edges == pytest.approx([0, side, 2 * side, 3 * side], abs=0.1)
    assert raster.at(x + 1.5 * side, y + 1.5 * side) == (255, 255, 255)


def test_one_very_long_piece_shrinks_alone_with_a_warning_whose_advice_works(tmp_path):
    deck = deck_of("XX/X.", "XXX/.X.", "XXXX", "X" * 9)
    result = build(deck, tmp_path, only="pieces")
    *others, long = (item["grid"][2] for item in result.files[0].items)
    assert len(set(others)) == 1
    assert others[0] > 2 * long
    (message,) = result.messages
    again = build(deck, tmp_path, only="pieces", square=message.text.split("--square ")[1])
    assert (len({item["grid"][2] for item in again.files[0].items}), again.messages) == (1, ())
    assert build(deck, tmp_path / "again", only="pieces", cards="1-3").messages == ()


@pytest.mark.parametrize("part", ["pieces", "starters"])
@pytest.mark.parametrize(
    "counts",
    [
        {"XXX/XX.": 20, ".X./XXX/.X.": 30, "X": 1},
        {"XX": 20, ".X./XXX/.X.": 1, "X": 20},
        {"XX": 2, "XXXXXXXX": 10, "X": 2},
    ],
    ids=["many large", "one not long", "many long"],
)
def test_otherwise_all_cards_of_a_kind_share_one_square(tmp_path, counts, part):
    pieces = [Piece(Polyomino(shape), count=count) for shape, count in counts.items()]
    deck = deck_of(*pieces) if part == "pieces" else deck_of("X", starters=pieces)
    result = build(deck, tmp_path, only=part)
    assert (len({item["grid"][2] for item in result.files[0].items}), result.messages) == (1, ())


NAMES = ["R&D <1>", "Žluťoučký kůň", "Ωμέγα", "W" * 60, "(a\\b) <img src='x'/> {n}"]


@pytest.mark.parametrize("card", ["square", "mini", "tarot"])
def test_names_print_as_typed_inside_the_card(tmp_path, card):
    shapes = ["X", "XX", "XXX", "XX/X.", "XX/XX"]
    pieces = [Piece(Polyomino(shape), name) for shape, name in zip(shapes, NAMES, strict=True)]
    deck = deck_of(*pieces, starters=pieces, name=NAMES[1])
    result = build(deck, tmp_path, card=card, only="pieces,starters,reference")
    assert result.messages == ()
    for file in result.files[:2]:
        for item, name in zip(file.items, NAMES, strict=True):
            near = [c for c in letters(file.path, item["page"]) if inside(c[2:], item["box"], -1)]
            assert name.replace(" ", "") in "".join(letter[0] for letter in near)
            assert all(inside(letter[2:], item["box"], 3) for letter in near)


@pytest.mark.parametrize("card", ["square", "mini", "30x30", "120x45"])
def test_all_but_guides_stay_three_mm_inside_the_cut(tmp_path, card):
    kit = built("classic", tmp_path, "kit", card=card, lang="cs")
    raster = cache(lambda page: Raster(kit.path, page, per_mm=6))
    for item in of_kind(kit, "piece", "starter", "reference"):
        x, y, width, height = item["box"]
        for strip in (
            (x + 2, y + 0.3, width - 4, 2.6),
            (x + 2, y + height - 2.9, width - 4, 2.6),
            (x + 0.3, y + 2, 2.6, height - 4),
            (x + width - 2.9, y + 2, 2.6, height - 4),
        ):
            assert raster(item["page"]).within(*strip).min() > 240


@pytest.mark.parametrize("card", ["square", "poker", "89x51"])
def test_a_front_has_one_number_and_one_name_upright(card):
    for part, words in (("pieces", ["1", "Dot"]), ("starters", ["8", "Teapot", "START"])):
        page = pages_of("classic", part, card=card, one_per_page=True)[0]
        assert [(one.text, one.turn) for one in words_on(page)] == [(word, 0) for word in words]


def test_a_letter_that_the_font_lacks_is_named_and_a_font_supplies_it(tmp_path, monkeypatch):
    monkeypatch.setenv("SC_PRINT_FONT_FOLDERS", "")
    deck = deck_of(Piece(Polyomino("XX"), "Kůň 马"))
    (message,) = build(deck, tmp_path, only="pieces").messages
    assert (message.code, "马 (U+9A6C)" in message.text) == ("missing-letter", True)
    result = build(deck, tmp_path, only="pieces", font=font_with("马", tmp_path))
    assert result.messages == ()
    assert "Kůň 马" in page_texts(result.files[0].path)[0]


@pytest.mark.parametrize("content", [None, b"", b"\0\1\0\0 not a font"])
def test_a_file_that_is_no_font_is_refused(tmp_path, content):
    if content is not None:
        (tmp_path / "a.ttf").write_bytes(content)
    with pytest.raises(OptionError, match=r"a\.ttf: error: .*font"):
        build("classic", tmp_path / "out", font=tmp_path / "a.ttf")


def test_a_decomposed_accent_is_one_letter(tmp_path):
    file = built(deck_of(Piece(Polyomino("X"), "Ku\u030an\u030c")), tmp_path, "pieces")
    assert "Kůň" in page_texts(file.path)[0]


def test_overlong_text_is_cut_with_a_warning(tmp_path):
    deck = deck_of(Piece(Polyomino("X"), "W" * 200))
    codes = {m.code for m in build(deck, tmp_path, only="pieces", card="30x30").messages}
    assert codes == {"text-cut"}
    assert "…" in page_texts(tmp_path / "piece-cards.pdf")[0]


def test_a_huge_piece_and_board_shrink_with_warnings(tmp_path):
    deck = deck_of("X" * 40, "XX", board=plain_board(40, 40))
    assert {m.code for m in build(deck, tmp_path).messages} == {
        "cannot-cover-board",
        "small-card-squares",
        "small-reference-squares",
        "small-sheet-squares",
    }


def test_a_card_that_cannot_fit_says_what_would(tmp_path):
    with pytest.raises(OptionError, match=r"197 × 284 mm, or use --paper a3"):
        build("classic", tmp_path, paper="a4", card="250x300")
    assert list(tmp_path.iterdir()) == []
