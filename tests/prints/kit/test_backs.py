import json
import re
from functools import cache
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from pypdf import PdfReader

from sc_print import OptionError, build
from tests.prints.kit.placed import made, pages_of
from tests.support.decks import built, deck_with_cards, of_kind
from tests.support.pdf import MM, Raster, letters, page_sizes, page_texts

BACKS = ("piece-back", "starter-back", "reference-back")


@pytest.fixture(scope="module")
def duplex_kit(tmp_path_factory):
    return built(
        "classic", tmp_path_factory.mktemp("kit"), "kit", paper="letter", backs="long-edge"
    )


def test_every_face_has_its_own_kind_behind_it(duplex_kit):
    assert duplex_kit.pages % 2 == 0
    fronts = {(i["page"], *i["box"][:2]): i["kind"] for i in duplex_kit.items if i["page"] % 2}
    behind = {
        (i["page"] - 1, round(215.9 - i["box"][0] - i["box"][2], 3), i["box"][1]): i["kind"]
        for i in duplex_kit.items
        if i["page"] % 2 == 0
    }
    assert behind == {at: k if k == "sheet" else f"{k}-back" for at, k in fronts.items()}
    assert list(fronts.values()).count("sheet") == 6
    assert PdfReader(duplex_kit.path).viewer_preferences["/Duplex"] == "/DuplexFlipLongEdge"


def test_backs_of_a_kind_are_identical_even_when_cut_two_mm_off(duplex_kit):
    raster = cache(lambda page: Raster(duplex_kit.path, page, per_mm=4))
    looks = []
    for kind in BACKS:
        cuts = [
            raster(i["page"]).within(i["box"][0] - 1.9, i["box"][1] - 1.9, 66.75, 66.75)
            for i in of_kind(duplex_kit, kind)
        ]
        for cut in cuts:
            rim = np.concatenate(
                [cut[:8], cut[-8:], *(s.swapaxes(0, 1) for s in (cut[:, :8], cut[:, -8:]))]
            )
            assert rim.min(axis=2).max() < 200
            assert np.abs(cut - cuts[0]).mean() < 6
        looks.append((cuts[0] @ (0.299, 0.587, 0.114)).mean())
    assert min(np.diff(sorted(looks))) > 15, "the kinds differ in grey too"


@pytest.mark.parametrize("backs", ["long-edge", "short-edge"])
@pytest.mark.parametrize(
    ("paper", "card"), [("a4", "poker"), ("297x210", "poker"), ("a3", "bridge")]
)
def test_a_backs_words_stand_upright_on_the_cut_card(tmp_path, backs, paper, card):
    file = built(deck_with_cards(1), tmp_path, "pieces", paper=paper, card=card, backs=backs)
    width, height = page_sizes(file.path)[0]
    sideways = (width < height) == (backs == "long-edge")

    def direction(page):
        """Which way the deck's name, Test, runs."""
        first, *_, last = letters(file.path, page)[:4] if page == 2 else name_on_front()
        dx, dy = (last[i] + last[i + 2] - first[i] - first[i + 2] for i in (2, 3))
        return (np.sign(dx), 0) if abs(dx) > abs(dy) else (0, np.sign(dy))

    def name_on_front():
        found = letters(file.path, 1)
        start = "".join(letter[0] for letter in found).index("Test")
        return found[start : start + 4]

    dx, dy = direction(2)
    through = (-dx, dy) if sideways else (dx, -dy)
    # Seen through the paper, an upright back's words run against those of its front.
    assert through == tuple(-v for v in direction(1))


def test_grey_has_no_colour_and_outline_saves_two_thirds_of_the_ink(tmp_path):
    used = {}
    for ink in ("colour", "grey", "outline"):
        kit = built("junior", tmp_path / ink, "kit", backs="fold", ink=ink)
        pages = [Raster(kit.path, page, per_mm=2).pixels for page in range(1, kit.pages + 1)]
        assert any(np.ptp(pixels, axis=2).any() for pixels in pages) == (ink == "colour")
        with_cards = {item["page"] for item in of_kind(kit, *BACKS)}
        used[ink] = sum((255 - pages[page - 1]).sum() for page in with_cards)
    assert used["outline"] <= used["colour"] / 3


@pytest.mark.parametrize(
    "options",
    [
        {"paper": "letter", "card": "poker", "backs": "long-edge", "back_offset": (3, 3)},
        {"backs": "fold", "bleed": 2, "margin": 12, "sheets_per_page": 6},
        {"paper": "148x210", "card": "mini", "gap": 3, "sheets_per_page": 1, "lang": "cs"},
    ],
)
def test_no_ink_falls_in_the_margin_and_no_type_is_under_six_points(tmp_path, options):
    kit = built("junior", tmp_path, "kit", **options)
    margin = options.get("margin", 6.35) - 0.26  # a pixel and a bit
    for page, (width, height) in enumerate(page_sizes(kit.path), 1):
        left, top, right, bottom = Raster(kit.path, page).inked()
        assert min(left, top, width - right, height - bottom) >= margin
        assert min(letter[1] for letter in letters(kit.path, page)) >= 6


def test_an_offset_into_the_margin_gets_a_warning(tmp_path):
    def codes(offset):
        options = {"paper": "letter", "card": "poker", "backs": "long-edge", "only": "pieces"}
        return [m.code for m in build("classic", tmp_path, back_offset=offset, **options).messages]

    assert codes((2, 1)) == []
    assert codes((0, 2)) == ["offset-in-margin"]


@pytest.mark.parametrize("backs", ["long-edge", "short-edge", "fold"])
def test_an_offset_moves_only_backs_that_are_on_the_other_side(backs):
    def boxes(offset):
        options = {"only": "kit", "boxed": True, "backs": backs, "back_offset": offset}
        pages = made(deck_with_cards(2), **options).documents["kit.pdf"].pages
        return [(n % 2, item["box"]) for n, page in enumerate(pages) for item in page.contents]

    for (is_behind, before), (_, after) in zip(boxes((0, 0)), boxes((1.5, -2)), strict=True):
        moved = (1.5, -2, 0, 0) if is_behind and backs != "fold" else (0, 0, 0, 0)
        assert np.subtract(after, before) == pytest.approx(moved, abs=0.002)


@pytest.mark.parametrize(
    ("card", "backs", "turn"),
    [("poker", "long-edge", 0), ("poker", "short-edge", 180), ("88x63", "long-edge", 180)],
)
def test_a_back_on_its_own_page_is_turned_to_suit_the_flip(card, backs, turn):
    front, back = pages_of(deck_with_cards(1), "pieces", one_per_page=True, card=card, backs=backs)
    assert (front.contents[0]["turn"], back.contents[0]["turn"]) == (0, turn)


@pytest.mark.parametrize("backs", ["long-edge", "short-edge"])
def test_a_lone_score_sheet_has_its_other_side_behind_it(backs):
    options = {"paper": "a4", "score_sheets": 1, "sheets_per_page": 4, "backs": backs}
    front, back = pages_of("junior", "sheets", **options)
    x, y, width, height = front.contents[0]["box"]
    behind = (210 - x - width, y) if backs == "long-edge" else (x, 297 - y - height)
    assert back.contents[0]["box"][:2] == pytest.approx(behind, abs=0.002)


@pytest.mark.parametrize(
    ("theme", "options", "backs"),
    [
        ({}, {}, "none"),
        ({}, {"boxed": True}, "long-edge"),
        ({}, {"boxed": True, "backs": "none"}, "none"),
        ({}, {"theme": "photo.png"}, "long-edge"),
        ({"back": "photo.png"}, {}, "long-edge"),
        ({"starter-back": "photo.png"}, {}, "long-edge"),
        ({"back": "photo.png"}, {"backs": "none"}, "none"),
        ({"back": "photo.png"}, {"backs": "fold"}, "fold"),
        ({"back": "photo.png"}, {"theme": "light"}, "none"),
        ({"back": "photo.png"}, {"ink": "outline"}, "none"),
        ({"back": "navy", "logo": "photo.png"}, {}, "none"),
    ],
    ids=str,
)
def test_a_box_or_a_picture_on_the_backs_brings_backs(run, theme, options, backs):
    Image.new("RGB", (500, 500), "teal").save("photo.png")
    deck = {"pieces": ["XX"], "starters": ["XXX"]} | ({"theme": theme} if theme else {})
    Path("deck.yaml").write_text(json.dumps(deck))
    file = built("deck.yaml", "out", "pieces", **options)
    assert bool(of_kind(file, "piece-back")) == (backs != "none")
    flags = [f"--{k}" if v is True else f"--{k}={v}" for k, v in options.items()]
    said = run("build", "deck.yaml", "--only=pieces", *flags).stdout
    assert ("flipped on the long edge" in said) == (backs == "long-edge")
    # The command in the margin must bring the same backs.
    command = re.search(r"sc-print (build .*? --cards \S+)", page_texts(file.path)[0])[1]
    assert json.loads(run(*command.split(), "--json").stdout)["backs"] == backs


@pytest.mark.parametrize(
    ("flags", "paper", "mixed"),
    [
        ([], True, True),
        (["--only=pieces,rules"], True, False),
        (["--only=pieces,starters", "--backs=long-edge"], False, False),
        (["--cards=1"], False, False),
    ],
)
def test_one_card_a_page_tells_the_true_sizes_of_pages(run, flags, paper, mixed):
    result = run("build", "junior", "--one-per-page", "--paper=a4", "--strict", "-o", "to", *flags)
    assert "on a page of 69 × 69 mm" in result.stdout
    assert ("A4" in result.stdout) == paper
    said = " ".join(result.stderr.split())
    assert ("69 × 69 mm for the cards, and 210 × 297 mm for the rest" in said) == mixed
    for_the_shop = result.stdout.partition("print shop")[2]
    for path in Path("to").glob("*.pdf"):
        sizes = {(round(width), round(height)) for width, height in page_sizes(path)}
        assert (sizes == {(69, 69)} and path.name != "kit.pdf") == (path.name in for_the_shop)
        assert (len(sizes) == 2) == (mixed and path.name == "kit.pdf")


def test_a_print_shops_file_has_one_face_a_page_with_its_boxes_and_bleed(tmp_path):
    options = {"one_per_page": True, "card": "poker", "backs": "long-edge"}
    file = built(deck_with_cards(3), tmp_path, "pieces", **options)
    assert [item["kind"] for item in file.items] == ["piece", "piece-back"] * 3
    for page in PdfReader(file.path).pages:
        assert [v / MM for v in page.trimbox] == pytest.approx([3, 3, 66, 91], abs=0.01)
        assert [v / MM for v in page.bleedbox] == pytest.approx([0, 0, 69, 94], abs=0.01)
    assert Raster(file.path, 2).inked() == pytest.approx((0, 0, 69, 94), abs=0.3)
    assert "/TrimBox" not in PdfReader(built("junior", tmp_path, "kit", **options).path).pages[-1]
    with pytest.raises(OptionError, match="nothing to fold"):
        build("junior", tmp_path, one_per_page=True, backs="fold")
