"""A random deck, written in each layout, reads back the same."""

import csv
import io
import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sc_print import Piece, Rules
from sc_print.deck.reader import read_deck
from tests.deck.importers.reading import painted
from tests.deck.making import different
from tests.inputs.making import ods, xls, xlsx
from tests.support.strategies import polyominoes

NAMES = ["Gate", "Big box", "Žluťoučký kůň", "Bob's, too", "T", "7", "No. 5", "門"]
pieces = st.builds(
    Piece,
    polyominoes(most=7),
    st.none() | st.sampled_from(NAMES),
    st.sampled_from([1, 1, 2, 10]),
    st.none() | st.integers(0x020000, 0xF0FFFF).map("#{:06x}".format),
    text=st.sampled_from([None, "Draw it twice."]),
)
lists = st.lists(pieces, min_size=2, max_size=6).map(lambda some: different(some, Rules()))


def rows(piece, square="X", empty="."):
    return str(piece.shape).replace("X", square).replace(".", empty).split("/")


def table(listed, between):
    body = [[p.text, p.count, between.join(rows(p)), "?", p.colour, p.name] for p in listed]
    headings = ["Text", "Count", "Shape", "Notes", "Colour", "Name"]
    return [["A title"], [], headings, *([cell or "" for cell in row] for row in body)]


def as_csv(listed, delimiter):
    file = io.StringIO()
    csv.writer(file, delimiter=delimiter).writerows(table(listed, "/"))
    return file.getvalue()


def as_json(listed, shape):
    def entry(p):
        colour = p.colour and list(bytes.fromhex(p.colour[1:]))
        return {"name": p.name, "count": p.count, "color": colour, "text": p.text} | shape(p)

    return json.dumps(list(map(entry, listed)), indent=1)


def as_paint(listed):
    picture, paints = [], {}
    for number, piece in enumerate(listed):
        paints[str(number)] = (piece.colour or "#123456")[1:]
        cells = [[f"{number}:" if m == "X" else "." for m in row] for row in rows(piece)]
        row, column = piece.shape.cells[-1]
        cells[row][column] += piece.name or ""
        picture += [*cells, []]
    return painted({"A": picture}, paints)


def matrix(piece, one=1, zero=0):
    return [[one if mark == "X" else zero for mark in row] for row in rows(piece)]


ALL = {}
SHAPE_ONLY = {"name": None, "count": 1, "colour": None, "text": None}
# Each layout's writer, and the fields that it cannot hold.
LAYOUTS = {
    "a.xlsx": (lambda ps: xlsx({"A": table(ps, "\n")}), ALL),
    "a.xls": (lambda ps: xls({"A": table(ps, "/")}), ALL),
    "a.ods": (lambda ps: ods({"A": table(ps, "|")}), ALL),
    "a.csv": (lambda ps: as_csv(ps, ";"), ALL),
    "a.tsv": (lambda ps: as_csv(ps, "\t"), ALL),
    "painted.xlsx": (as_paint, {"count": 1, "colour": None, "text": None}),
    "crosses.csv": (
        lambda ps: ",\n,\n".join("\n".join(",".join(r) for r in rows(p, "x", " ")) for p in ps),
        SHAPE_ONLY,
    ),
    "x.txt": (lambda ps: "\n\n".join("\n".join(rows(p, "X", " ")) for p in ps), SHAPE_ONLY),
    "hash.txt": (lambda ps: "\n\n".join("\n".join(rows(p, "#")) for p in ps), SHAPE_ONLY),
    "labels.txt": (
        lambda ps: "\n\n".join(
            "\n".join([f"{p.name or ''} x{p.count}".strip(), *rows(p, "#")]) for p in ps
        ),
        {"colour": None, "text": None},
    ),
    "matrix.json": (lambda ps: as_json(ps, lambda p: {"shape": matrix(p, True, False)}), ALL),
    "squares.json": (
        lambda ps: as_json(ps, lambda p: {"cells": [{"x": c, "y": r} for r, c in p.shape]}),
        ALL,
    ),
    "pairs.json": (
        lambda ps: json.dumps([[[r + 2, c - 1] for r, c in p.shape] for p in ps]),
        SHAPE_ONLY,
    ),
    "rotations.json": (
        lambda ps: as_json(
            ps, lambda p: {"shape": [matrix(Piece(s)) for s in p.shape.orientations()]}
        ),
        ALL,
    ),
    "pipes.yaml": (lambda ps: "".join(f"- {'|'.join(rows(p, '#'))!r}\n" for p in ps), SHAPE_ONLY),
}


@pytest.mark.parametrize("file", LAYOUTS)
@settings(max_examples=15)
@given(lists)
def test_it_reads_back(file, listed):
    write, lost = LAYOUTS[file]
    deck = read_deck(write(listed), file)
    assert [replace(p, **lost) for p in deck.pieces] == [replace(p, **lost) for p in listed]
    assert not deck.messages


@settings(max_examples=15)
@given(st.lists(polyominoes(most=7).filter(lambda shape: len(shape) > 1), min_size=2, max_size=5))
def test_one_picture_reads_back(shapes):
    letters = "ABCDE"[: len(shapes)]
    lines = [row for m, shape in zip(letters, shapes, strict=True) for row in rows(Piece(shape), m)]
    deck = read_deck("\n".join(lines), "a.txt")
    assert [(p.name, p.shape) for p in deck.pieces] == list(zip(letters, shapes, strict=True))
