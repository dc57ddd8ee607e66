import pytest

from sc_print import Polyomino
from tests.studio.talking import codes


@pytest.fixture
def page(studio, deck_file):
    return studio(deck_file.name)


def test_a_mirrored_twin_is_flagged_on_both_pieces_with_the_move(page):
    assert page.problems() == []
    new = page.draw(".XX/XX.")
    later, first = page.ask("review", deck=page.deck)["problems"]
    assert (later["place"], later["twin"], first["place"], first["twin"]) == (new, 2, 2, new)
    assert later["text"].endswith("flipped")
    assert page.ask("review?lang=cs", deck=page.deck)["problems"][0]["text"].endswith("převrácený")


def test_twins_follow_the_rules_and_keep_to_their_list(page):
    page.draw("XX./.XX", into="starters")
    page.draw(".XX/XX.")
    page.deck["rules"]["flip"] = False
    assert page.problems() == []


def test_a_loose_square_is_a_problem_unless_it_is_meant(page):
    new = page.draw("X.X")
    assert page.problems() == [(new, "drawn-not-joined")]
    page.deck["pieces"][-1]["loose"] = True
    assert page.problems() == []


def test_a_piece_with_nothing_drawn_is_no_problem(page):
    page.draw("")
    assert page.problems() == []


def test_what_does_not_fit_is_found_at_its_piece(page):
    long, block = page.draw("X" * 8), page.draw("XX/XX", into="starters")
    page.deck["board"] = "OXXXX/.XXXX/XXXXX"
    assert page.problems() == [(long, "drawn-does-not-fit"), (block, "drawn-starter-misses-mark")]


@pytest.mark.parametrize(
    ("board", "code"), [("XXX/X.X/XXX", "drawn-middle-is-hole"), (".../...", "drawn-bad-board")]
)
def test_a_wrong_board_is_not_blamed_on_the_pieces(page, board, code):
    page.deck["board"] = board
    page.draw("X", into="starters")
    assert page.problems() == [("board", code)]


def test_the_middle_is_marked_where_it_lies_in_the_drawing(page):
    page.deck["board"] = "...../..XXX/..XXX/..XXX"
    assert page.ask("review", deck=page.deck)["marked"] == [[2, 3]]


def test_the_limit_of_cards_holds_while_drawing(page):
    page.draw("X", count=20_000)
    assert page.problems() == [("deck", "drawn-too-many-cards")]
    assert codes(page.preview()) == ["drawn-too-many-cards"]


def test_art_keeps_a_shape_where_it_was_drawn(page):
    (art,) = page.ask("art", shapes=["..../..XX"])["art"]
    assert art["lines"] == "M3 1L3 2"


def catalogue(page, size, at=0, **options):
    return page.ask("shapes", deck=page.deck, list="pieces", size=size, page=at, options=options)


@pytest.mark.parametrize(
    ("rotate", "flip", "count"), [(True, True, 5), (True, False, 7), (False, False, 19)]
)
def test_the_catalogue_follows_the_rules_and_knows_the_deck(page, rotate, flip, count):
    page.deck["rules"] = {"rotate": rotate, "flip": flip}
    shapes = catalogue(page, 4)["shapes"]
    had = {entry["twin"]: Polyomino(entry["shape"]) for entry in shapes if entry["twin"]}
    assert (len(shapes), sorted(had)) == (count, [2, 3])
    assert had[2].same_piece(Polyomino("XX./.XX"), rotate, flip)


def test_the_catalogue_has_pages_and_filters(page):
    pages = [catalogue(page, 8, at) for at in range(4)]
    assert len({entry["shape"] for each in pages for entry in each["shapes"]}) == 369
    with_holes = catalogue(page, 8, 3, holes="yes")
    assert (with_holes["count"], with_holes["page"]) == (6, 0)
    assert codes(catalogue(page, 13)) == ["shapes-size"]


def test_a_wrong_value_is_found_at_its_piece(page):
    new = page.draw("XXXXXXX", into="starters", name="x" * 201)
    assert page.problems() == [(new, "name-too-long")]


def test_a_flood_of_problems_still_names_the_pieces(page):
    page.deck["duplicates"] = "keep"
    drawn = [page.draw("X" * 12) for _ in range(1_001)]
    *misfits, last = page.problems()
    assert (misfits[0], last) == ((drawn[0], "drawn-does-not-fit"), ("deck", "too-many-errors"))
