from itertools import combinations

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from sc_print.options.printing import CARDS, PAPERS
from sc_print.page.layout.imposition import Setup, best_layout, impose
from sc_print.page.model import Box

TINY = 1e-5


def sizes(named, least, most):
    side = st.integers(least, most).map(float)
    return st.sampled_from(list(named.values())) | st.tuples(side, side)


setups = st.builds(
    Setup,
    paper=sizes(PAPERS, 100, 450),
    card=sizes(CARDS, 30, 130),
    margin=st.sampled_from([0, 3, 6.35, 12]),
    bleed=st.sampled_from([0, 0, 1, 3]),
    gap=st.sampled_from([0, 0, 0.5, 7]),
    backs=st.sampled_from(["none", "long-edge", "short-edge", "fold"]),
    offset=st.just((0, 0)),
)
decks = st.tuples(st.integers(1, 30), st.integers(0, 14), st.integers(0, 4)).map(
    lambda n: ["piece"] * n[0] + ["starter"] * n[1] + ["reference"] * n[2]
)


def overlap(a, b):
    return min(a.within(b)[2:]) > TINY


def holds(outer, inner):
    return inner.within(outer) == pytest.approx(inner, abs=TINY)


def top_middle(slot):
    """The middle of the card's own top edge, on the page."""
    x, y = slot.box.centre
    box = slot.box
    return {0: (x, box.y), 90: (box.right, y), 180: (x, box.bottom), 270: (box.x, y)}[slot.turn]


def seen_through(point, setup, sideways):
    """Where a point of the back lies on the front, once the sheet is turned over or folded."""
    width, height = setup.paper
    if setup.backs != "fold":
        hinge_is_upright = (height >= width) == (setup.backs == "long-edge")
        sideways = hinge_is_upright
    return (width - point[0], point[1]) if sideways else (point[0], height - point[1])


@settings(max_examples=250)
@given(setups, decks)
def test_cards_keep_apart_and_inside_the_margin_and_backs_meet_their_fronts(setup, kinds):
    layout = best_layout(setup)
    assume(layout)
    pages = impose(kinds, layout)
    assert sum(map(len, pages)) == len(kinds)
    assert all(pages)
    for places in pages:
        boxes = [place.front.box for place in places]
        if setup.backs == "fold":
            boxes += [place.back.box for place in places]
        bled = [box.inset(-setup.bleed) for box in boxes]
        assert all(holds(setup.printable, box) for box in bled)
        assert not any(overlap(a, b) for a, b in combinations(bled, 2))
        fronts = combinations(bled[: len(places)], 2)
        assert not any(overlap(a.inset(-setup.gap), b) for a, b in fronts)
        for front, back, art, _ in places if setup.backs != "none" else []:
            assert sorted(front.box[2:]) == sorted(setup.card)
            assert back.box[2:] == front.box[2:]
            for point in (lambda slot: slot.box.centre, top_middle):
                through = seen_through(point(back), setup, layout.sideways)
                assert through == pytest.approx(point(front))
            assert holds(art, back.box)
            assert holds(setup.printable, art)


@settings(max_examples=120)
@given(setups.filter(lambda setup: setup.backs != "none"), decks)
def test_a_back_that_is_two_mm_off_shows_only_its_own_pattern(setup, kinds):
    layout = best_layout(setup)
    assume(layout)
    waiting = iter(kinds)
    for places in impose(kinds, layout):
        here = list(zip(places, waiting, strict=False))
        for place, kind in here:
            reach = place.back.box.inset(-1.99).within(setup.printable)
            assert not any(overlap(reach, other.art) for other, k in here if k != kind)
            if setup.backs == "fold":
                assert not any(overlap(place.art, other.front.box) for other, _ in here)
            own = [other.art.inset(-TINY) for other, k in here if k == kind]
            for x in (reach.x, reach.centre[0], reach.right):
                for y in (reach.y, reach.centre[1], reach.bottom):
                    assert any(holds(art, Box(x, y, 0, 0)) for art in own)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("card", "count"), [("square", 12), ("poker", 9), ("tarot", 4)])
def test_a_full_page_holds_as_many_cards_as_fit_and_is_centred(paper, card, count):
    layout = best_layout(Setup(PAPERS[paper], CARDS[card], 6.35))
    first, second = impose(["piece"] * (count + 1), layout)
    assert (len(first), len(second)) == (count, 1)
    start, end = first[0].front.box, first[-1].front.box
    assert (start.x + end.right, start.y + end.bottom) == pytest.approx(PAPERS[paper])


def test_cards_are_turned_when_that_fits_more():
    layout = best_layout(Setup((297, 210), CARDS["poker"], 6.35))
    assert (layout.turn, layout.columns * layout.rows) == (90, 9)


def test_an_offset_moves_backs_right_and_down():
    setup = Setup(PAPERS["a4"], CARDS["square"], 6.35, backs="short-edge")
    plain, moved = (
        impose(["piece"], best_layout(setup._replace(offset=offset)))[0][0]
        for offset in ((0, 0), (1.5, -2))
    )
    assert moved.front == plain.front
    assert moved.back.box == pytest.approx(plain.back.box.moved(1.5, -2))
