import pytest

from sc_print import build
from sc_print.deck.model import plain_board
from sc_print.page.model import Box
from tests.prints.kit.placed import collisions, holds, made, overlap, pages_of, words_on
from tests.support.decks import built, deck_of, inside
from tests.support.pdf import Raster, page_texts


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_pad_has_sheets_of_one_size_with_a_trim_mark_at_every_corner(tmp_path, paper):
    file = built("classic", tmp_path, "pad", paper=paper, score_sheets=6, backs="none")
    assert (len(file.items), file.pages) == (6, 2)
    assert {(*sorted(item["box"][2:]), *item["folded"]) for item in file.items} == {
        (88, 124, 62, 88)
    }
    rasters = {page: Raster(file.path, page, 8) for page in (1, 2)}
    for item in file.items:
        x, y, side = item["grid"]
        assert side >= 8.9
        assert inside((x, y, x + 9 * side, y + 9 * side), item["box"], 3)
        box = Box(*item["box"])
        for corner in ((a, b) for a in (box.x, box.right) for b in (box.y, box.bottom)):
            assert (
                rasters[item["page"]].within(corner[0] - 0.3, corner[1] - 0.3, 0.6, 0.6).min() < 200
            )


@pytest.mark.parametrize("card", ["poker", "square", "mini", "tarot"])
@pytest.mark.parametrize("board", [(9, 9), (14, 5), (5, 12)])
def test_a_sheets_words_keep_off_the_grid_and_the_cuts(card, board):
    deck = deck_of("XX", name="Our class’s own game", board=plain_board(*board))
    page, _ = pages_of(deck, "pad", card=card, lang="cs", score_sheets=1)
    (item,) = page.contents
    x, y, side = item["grid"]
    columns, rows = board[::-1] if item["turn"] else board
    sheet, grid = Box(*item["box"]), Box(x, y, columns * side, rows * side)
    own = [words for words in words_on(page) if overlap(words.box, sheet)]
    assert {"Jméno"} <= {words.text for words in own}
    assert all(holds(sheet.inset(3), w.box) and not overlap(w.box, grid) for w in own)
    assert collisions(page) == []


def test_a_boxed_kit_has_box_leaflet_and_pad_in_place_of_rules_and_sheets(tmp_path):
    files = {file.path.name: file for file in build("junior", tmp_path, boxed=True).files}
    assert {"box.pdf", "leaflet.pdf", "pad.pdf", "rules.pdf", "score-sheets.pdf"} < set(files)
    kit = files["kit.pdf"]
    kinds = list(dict.fromkeys(item["kind"].removesuffix("-back") for item in kit.items))
    assert kinds == ["box", "piece", "starter", "reference", "leaflet", "sheet"]
    blank = {item["page"] + 1 for item in kit.items if item["kind"] in ("box", "leaflet")}
    assert all("folded" in item for item in kit.items if item["kind"] == "sheet")
    assert {item["page"] for item in kit.items} == set(range(1, kit.pages + 1)) - blank
    assert sorted(kit.items[1]["box"][2:]) == [63, 88]
    assert sum("Get ready" in text for text in page_texts(kit.path)) == 1
    assert [m.code for m in build("junior", tmp_path).messages] == ["old-box"]


def test_in_a_two_sided_kit_nothing_is_printed_behind_the_box_or_the_leaflet():
    documents = made("junior", boxed=True, only="box,kit", backs="short-edge").documents
    kinds = [{item["kind"] for item in page.contents} for page in documents["kit.pdf"].pages]
    for front, back in zip(kinds[::2], kinds[1::2], strict=True):
        assert {kind.removesuffix("-back") for kind in back} == front - {"box", "leaflet"}
    assert (documents["box.pdf"].duplex, documents["kit.pdf"].duplex) == ("one-side", "short-edge")


def test_small_squares_and_a_stock_without_a_box_get_warnings():
    assert [
        m.code for m in made(deck_of("XX", board=plain_board(15, 15)), only="pad").messages
    ] == ["small-pad-squares"]
    assert [m.code for m in made("junior", only="sheets", stock="paper").messages] == [
        "stock-without-box"
    ]


@pytest.mark.parametrize(
    ("only", "advice"),
    [("box", "page”), on one side."), ("box,pad", "long edge, but box.pdf on one side.")],
)
def test_the_box_is_never_to_be_printed_on_both_sides(run, only, advice):
    assert advice in " ".join(run("build", "junior", "--only", only).stdout.split())
