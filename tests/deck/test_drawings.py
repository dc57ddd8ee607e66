import pytest

from tests.deck.reading import errors, found, read, refusal, shapes

READ = {
    "- X\n- 11": ["X", "XX"],
    "- ##/##\n- ###\n- #": ["XX/XX", "XXX", "X"],
    "- XX.\n  .XX": ["XX./.XX"],
    "- XX. .XX": ["XX./.XX"],
    "- XX. / .XX": ["XX./.XX"],
    "- X X X": ["XXX"],
    "- [XX, X.]": ["XX/X."],
    "- - XX\n  - X.": ["XX/X."],
    "- shape: XX.\n    .XX": ["XX./.XX"],
    "- shape:    XX/X": ["XX/X."],
    "- shape: XX./\n    .XX": ["XX./.XX"],
    "- shape: |\n    X\tX\n    X\t\n": ["XX/X."],
    "- shape: |\n    X\n\n    X\n  loose: yes": ["X/./X"],
    "- shape: |\n    ---\n    -X-\n    ...": ["X"],
    "- shape: |\n    👍🏽👍\n    👍": ["XX/X."],
    "- shape: |\n    é\n    e\u0301É": ["X./XX"],
    "- cells: [(0, 0), (0, 1)]": ["XX"],
    "- cells:\n  - [1000, 7]\n  - - 1001\n    - 7": ["X/X"],
    "- {shape: ##/#., count: 2}": ["XX/X."],
    "- {shape: “XX/X.”}": ["XX/X."],
    "- shape: &s |\n    ##\n    #.\n  count: 2": ["XX/X."],
    "- shape:\n      .X\n    - XX": [".X/XX"],
    "- shape: |\n    X X\n    - X": ["XX/.X"],
    # Comments stay comments.
    '- shape:\n  - "##"\n  # - "##"\n  - "#."': ["XX/X."],
    '- shape:\n  - "##"\n  # the foot\n  - "#."': ["XX/X."],
    "- shape:\n  - XX\n  ##\n  - X.": ["XX/X."],
    "- XX # note: the first\n- XXX #1: the second": ["XX", "XXX"],
    "- ###  # a bar\n# - ##\n- #": ["XXX", "X"],
    "- shape: XX/X.\n    # a note\n    ###\n  count: 2": ["XX/X."],
    "- shape: |\n    ##\n    #.\n####\n# Big\n####\n- X": ["XX/X.", "X"],
    "- shape: |\n    ##\n    #.\n############\n- X": ["XX/X.", "X"],
    "- shape: |\n    ##\n# a remark\n    #.": ["XX/X."],
    "- shape: |\n    XX\n    # a remark\n    X.": ["XX/X."],
    "- shape: |\n    ##\n    #.\n# ---\n- X": ["XX/X.", "X"],
    "- cells: [[0, 0],[1,0], [1, 1]]  # a corner": ["X./XX"],
    "- #######\n  name: A\n  shape: XX": ["XX"],
    "  [XX, # two, or three\n  ######\n  X]": ["XX", "X"],
}
REFUSED = {
    "- T": "lone-letter",
    "- 5": "lone-number",
    "- 10": "lone-number",
    "- Gate": "word-as-shape",
    "-\n- XX": "no-squares",
    "- shape: ...": "no-squares",
    "- shape: ~": "no-shape",
    "- shape: {a: b}": "not-a-drawing",
    "- X.X": "not-joined",
    "- XX+X.": "two-symbols",
    "- XX #/XX": "two-symbols",
    "- shape: |\n    #X\n    XX": "two-symbols",
    "- shape: |\n     X\n    ###": "two-symbols",
    "- shape: |\n    ## top\n    #.": "two-symbols",
    "- XX XX": "spaces-in-row",
    "- {shape: X.X X.X, loose: yes}": "spaces-in-row",
    "- XX\n  XXX": "rows-run-on",
    '- "XX\n   XX"': "rows-run-on",
    "- ##/##\n##/#.": "row-or-comment",
    "- shape: |\n    ##\n  ##": "row-or-comment",
    "- shape:\n    ##.\n    - .##": "row-or-comment",
    "- |\n #\n###\n# The end.": "row-or-comment",
    '- shape:\n  - "##"\n  #.\n  - "##"': "row-or-comment",
    '- shape:\n    - "##"\n    #.': "row-or-comment",
    '- shape: "##"\n    #.': "row-or-comment",
    "- shape:\n    ..X\n    - XXX": "some-rows-dashed",
    "- shape: |\n    - XXX\n    ..X": "some-rows-dashed",
    "- XXX / X": "two-readings",
    "- shape:  XX/XX": "two-readings",
    "- {shape:  XX/XX}": "two-readings",
    "- [ X, XXX]": "two-readings",
    '- shape:\n  -  XXX\n  - " X"': "some-rows-quoted",
    "- [XX/X., XXX]": "slash-in-row",
    "- shape: |\n\t\t\t\tX\n\t\t\tXXX": "tabs-in-drawing",
    "- shape: [[0, 0], [0, 1], [1, 1]]": "pairs-as-shape",
    "- [[0, 1], [1, 1]]": "pairs-as-shape",
    "- cells: [0, 0]": "bad-cells",
    "- cells: [[0, 0.5]]": "bad-cells",
    "- cells: XX": "bad-cells",
    "- cells: [[0, 0], [0, 0]]": "cell-twice",
}
WARNED = {
    "- shape: T": ("X", "one-square", 2),
    "- shape: |\n    XXX.\n     .XXX": ("XXX../..XXX", "uneven-rows", 2),
    "- shape: |\n      🟥\n    🟥🟥🟥": ("..X/XXX", "spaces-beside-emoji", 2),
    "  A: XX\n  #2: XXX": ("XX", "comment-like-piece", 3),
    "  - XX\nstarters:\n  ###/###": ("XX", "comment-like-piece", 4),
}


@pytest.mark.parametrize(("entries", "expected"), READ.items())
def test_what_is_plain_is_read(entries, expected):
    assert shapes("pieces:\n" + entries) == expected
    assert not read("pieces:\n" + entries).messages


@pytest.mark.parametrize(("entries", "code"), REFUSED.items())
def test_what_is_not_is_refused_at_the_drawing(entries, code):
    assert errors("pieces:\n" + entries) == [(code, 2)]


@pytest.mark.parametrize(("entries", "expected"), WARNED.items())
def test_what_may_be_a_slip_gets_a_warning(entries, expected):
    deck = read("pieces:\n" + entries)
    assert (str(deck.pieces[0].shape), *found(deck.messages)[0]) == expected


def test_a_bare_row_among_unquoted_dashed_rows_is_one_error():
    ((code, _),) = errors("pieces:\n- shape:\n  - ##\n  #.\n  - ##")
    assert code == "row-or-comment"


def test_two_readings_are_both_shown():
    assert "`XX/XX` or `XX./.XX`" in refusal("pieces:\n- XX / XX")[0].text


@pytest.mark.parametrize(
    ("board", "shape", "marked"),
    [
        ("3", "XXX/XXX/XXX", [(1, 1)]),
        ("2", "XX/XX", [(0, 0), (0, 1), (1, 0), (1, 1)]),
        *((size, "XXX/XXX", [(0, 1), (1, 1)]) for size in ("3x2", "3 X 2", "3×2", '"3 by 2"')),
        ("111/111/010", "XXX/XXX/.X.", [(1, 1)]),
        ("[.oX, XXO]", ".XX/XXX", [(0, 1), (1, 2)]),
        ("|\n  ....\n  .O##\n  .###  # O is the start", "XXX/XXX", [(0, 0)]),
        ("\n  # # #\n  # . O", "XXX/X.X", [(1, 2)]),
        ("|\n   #\n  #O#\n  # #", ".X./XXX/X.X", [(1, 1)]),
    ],
)
def test_boards(board, shape, marked):
    read_board = read(f"board: {board}\npieces: [X]").board
    assert (str(read_board.shape), list(read_board.marked)) == (shape, marked)


@pytest.mark.parametrize(
    ("board", "code"),
    [
        *((b, "bad-board") for b in ("", "0", "-3", "9.5", "nine", "3x", "[9, 9]", "{rows: 3}")),
        *((b, "board-too-large") for b in ("41", "9x41", "9" * 5000, "X" * 41)),
        ("XXX/X.X/XXX", "middle-is-hole"),
        ("XXXX/X.XX/XXXX", "middle-is-hole"),
        ("XXX/X*X/XXX", "board-symbols"),
        ("XXX XOX XXX", "spaces-in-row"),
    ],
    ids=lambda value: value[:20],
)
def test_wrong_boards(board, code):
    assert errors(f"board: {board}\npieces: [X]\nstarters: [X]") == [(code, 1)]


def test_a_zero_meant_as_a_mark_gets_a_warning():
    assert found(read("board: X0X/XXX/XXX\npieces: [X]").messages) == [("zero-in-board", 1)]


def block(*rows):
    return "pieces:\n- shape: |\n" + "".join(f"    {row}\n" for row in rows)


@pytest.mark.parametrize(
    "rows",
    [
        ("###", " #    stem"),
        ("###", " # stem"),
        ("###", "#   <- foot"),
        ("###", "# (foot)"),
        ("#   left leg", "###"),
        ("###", "# #   gate"),
    ],
)
def test_a_square_with_a_note_beside_it_is_not_taken_for_a_comment(rows):
    assert errors(block(*rows)) == [("row-or-comment", 2)]


def test_a_comment_among_rows_of_hashes_is_still_a_comment():
    assert shapes(block("# the top", "###", "#  # the foot")) == ["XXX/X.."]


@pytest.mark.parametrize("text", ["- XXX/.X.: 1", "- XX: 2", "  XX/X.: 1"])
def test_a_drawing_with_a_count_is_not_taken_for_a_name(text):
    assert errors(f"pieces:\n{text}") == [("drawing-with-count", 2)]


@pytest.mark.parametrize(
    ("drawing", "code"),
    [("XX/ XX", "space-after-slash"), ("3/3", "digits-as-rows"), ("[2, 2]", "digits-as-rows")],
)
def test_a_drawing_that_may_be_meant_otherwise_gets_a_warning(drawing, code):
    assert found(read(f"pieces:\n- shape: {drawing}").messages) == [(code, 2)]
