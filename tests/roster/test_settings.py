"""The columns Level, Language and Large print, and the class written as CSV."""

import csv

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from sc_print.locale import catalogue
from sc_print.options.files import Upload
from sc_print.roster.model import Pupil
from sc_print.roster.reader import load_names
from sc_print.roster.writer import class_csv
from tests.roster.reading import read_names


def column(heading, *cells):
    rows = [f"Pupil;{heading}", *(f"Ann {'e' * n}Lee;{cell}" for n, cell in enumerate(cells))]
    return read_names("\n".join(rows).encode(), "list.csv")


@pytest.mark.parametrize(
    ("heading", "field", "cells", "values"),
    [
        (
            "Level",
            "level",
            ["1", "2,0", "Level 3", "**", "easy", "", "-"],
            [1, 2, 3, 2, 1, None, None],
        ),
        ("ÚROVEŇ", "level", ["3"], [3]),
        ("Language", "language", ["cs", "CS-cz", "Czech", "čeština", ""], ["cs"] * 4 + [None]),
        ("Sprache", "language", ["Englisch", "English (UK)"], ["en", "en"]),
        ("Large print?", "large_print", ["yes", "X", "✓", "TRUE", "ano"], [True] * 5),
        ("Velké písmo", "large_print", ["no", "", "FALSE", "0"], [False] * 4),
    ],
)
def test_a_column_is_read_as_teachers_fill_it_in(heading, field, cells, values):
    found = column(heading, *cells)
    assert ([getattr(pupil, field) for pupil in found.pupils], found.messages) == (values, ())


@pytest.mark.parametrize(
    ("heading", "first", "second"),
    [("Level", "B2", "4"), ("Language", "Urdu", "gone.json"), ("Large print", "maybe", "18")],
)
def test_values_that_cannot_be_used_warn_once_and_fall_back(heading, first, second):
    found = column(heading, first, first, second)
    [message] = found.messages
    assert f": {first} (2), {second} (4)" in message.text
    assert [pupil[2:] for pupil in found.pupils] == [(None, None, False)] * 3


def test_the_class_game_hears_nothing_of_levels():
    upload = Upload("list.csv", b"Name,Level\nAnn,B2")
    assert load_names(upload, for_game=True).messages == ()


_NAMES = st.sampled_from(
    [
        "Ann",
        "Name",
        "Date",
        "Class 4B",
        "1. Ben",
        "Lee, Ann",
        'A "B"; C|D',
        '="1"',
        "'=A1",
        "'t Hart",
    ]
) | st.text("Až李=+-@'\",;\\", max_size=5).map(lambda start: start + "x")
_PUPILS = st.builds(
    Pupil,
    _NAMES,
    where=st.just((None, None, None)),
    level=st.sampled_from([None, 1, 2, 3]),
    language=st.sampled_from([None, "en", "cs"]),
    large_print=st.booleans(),
)


@given(st.lists(_PUPILS, min_size=1, max_size=6), st.sampled_from(["en", "cs"]))
@example([Pupil("=1+1"), Pupil("@A"), Pupil("-B"), Pupil("+C")], "en")
def test_a_written_class_reads_back_the_same_and_holds_no_formula(pupils, language):
    content = class_csv(pupils, language)
    found = read_names(content, "class.csv")
    assert [pupil._replace(where=(None, None, None)) for pupil in found.pupils] == pupils
    assert found.messages == ()
    lines = content.decode("utf-8-sig").splitlines()
    rows = csv.reader(lines, delimiter=";" if language == "cs" else ",")
    assert not [cell for row in rows for cell in row if cell.startswith(tuple("=+-@"))]


def test_a_language_may_be_a_catalogue_beside_the_list_but_not_outside_its_folder(tmp_path):
    folder = tmp_path / "class"
    folder.mkdir()
    for path in (folder / "urdu.json", tmp_path / "outside.json"):
        path.write_text('{"sheet.name": "Naam"}')
    (folder / "broken.json").write_text("{")
    cells = "Ann,urdu.json\nBen,../outside.json\nCara,broken.json\nDev,broken.json"
    (folder / "list.csv").write_text(f"Name,Language\n{cells}")
    found = load_names(folder / "list.csv")
    own, *others = (pupil.language for pupil in found.pupils)
    assert (catalogue(own)("sheet.name"), others) == ("Naam", [None] * 3)
    assert [(m.level, m.code) for m in found.messages] == [
        ("warning", "language-file"),
        ("warning", "names-bad-language"),
    ]
    (folder / "again.csv").write_bytes(class_csv(found.pupils))
    assert load_names(folder / "again.csv").pupils[0].language == own


def test_an_uploaded_list_names_only_uploaded_catalogues(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "disk.json").write_text("{}")
    upload = Upload("list.csv", b"Name,Language\nAnn,urdu.json\nBen,disk.json")
    found = load_names(upload, catalogues=[Upload("urdu.json", b'{"sheet.name": "Naam"}')])
    assert [pupil.language for pupil in found.pupils] == ["urdu.json", None]


@pytest.mark.parametrize("heading", ["Maths level", "Level in math", "Úroveň v matematice"])
def test_a_level_in_maths_is_the_level(heading):
    found = column(heading, "3", "1")
    assert ([pupil.level for pupil in found.pupils], found.messages) == ([3, 1], ())


@pytest.mark.parametrize(
    ("heading", "cell", "known"),
    [
        ("Reading level", "2", "Level"),
        ("Language spoken at home", "Czech", "Language"),
        ("Needs large print", "yes", "Large print"),
    ],
)
def test_a_column_that_looks_meant_for_a_setting_is_not_passed_over_silently(heading, cell, known):
    found = column(heading, cell, "")
    assert found.pupils[0][2:] == (None, None, False)
    [message] = found.messages
    assert (message.code, message.line) == ("names-near-heading", 1)
    assert f"“{heading}”" in message.text and f"“{known}”" in message.text
    assert column(known, cell, "").pupils[0][2:] != (None, None, False)


@pytest.mark.parametrize(
    ("heading", "cell", "codes"),
    [
        ("Grade level", "3", []),
        ("Reading level", "Gold", ["not-read"]),
        ("Reading level;Level", "1;2", ["not-read"]),
    ],
)
def test_a_column_about_something_else_is_not_taken_for_a_setting(heading, cell, codes):
    assert [message.code for message in column(heading, cell, cell).messages] == codes
