import pytest

from sc_print.deck import piece_lists
from tests.deck.reading import errors, read


def multiplying(first, opening, closing):
    steps = [
        f"a{n}: &a{n} {opening}{', '.join([f'*a{n - 1}'] * 10)}{closing}" for n in range(1, 12)
    ]
    return "\n".join([f"a0: &a0 {first}", *steps, "pieces: [*a11]"])


def chain(length):
    return "a0: &a0 [X]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, length))


PAST = {
    "size": (lambda: "pieces: [X]\n#" + "x" * 5_000_000, "file-too-large"),
    "brackets": (lambda: "pieces: " + "[" * 20 + "]" * 20, "too-deep"),
    "many brackets": (lambda: "pieces: " + "[" * 100_000 + "]" * 100_000, "too-deep"),
    "open brackets": (lambda: "pieces: " + "{a: " * 100_000, "too-deep"),
    "dashes": (lambda: "pieces:\n" + "- " * 5_000 + "X", "too-deep"),
    "keys": (lambda: "".join(" " * n + "a:\n" for n in range(1_500)), "too-deep"),
    "anchors": (lambda: "pieces:\n" + " &a\n" * 5_000, "too-deep"),
    "nested aliases": (lambda: chain(30), "too-deep"),
    "aliases": (lambda: multiplying("[X]", "[", "]"), "too-many-values"),
    "merges": (lambda: multiplying("{count: 1}", "{<<: [", "]}"), "too-many-values"),
    "long aliases": (lambda: "pieces:\n- &a " + "X/" * 9_000 + "\n- *a" * 400, "too-many-values"),
    "values": (lambda: "pieces: [" + "X," * 1_100_000 + "]", "too-many-values"),
    "entries": (lambda: "pieces:\n" + "- X\n" * 20_001, "list-too-long"),
    "shapes": (lambda: "pieces:\n" + "- shape: X\n" * 20_001, "too-many-cards"),
    "one key": (lambda: "pieces: [X]\n" + "a: b\n" * 20_001, "list-too-long"),
    "entries in brackets": (lambda: "pieces: [" + "X, " * 30_000 + "]", "list-too-long"),
    "count": (lambda: "pieces: [{shape: X, count: %s}]" % ("9" * 6_000), "too-many-cards"),
    "both lists": (lambda: "pieces: [X]\nstarters: [{shape: X, count: 20000}]", "too-many-cards"),
    "all": (lambda: "pieces: [all: 12]", "too-many-cards"),
    "all, narrow board": (lambda: "board: 4x9\npieces: [all: 12]", "too-many-cards"),
    "all, two sizes": (lambda: "pieces: [all: 10, all: 11]", "too-many-cards"),
    "all, added up": (lambda: "duplicates: add\npieces:\n" + "- all: 9\n" * 20, "too-many-cards"),
}


@pytest.mark.parametrize("kind", PAST)
def test_past_a_limit_a_deck_is_refused_before_any_shape_is_read(kind, monkeypatch):
    make, code = PAST[kind]
    monkeypatch.delattr(piece_lists, "read_shape")
    monkeypatch.delattr("sc_print.shapes.enumeration.polyominoes")
    assert [code for code, _ in errors(make())] == [code]


@pytest.mark.parametrize(
    "entry",
    [
        "cells: [[0, 0], [0, 1000000000]]",
        "cells: [[0, 0], [%s, 0]]" % ("9" * 6_000),
        "shape: " + "X" * 41,
        "shape: " + "X/" * 100_000,
        "shape: |\n" + "    X\n" * 5_000,
    ],
    ids=lambda entry: entry[:30],
)
def test_a_shape_larger_than_any_board_is_refused(entry):
    assert errors(f"pieces:\n- loose: yes\n  {entry}") == [("drawing-too-large", 3)]


def test_at_the_limits_a_deck_is_read():
    deck = read(f"name: {'é' * 200}\nboard: 40\npieces: [{{shape: {'X' * 40}, count: 20000}}]")
    assert (len(deck.name), len(deck.board.shape), deck.pieces[0].count) == (200, 1_600, 20_000)
    assert len(read("pieces: [{all: 2, count: 20000}]").pieces) == 1


def test_a_flood_of_errors_is_cut_short():
    reported = errors("pieces:\n" + "- X.X\n" * 1_500)
    assert (len(reported), reported[-1]) == (1_001, ("too-many-errors", None))
