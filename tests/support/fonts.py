"""Fonts for tests: small ones made on the spot, and the computer's Noto fonts."""

import os
from io import BytesIO
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection, TTFont
from fontTools.ttLib.tables.TupleVariation import TupleVariation

from sc_print.page.text.choosing import FOLDERS_VARIABLE
from tests.support.installed import lacking


def font_bytes(letters, family="Square", *, kind="truetype", weight=400, flags=0, height=700):
    """A font in which each letter is a black bar, 700 wide. `flags` is its fsType.

    `kind` is truetype, cff, empty (no outlines) or variable (200 higher at weight 900).
    """
    names = [".notdef", "bar"]
    pens = [T2CharStringPen(900, None) if kind == "cff" else TTGlyphPen(None) for _ in names]
    if kind != "empty":
        pens[1].moveTo((100, 0))
        for corner in ((100, height), (800, height), (800, 0)):
            pens[1].lineTo(corner)
        pens[1].closePath()
    font = FontBuilder(1000, isTTF=kind != "cff")
    font.setupGlyphOrder(names)
    font.setupCharacterMap(dict.fromkeys(map(ord, letters), "bar"))
    if kind == "cff":
        font.setupCFF(
            "Bar", {}, dict(zip(names, [p.getCharString() for p in pens], strict=True)), {}
        )
    else:
        font.setupGlyf(dict(zip(names, [pen.glyph() for pen in pens], strict=True)))
    font.setupHorizontalMetrics({".notdef": (500, 0), "bar": (900, 100)})
    font.setupHorizontalHeader(ascent=800, descent=-200)
    full_name = family if weight == 400 else f"{family} {weight}"
    font.setupNameTable({"familyName": family, "styleName": "Regular", "fullName": full_name})
    font.setupOS2(fsType=flags, usWeightClass=weight)
    font.setupPost()
    if kind == "variable":
        font.setupFvar([("wght", 400, 400, 900, "Weight")], [])
        moves = [(0, 0), (0, 200), (0, 200), (0, 0), *[(0, 0)] * 4]
        font.setupGvar({"bar": [TupleVariation({"wght": (0, 1, 1)}, moves)]})
    font.save(file := BytesIO())
    return file.getvalue()


def collection_bytes(*fonts):
    collection = TTCollection()
    collection.fonts = [TTFont(BytesIO(font)) for font in fonts]
    collection.save(file := BytesIO())
    return file.getvalue()


def font_with(letters, folder, name="square.ttf", **settings):
    """The path of a new font file: see `font_bytes`."""
    folder.mkdir(exist_ok=True)
    (folder / name).write_bytes(font_bytes(letters, **settings))
    return folder / name


def install_only(monkeypatch, *folders):
    """Let the computer have the fonts in these folders, and no others."""
    monkeypatch.setenv(FOLDERS_VARIABLE, os.pathsep.join(map(str, folders)))


def noto_font(file_name):
    """The path of a font of Debian's fonts-noto-core or fonts-noto-cjk."""
    found = next(Path("/usr/share/fonts").rglob(file_name), None)
    return found or lacking(f"{file_name} is not installed")
