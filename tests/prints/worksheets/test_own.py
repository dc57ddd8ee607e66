"""A teacher's own shapes, title and instructions."""

import pytest

from sc_print import Deck, Piece, Polyomino
from sc_print.messages import OptionError
from tests.prints.worksheets import oracle
from tests.prints.worksheets.made import made, pdfs
from tests.prints.worksheets.reading import read_page
from tests.support.pdf import Raster, page_texts

SHAPES = {
    "Ring": "XXX/X.X/XXX",
    "Hook": "XX./X.X/XXX",
    "Snake": "XXXXXXXX",
    "Tree": "XXXXXXX/...X.../...X...",
    "Block": "XX/XX",
    "Stairs": "XX../.XXX/.X..",
    "Brick": "XXX/XXX",
}


def deck(*names):
    return Deck("Ours", tuple(Piece(Polyomino(SHAPES[name]), name) for name in names or SHAPES))


@pytest.mark.parametrize(
    ("kind", "left_out"),
    [
        ("symmetry", {"Snake"}),
        ("area-perimeter", {"Snake", "Hook"}),
        ("nets", {"Ring", "Hook", "Snake", "Tree", "Block"}),
    ],
)
def test_the_shapes_are_the_decks_and_those_left_out_are_named(kind, left_out):
    worksheets = made(kind, level=2, deck=deck())
    said = " ".join(m.text for m in worksheets.messages if m.code == "shapes-left-out")
    assert {name for name in SHAPES if name in said} == left_out
    page = read_page(pdfs(worksheets)[0])
    printed = [page.within(card).figures()[0].shape for card in page.cards()]
    assert printed == [task["shape"] for task in worksheets.fields["tasks"]]
    wanted = [SHAPES[name] for name in SHAPES if name not in left_out]
    assert sorted(min(oracle.images(s)) for s in printed) == sorted(
        min(oracle.images(s)) for s in wanted
    )


@pytest.mark.parametrize("level", [1, 2, 3])
@pytest.mark.parametrize("names", [(), ("Block",), ("Stairs", "Brick")], ids=len)
def test_pairs_from_any_deck_have_both_answers_and_right_ones(names, level):
    tasks = made("same-or-different", level=level, deck=deck(*names)).fields["tasks"]
    own = {image for name in names or SHAPES for image in oracle.images(SHAPES[name])}
    assert {task["answer"]["same"] for task in tasks} == {True, False}
    for task in tasks:
        left, right = task["shapes"]
        assert left in own
        assert task["answer"]["same"] == (right in oracle.images(left))
        assert level > 1 or not task["answer"]["same"] or right in oracle.images(left, flip=False)


def test_a_deck_with_no_shape_to_use_is_refused_with_a_remedy_that_works():
    with pytest.raises(OptionError, match="--size 6"):
        made("nets", deck=deck("Stairs"), size=5)
    assert made("nets", deck=deck("Stairs"), size=6).fields["tasks"][0]["answer"]["folds"]


def test_nets_asks_for_the_solid_that_the_decks_shapes_can_make():
    assert made("nets", level=1, deck=deck("Stairs", "Block")).fields["size"] == 6


def test_a_short_sheet_has_its_help_over_the_tasks():
    [text] = page_texts(pdfs(made("area-perimeter", deck=deck("Ring", "Brick")))[0])
    assert "Example" in text and "Word bank" in text and "round any hole" in text


def test_a_title_and_instructions_replace_ours():
    words = {"title": "Fences <b>{x}</b>", "instructions": "Work in pairs."}
    for pdf in pdfs(made("area-perimeter", **words)):
        text = page_texts(pdf)[0]
        assert all(own in text for own in words.values())
        assert "Area and perimeter" not in text and "Write down" not in text


@pytest.mark.parametrize("large_print", [False, True])
@pytest.mark.parametrize(
    "instructions", ["Work in pairs. " * 26, "a\n" * 200], ids=["long", "tall"]
)
def test_the_longest_words_stay_on_the_page_and_lose_no_task(instructions, large_print):
    words = {"title": "Wide words " * 9, "instructions": instructions}
    pdf = pdfs(made("area-perimeter", large_print=large_print, paper="letter", **words))[0]
    numbers = range(1, len(page_texts(pdf)) + 1)
    assert sum(len(read_page(pdf, number).cards()) for number in numbers) == 9
    assert all(Raster(pdf, number, per_mm=1).inked()[3] < 274 for number in numbers)
    with pytest.raises(OptionError, match="shorten"):
        made("nets", instructions=instructions * 2)
