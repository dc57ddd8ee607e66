"""The art files, and how a figure is scaled, tilted and inked."""

import json
import re

import pytest

from sc_print.drawing.figures import ART_FOLDER, figure
from sc_print.drawing.theme import Ink
from sc_print.drawing.themes import bundled_theme

THEME = bundled_theme("classic")
FILES = sorted(ART_FOLDER.glob("*.json"))
KEYS = {
    "d",
    "circles",
    "boxes",
    "use",
    "at",
    "fill",
    "stroke",
    "width",
    "width_mm",
    "dash",
    "outline",
}
DOODLE_COLOURS = dict.fromkeys(("pen", "light", "pale", "shade", "deep"), "#c04020")
NAMED = dict.fromkeys(("main", "edge", "tint15", "tint30", "tint50", "tint70"), "#c04020")


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_every_figure_keeps_to_the_format_and_has_no_colour_in_grey(file):
    for name, entries in json.loads(file.read_bytes()).items():
        drawn = figure(
            Ink("grey", THEME), f"{file.stem}/{name}", (0, 0), 10, **NAMED, **DOODLE_COLOURS
        )
        assert all(set(entry) <= KEYS for entry in entries), name
        for path in drawn:
            assert re.fullmatch("M[MLCZ]+", path.steps), name
            numbers = sum({"M": 2, "L": 2, "C": 6, "Z": 0}[step] for step in path.steps)
            assert len(path.points) == numbers, name
            colours = [colour for colour in (path.fill, path.stroke) if colour]
            assert colours and all(re.fullmatch(r"#(..)\1\1", c) for c in colours), name


def test_a_figure_is_scaled_with_its_lines_and_tilted_clockwise():
    _, tick = figure(Ink("colour", THEME), "signs/allowed", (20, 30), 10, 90, **NAMED)
    assert tick.points[:2] == pytest.approx([19.7, 25.5])
    assert tick.width == pytest.approx(2.4)


def test_outline_ink_leaves_areas_white_with_an_edge_unless_they_have_an_outline_colour():
    ink = Ink("outline", THEME)
    _, body, ribs, face = figure(ink, "halloween/pumpkin", (0, 0), 10)
    assert (body.fill, body.stroke) == ("#ffffff", ink.soft)
    assert (ribs.fill, ribs.stroke) == (None, ink.faint)
    assert (face.fill, face.stroke) == ("#191919", None)
