"""The net is folded in three dimensions. x is to the right, y up, and z out of the printed side."""

import re
from collections import Counter
from dataclasses import replace
from itertools import combinations, product

import numpy as np
import pytest

from sc_print import OptionError, Piece, Polyomino, Rules, load_deck
from sc_print.options.printing import CARDS
from sc_print.page.layout.imposition import Slot
from sc_print.page.model import Box
from sc_print.prints.kit.boxed.heap import heap
from sc_print.prints.kit.boxed.net import Inside, tuck_box
from tests.prints.kit.placed import collisions, holds, made, overlap, pages_of, turned, words_on
from tests.support.decks import built, deck_of, deck_with_cards, inside
from tests.support.pdf import Raster, page_texts

# Where each outside panel must face. The back lies still, so the box grows away from the viewer.
FACING = {
    "back": (0, 0, 1),
    "front": (0, 0, -1),
    "left": (1, 0, 0),
    "right": (-1, 0, 0),
    "lid": (0, 1, 0),
    "bottom": (0, -1, 0),
}


def point(corner):
    return np.array([corner[0], -corner[1], 0.0])


def folded(net, name):
    """The rotation and shift that take a flat panel to its place, every fold being 90° back."""
    panel = net.panels[name]
    if panel.parent is None:
        return np.eye(3), np.zeros(3)
    start, end = map(point, panel.hinge)
    axis = (end - start) / np.linalg.norm(end - start)
    middle = point(panel.slot.box.centre) - start
    axis *= -np.sign(np.cross(axis, middle)[2])
    quarter = np.outer(axis, axis) + np.cross(np.eye(3), axis)
    rotation, shift = folded(net, panel.parent)
    return rotation @ quarter, rotation @ (start - quarter @ start) + shift


def corners(net, name):
    rotation, shift = folded(net, name)
    return np.array([rotation @ point(corner) + shift for corner in net.panels[name].corners])


def bounds(points):
    return np.array([points.min(axis=0), points.max(axis=0)])


def contains(outer, inner):
    return bool((outer[0] - 1e-6 <= inner[0]).all() and (inner[1] <= outer[1] + 1e-6).all())


@pytest.mark.parametrize(
    ("card", "depth"), list(product([*CARDS.values(), (30, 30), (100, 150)], [8, 13, 26, 46, 70]))
)
def test_the_net_folds_into_a_closed_box(card, depth):
    size = Inside(card[0] + 2, card[1] + 2, depth)
    net = tuck_box(size)
    spans = {name: bounds(corners(net, name)) for name in net.panels}
    normals = {name: folded(net, name)[0][:, 2] for name in net.panels}
    whole = bounds(np.concatenate(list(spans.values())))
    assert whole[1] - whole[0] == pytest.approx(size)
    # Each outside panel is one whole face of the box, with its print outwards, so edges meet.
    assert {n for n, panel in net.panels.items() if panel.role == "outside"} == set(FACING)
    for name, facing in FACING.items():
        face, axis = whole.copy(), np.flatnonzero(facing)[0]
        face[:, axis] = whole[int(sum(facing) > 0), axis]
        assert spans[name] == pytest.approx(face)
        assert normals[name] == pytest.approx(facing)
    # Flaps lie flat against the inside of a face, so glue is hidden and nothing is in the way.
    covered_by = {
        name: next(face for face in FACING if contains(spans[face], spans[name]))
        for name in net.panels.keys() - FACING.keys()
    }
    assert all(normals[name] == pytest.approx(FACING[face]) for name, face in covered_by.items())
    glued = {face for name, face in covered_by.items() if net.panels[name].role == "glue"}
    assert glued == {"right", "bottom"}
    assert covered_by["tuck"] == "front"
    assert contains(spans["tuck"], bounds(corners(net, "front")[1:-3]))
    for a, b in combinations([name for name in covered_by if name.endswith("-top")], 2):
        assert spans[a][1, 0] < spans[b][0, 0] or spans[b][1, 0] < spans[a][0, 0]
    # Flat, it is one piece: panels do not overlap, and the cuts make a closed line.
    boxes = [panel.slot.box for panel in net.panels.values()]
    assert not any(overlap(a, b) for a, b in combinations(boxes, 2))
    assert all(holds(Box(0, 0, net.width, net.height), box) for box in boxes)
    ends = Counter((round(x, 3), round(y, 3)) for cut in net.cuts() for x, y in cut)
    assert set(ends.values()) == {2}


@pytest.mark.parametrize("depth", [8, 26, 70])
def test_flaps_clear_the_walls_that_they_slide_between(depth):
    net = tuck_box(Inside(65, 90, depth))
    room = bounds(np.concatenate([corners(net, name) for name in FACING]))

    def clearances(name):
        """From the walls at the least x, y and z, and from those at the greatest."""
        return np.abs(bounds(corners(net, name)) - room)

    # Card is 0.33 mm thick, and a fold takes more.
    for name in ("tuck", "floor"):
        assert clearances(name)[:, 0].min() >= 0.5
    assert clearances("floor")[0, 2] >= 0.5
    for side, end in product(("left", "right"), ("top", "bottom")):
        assert clearances(f"{side}-{end}")[:, 2].min() >= 0.5
    assert clearances("tab")[0, 2] >= 0.5


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"card": "square", "stock": "paper", "lang": "cs"},
        {"card": "mini", "paper": "letter", "lang": "cs", "theme": "halloween"},
        {"card": "tarot", "stock": "sleeved", "paper": "a3"},
        {"stock": 0.7},
        {"card": "30x30", "stock": "paper"},
    ],
    ids=str,
)
def test_the_words_on_the_folded_box_are_upright_and_keep_to_their_panels(options):
    (page,) = pages_of("classic", "box", **options)
    (item,) = page.contents
    net, placed = tuck_box(Inside(*item["inside"])), Slot(Box(*item["box"]), item["turn"])
    assert collisions(page) == []
    seen = set()
    for words, (name, panel) in product(words_on(page), net.panels.items()):
        on_page = placed.onto_page(panel.slot.box)
        if overlap(words.box, on_page):
            assert holds(on_page.inset(1), words.box), words
            up = folded(net, name)[0] @ point(turned(0, -1, words.turn - item["turn"]))
            onward = folded(net, name)[0] @ point(turned(1, 0, words.turn - item["turn"]))
            if name in ("left", "right"):
                assert onward == pytest.approx((0, -1, 0))
            elif name in FACING:
                # Lid and bottom read from the front, when the box is tipped to show them.
                assert up == pytest.approx(
                    {"lid": (0, 0, 1), "bottom": (0, 0, -1)}.get(name, (0, 1, 0))
                )
            seen.add(name)
    assert seen >= {"front", "back", "lid"}


@pytest.mark.parametrize(
    ("options", "thickness", "sleeve"),
    [
        ({"stock": "paper"}, 0.1, 0),
        ({}, 0.33, 0),
        ({"stock": "sleeved"}, 0.53, 3),
        ({"stock": "0,25mm", "card": "bridge", "score_sheets": 40}, 0.25, 0),
        ({"backs": "fold", "card": "square"}, 0.66, 0),
    ],
)
def test_the_contents_fit_the_box(options, thickness, sleeve):
    output = made("classic", only="kit", boxed=True, **{"backs": "none", **options})
    items = [item for page in output.documents["kit.pdf"].pages for item in page.contents]
    cards = [item for item in items if item["kind"] in ("piece", "starter", "reference")]
    sheets = [item for item in items if item["kind"] == "sheet"]
    (leaflet,) = (item for item in items if item["kind"] == "leaflet")
    width, height, depth = items[0]["inside"]
    assert [width, height] == [side + 2 + sleeve for side in sorted(cards[0]["box"][2:])]
    for item in (leaflet, *sheets):
        assert item["folded"][0] <= width - 2 and item["folded"][1] <= height - 2
    stack = len(cards) * thickness + 8 * 0.1 + len(sheets) * 2 * 0.1
    assert 2 <= depth - stack <= 5


@pytest.mark.parametrize(
    ("card", "paper", "deepest"),
    [("square", "a4", 58), ("square", "letter", 61), ("poker", "a4", 46), ("poker", "letter", 49)],
)
def test_the_deepest_box_fits_one_page_and_a_deeper_one_says_what_would(
    tmp_path, card, paper, deepest
):
    deck = deck_of(Piece(Polyomino("XX/X."), count=99))
    options = {"card": card, "paper": paper, "lang": "cs"}
    file = built(deck, tmp_path, "box", stock=(deepest - 7) / 100, **options)
    assert (file.pages, file.items[0]["inside"][2]) == (1, deepest)
    assert "Nechte zaschnout" in page_texts(file.path)[0]
    raster = Raster(file.path)
    height, width = (pixels / 5 for pixels in raster.pixels.shape[:2])
    assert inside(raster.inked(), (0, 0, width, height), 6.1)
    with pytest.raises(OptionError, match=f"has room for {deepest} mm") as refusal:
        made(deck, only="box", stock=(deepest - 6) / 100, **options)
    options["paper"] = re.search(r"--paper ([\w]+)", str(refusal.value))[1]
    assert made(deck, boxed=True, only="kit", stock=(deepest - 6) / 100, **options).files


def test_a_box_for_no_named_paper_gives_a_size_that_works():
    deck = deck_with_cards(500)
    with pytest.raises(OptionError) as refusal:
        made(deck, only="box")
    assert pages_of(deck, "box", paper=re.search(r"--paper (\d+x\d+)", str(refusal.value))[1])


@pytest.mark.parametrize("theme", ["classic", "light", "halloween", "pastel"])
def test_cuts_and_glue_differ_in_grey(tmp_path, theme):
    file = built("classic", tmp_path, "box", ink="grey", theme=theme)
    (item,) = file.items
    net, raster = tuck_box(Inside(*item["inside"])), Raster(file.path, per_mm=10)
    assert np.ptp(raster.pixels, axis=2).max() <= 2
    lid, floor = (net.panels[name].slot.box.moved(*item["box"][:2]) for name in ("lid", "floor"))

    def changes(y):
        """How often the ink comes and goes along 20 mm of a level line."""
        band = raster.within(floor.x + 2, y - 0.2, 20, 0.4)[:, :, 0].mean(axis=0)
        marked = band > (band.min() + band.max()) / 2
        return int(np.count_nonzero(np.diff(marked))) if np.ptp(band) > 15 else 0

    assert changes(floor.bottom + 0.1) == 0
    assert raster.within(floor.x + 2, floor.bottom - 0.2, 20, 0.4).min(axis=(0, 2)).max() < 110
    assert changes(floor.y + 3) >= 16
    assert changes(lid.y + 2) == 0


@pytest.mark.parametrize(
    "options",
    [{"ink": "outline"}, {"paper": "letter", "theme": "light"}, {"stock": 0.37, "theme": "light"}],
    ids=str,
)
def test_each_fold_has_a_mark_outside_at_both_ends_and_no_line(tmp_path, options):
    file = built("classic", tmp_path, "box", **options)
    (item,) = file.items
    net, raster = tuck_box(Inside(*item["inside"])), Raster(file.path, per_mm=10)
    placed = Slot(Box(*item["box"]), item["turn"])

    def darkest(box):
        return raster.within(*placed.onto_page(box)).min()

    lines = [Box(x, y, right - x, bottom - y) for (x, y), (right, bottom) in net.scores(2.6)]
    for line in lines:
        for x, y in ((line.x, line.y), (line.right, line.bottom)):
            # The tab touches the margin, so its marks are in the waste beside its slanting ends.
            assert darkest(Box(max(x, 1), y, 0, 0).inset(-0.7)) < 150
    for start, end in net.folds():
        assert any(
            all(holds(line.inset(-0.01), Box(*p, 0.001, 0.001)) for p in (start, end))
            for line in lines
        )
    for name in ("left", "front", "right", "lid", "bottom", "tuck"):
        (x, y), (_, bottom) = sorted(net.panels[name].hinge)
        # The first 20 mm of a fold, clear of the cut at its end and of the heap.
        part = (
            Box(x, y + 2, 0, 20) if bottom > y else Box(x + 2, y + 0.4 * (name == "bottom"), 20, 0)
        )
        assert darkest(part.inset(-0.15)) > 225, name


def box_text(deck, **options):
    (page,) = pages_of(deck, "box", **options)
    assert collisions(page) == []
    return " ".join(" ".join(words.text for words in words_on(page)).split())


@pytest.mark.parametrize(("offer", "second_chance"), [(1, True), (2, False), (3, True), (4, False)])
def test_the_box_says_only_what_is_true_of_its_game(offer, second_chance):
    rules = Rules(offer=offer, second_chance=second_chance)
    text = box_text(replace(load_deck("junior"), rules=rules), score_sheets=8)
    assert re.findall(r"(\w+) cards?\. [A-Z]", text) == [
        "a",
        ["One", "Two", "Three", "Four"][offer - 1],
    ]
    assert ("Pick a piece" in text, "a second chance" in text) == (offer > 1, second_chance)
    assert "fewest empty" in text and "points" not in text and "8 score sheets" in text


def test_a_scored_games_box_has_its_tagline_and_its_author_first():
    text = box_text(replace(load_deck("treasure-garden"), author="Sample"))
    assert "Dig for stars" in text and "Flip a card" not in text
    assert "most points" in text and "fewest" not in text
    assert "A game by Sample. Based on Second Chance by Uwe Rosenberg" in text


def test_an_expansions_box_holds_the_new_cards_and_names_the_base(tmp_path):
    (tmp_path / "new.yaml").write_text("name: More\nextends: classic\npieces: [XXX/X.X/XXX]")
    deck = load_deck(tmp_path / "new.yaml")
    text = box_text(deck)
    assert "An expansion for “Second Chance”" in text and "1 piece, 2 reference cards" in text
    leaflet = " ".join(words.text for words in words_on(pages_of(deck, "leaflet")[0]))
    assert "This is an expansion" in leaflet and "41" in leaflet


def test_the_light_box_takes_at_most_a_third_of_the_ink(tmp_path):
    def ink(theme):
        return (
            255 - Raster(built("classic", tmp_path, "box", theme=theme).path, per_mm=3).pixels
        ).sum()

    assert ink("light") <= ink("classic") / 3


def test_the_heap_is_made_of_the_decks_own_pieces_as_the_rules_allow_them():
    deck = deck_of("XX/X.", "XXX/.X.", "X", rules=Rules(rotate=False, flip=False))
    limits = [2] * 8 + [5] * 12
    heaped = heap(deck, limits, 7)
    squares = [square for piece in heaped for square in piece.squares]
    assert len(set(squares)) == len(squares) > 0.8 * sum(limits)
    assert all(-limits[column] <= row < 0 for row, column in squares)
    assert {Polyomino(piece.squares) for piece in heaped} == {piece.shape for piece in deck.pieces}


def test_only_the_classic_box_claims_an_age_and_a_time():
    def texts(deck):
        return {words.text for words in words_on(pages_of(deck, "box")[0])}

    assert {"8+", "15"} <= texts("classic")
    own = texts(deck_with_cards(30))
    assert "9 × 9" in own and not {"8+", "15"} & own


@pytest.mark.parametrize("card", ["poker", "mini"])
@pytest.mark.parametrize("author", ["Žofie Sample", "Sample Person, " * 13])
def test_the_box_names_the_decks_author(card, author):
    output = made(deck_of("XX", "XXX", author=author), only="box", card=card)
    (page,) = output.documents["box.pdf"].pages
    assert f"Deck by {author[:12]}" in " ".join(words.text for words in words_on(page))
    assert collisions(page) == []
    assert ("text-cut" in [message.code for message in output.messages]) == (len(author) > 100)
