"""What could be read in a way that its author did not mean gets a warning or an error."""

from contextlib import suppress

import pytest

from sc_print import DeckError
from sc_print.deck.outline import read_outline
from sc_print.deck.reader import outline_draft
from tests.deck.reading import errors, found, read, refusal, shapes


@pytest.mark.parametrize(
    ("typed", "column", "meant"),
    [
        ("[\n    0, 0, 1,\n    1, 1, 1\n  ]", "X/X/X/X", "..X/XXX"),
        ("[1, 1,\n    1, 1]", "X/X/X/X", "XX/XX"),
        ("[0, 0, 0, 1, 1, 1, 0, 0, 0]", "X/X/X", ".../XXX/..."),
    ],
)
def test_a_flat_list_stays_a_column_and_the_warning_shows_the_other_reading(typed, column, meant):
    deck = read(f"pieces:\n- shape: {typed}")
    assert (str(deck.pieces[0].shape), found(deck.messages)) == (column, [("flat-list", 2)])
    assert f"`{meant}`" in deck.messages[0].text


@pytest.mark.parametrize("typed", ["[X, X, X]", "\n  - 1\n  - 1", "[\n    1,\n    1\n  ]"])
def test_a_plain_column_gets_no_warning(typed):
    assert not read(f"pieces:\n- shape: {typed}").messages


@pytest.mark.parametrize(
    ("first", "second"),
    [("| ###", "#.."), ("| XXX", "X.."), ("|- ##", "##"), ("> .##", "##."), ("| # #", "# #")],
)
def test_a_row_after_the_bar_is_refused(first, second):
    assert errors(f"pieces:\n  - shape: {first}\n      {second}") == [("row-after-bar", 2)]


def test_a_lone_hash_after_the_bar_stays_a_comment_with_a_warning():
    deck = read("pieces:\n  - shape: | #\n      ###")
    assert (str(deck.pieces[0].shape), found(deck.messages)) == ("XXX", [("row-after-bar", 2)])


def test_a_row_after_a_boards_bar_is_refused():
    assert errors("board: | ###\n  #O#\npieces: [X]") == [("row-after-bar", 1)]


@pytest.mark.parametrize("after", ["# the hook", "#", "#hook"])
def test_a_comment_after_the_bar_stays_one(after):
    assert shapes(f"pieces:\n  - shape: | {after}\n      XXX\n      X..") == ["XXX/X.."]


@pytest.mark.parametrize(
    "board",
    [
        "-----/-+++-/-----",
        "00000/00100/00000",
        "...../..X../.....",
        "10001/00000/00000/10001",
        "#####/#...#/#...#/#...#/#####",
    ],
)
def test_a_board_drawn_the_other_way_round_gets_a_warning(board):
    assert found(read(f'board: "{board}"\npieces: [X]').messages) == [("board-inverted", 1)]


@pytest.mark.parametrize(
    "board", ["..X../..X../XXXXX/..X../..X..", "0110/1111/1111/0110", "XXXXX/X...X/X...X/XXOXX"]
)
def test_a_board_with_many_gaps_gets_none(board):
    assert not read(f"board: {board}\npieces: [X]").messages


def test_only_starters_need_a_mark():
    assert read("board: XXX/X.X/XXX\npieces: [X]").board.marked == ()
    assert errors("board: XXX/X.X/XXX\npieces: [X]\nstarters: [X]") == [("middle-is-hole", 1)]


TWINS = "pieces:\n- {name: Forest, shape: XX/X., colour: green}\n- {%s, shape: X./XX}\n"


@pytest.mark.parametrize("duplicates", ["add", "drop"])
@pytest.mark.parametrize("lost", ["name: Lake", "colour: blue", "text: Swim"])
def test_a_twin_that_loses_something_points_to_keep(duplicates, lost):
    (message,) = read(TWINS % lost + f"duplicates: {duplicates}").messages
    assert message.line == 3 and lost in message.text and "`duplicates: keep`" in message.text


def test_a_twin_that_loses_nothing_is_added_silently():
    assert not read(TWINS % 'name: Forest, colour: "#008000"' + "duplicates: add").messages


def test_a_repeated_all_can_lose_its_colour_too():
    text = "duplicates: add\npieces:\n- all: 2\n- {all: 2, colour: red}"
    assert found(read(text).messages) == [("duplicate-loses", 4)]


def test_keep_makes_separate_cards():
    deck = read(TWINS % "name: Lake, text: Swim" + "duplicates: keep")
    assert [(p.name, p.colour, p.text) for p in deck.pieces] == [
        ("Forest", "#008000", None),
        ("Lake", None, "Swim"),
    ]
    assert deck.keep_duplicates and not deck.messages


@pytest.mark.parametrize(
    "line",
    [
        "notes: !include rules.txt",
        "name: !env NAME",
        "name: !!Set x",
        "name: !<tag:example> x",
        "name: !str x",
        "!key name: x",
        "notes: !include\n  rules.txt",
        "starters: [{name: !env NAME, shape: X}]",
        "starters:\n  !piece Gate: X",
    ],
)
def test_a_tag_is_refused(line):
    assert [message.code for message in refusal(f"{line}\npieces: [X]")] == ["unknown-tag"]


@pytest.mark.parametrize("name", ["!Wow", "&co"])
def test_a_name_that_is_only_a_tag_or_an_anchor_stays_with_a_warning(name):
    deck = read(f"name: {name}\npieces: [X]")
    assert (deck.name, found(deck.messages)) == (name, [("tag-like-text", 1)])


@pytest.mark.parametrize(
    "pieces",
    [
        "&g Gate: XX",
        '&g "Gate": XX',
        "!!str &g Gate: XX",
        "- {shape: XX, name: &g Gate}",
        "- shape: XX\n    name: &g Gate",
    ],
)
def test_an_anchor_is_no_part_of_a_name(pieces):
    deck = read(f"pieces:\n  {pieces}\nstarters:\n  *g : XXX\nname: *g")
    assert (deck.pieces[0].name, deck.starters[0].name, deck.name) == ("Gate",) * 3


@pytest.mark.parametrize("anchor", ["brána", "a.b"])
def test_an_anchor_may_have_any_letters(anchor):
    assert read(f"author: &{anchor} Gate\nname: *{anchor}\npieces: [X]").name == "Gate"


@pytest.mark.parametrize("name", ["Text", "Theme", "Tent"])
@pytest.mark.parametrize("dash", ["", "- "])
def test_a_piece_may_be_named_like_the_keys_text_and_theme(name, dash):
    (piece,) = read(f"pieces:\n  {dash}{name}: ###/#.#").pieces
    assert (piece.name, str(piece.shape)) == (name, "XXX/X.X")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("[\n    [\n      1, 1, 1,\n      1, 1, 1\n    ]\n  ]", "XXX/XXX"),
        ("[[0, 1,\n    1, 1]]", ".X/XX"),
        ("[[X, X, X,\n    X]]", "XXX/X"),
        ("[[1, 1, 1,\n    1, 1, 1], [1, 1,\n    1, 1,\n    1, 1]]", "XXX/XXX"),
    ],
)
def test_a_row_in_brackets_that_runs_over_lines_is_not_taken_for_one_row(typed, meant):
    text = f"pieces:\n- shape: {typed}"
    (message,) = outline_draft(read_outline(text, "deck.yaml"), None).deck.messages
    assert (message.code, message.line) == ("row-over-lines", 2)
    assert f"`{meant}`" in message.text
    # An importer may then find the rows, but nothing may read them as one.
    with suppress(DeckError):
        assert shapes(text) == [meant]


@pytest.mark.parametrize(
    ("typed", "shape"),
    [("[[\n    1,\n    1\n  ]]", "XX"), ("[[" + "1, " * 10 + "\n    1, 1]]", "X" * 12)],
)
def test_a_row_that_a_formatter_has_broken_is_one_row(typed, shape):
    assert shapes(f"board: 12\npieces:\n- shape: {typed}") == [shape]


@pytest.mark.parametrize("name", ["0", "00", "_", "1", "0-0"])
@pytest.mark.parametrize(
    "text",
    [
        "pieces:\n- name: &@ Step\n  shape: XX/.X\n- name: *@\n  shape: XXX",
        "pieces: [{name: &@ Step, shape: XX/.X}, {name: *@, shape: XXX}]",
        "pieces:\n- &@\n  name: Step\n  shape: XX/.X\n- {<<: *@, shape: XXX}",
        "starters:\n- &@ XXX\npieces:\n- Step: XX/.X\n- Step: *@",
        "pieces:\n- name: &@ Step\n  shape: XX/.X\n- Step: XXX",
    ],
)
def test_an_anchor_may_have_a_name_that_looks_like_empty_squares(text, name):
    deck = read(text.replace("@", name))
    assert [(p.name, str(p.shape)) for p in deck.pieces] == [("Step", "XX/.X"), ("Step", "XXX")]
    assert not deck.messages


@pytest.mark.parametrize("typed", ["[&0, &&]", "[*0, **]", "\n  - *_\n  - **", "\n  - &_\n  - &&"])
def test_a_row_that_looks_like_an_anchor_or_an_alias_stays_a_row(typed):
    assert shapes(f"pieces:\n- shape: {typed}") == ["X./XX"]
