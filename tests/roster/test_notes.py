"""What a teacher writes beside a name stays off the child's sheet."""

import pytest

import sc_print
from sc_print.messages import OptionError, failing_strict
from sc_print.roster.make import make_class
from tests.roster.reading import read
from tests.support.pdf import page_texts

NOTED = [
    *("Ann Lee (EHCP)", "Ann (EHCP) Lee", "Ann Lee [left-handed", "Ann Lee（要支援）", "Ann Lee*"),
    *("Ann Lee - dyslexic", "Ann Lee – Sits at the front", "Ann Lee -shy", "Ann Lee: no nuts"),
    *("Ann Lee, needs glasses", "Ann Lee; Nut allergy", "Ann Lee / EAL", "Ann Lee needs glasses"),
    *("Ann Lee ADHD", "Ann Lee Dyslexic", "Ann Lee 504", "Ann Lee CAMHS", "Ann Lee (class rep)"),
    *("Ann Lee <ann@example.org>", "ann@example.org Ann Lee", "Ann Lee, 12 High Street"),
    *("Ann Lee, Hauptstraße 5", "Ann Lee +44 20 7946 0000", "Ann Lee 07700900123"),
    *("Ann Lee 3/2/2016", "Ann Lee nar. 3. 2. 2016", "Ann Lee 3 May 2016", "2016-02-03 Ann Lee"),
    *("4B - Ann Lee", "A1: Ann Lee", "Table 1: Ann Lee - shy"),
]


@pytest.mark.parametrize("cell", NOTED)
@pytest.mark.parametrize(
    "layout", ["{}\nBob Ray\nCid Fox", "Bob Ray\nCid Fox\n{}", 'Name,Age\n"{}",9\nBob Ray,9']
)
def test_a_note_is_left_off_with_a_notice(cell, layout):
    names, messages = read(layout.format(cell))
    assert "Ann Lee" in names
    assert [code for code, _ in messages] == ["names-notes"]


@pytest.mark.parametrize(
    "names",
    [
        ["Eve Ash-Hill", "Lee, Ann", "van der Berg, Anna", "Maria Luisa de la Cruz", "Jan de wit"],
        ["Tom Lee III", "Martin Luther King, Jr.", "Jan Novák ml.", "Jan Novák 2", "Amartya Sen"],
        ["Ann Marie LEE", "Amartya SEN", "DE LA TOUR Jean"],
        ["ann marie lee", "Ann L.", "AJ Lee", "Mary Jane B", "Ann (B)", "Ann (K)", "山田 太郎"],
    ],
)
def test_a_name_stays_whole(names):
    made = make_class(names)
    assert ([pupil.name for pupil in made.pupils], made.messages) == (names, ())


def test_a_note_in_one_column_does_not_take_the_surname_with_it():
    text = 'First name,Surname\nAnn - dyslexic,Lee\nBob,"Ray (EHCP)"'
    assert read(text) == (["Ann Lee", "Bob Ray"], [("names-notes", 2)])


def test_a_second_line_of_a_cell_is_a_note():
    assert read('Name\n"Ann Lee\nSees Ms Hill"\n"Bob\nRay"')[0] == ["Ann Lee", "Bob Ray"]


def test_a_column_of_notes_is_not_taken_for_surnames():
    assert read("Ann,dyslexic\nBob,EHCP\nCid,ADHD")[0] == ["Ann", "Bob", "Cid"]
    assert read("Ann,shy\nBob,loud\nCid,slow")[0] == ["Ann", "Bob", "Cid"]


def test_no_page_has_the_note_and_strict_lets_the_notice_pass(tmp_path):
    pupils = ["Ann Lee (EHCP)", {"name": "Dee Orr - dyslexic", "level": 3, "large_print": True}]
    done = sc_print.handout("symmetry", tmp_path, names=pupils, seed=1, strict=True)
    text = " ".join(t for pdf in tmp_path.glob("*.pdf") for t in page_texts(pdf.read_bytes()))
    assert "Ann Lee" in text and "Dee Orr" in text
    assert "EHCP" not in text and "dyslexic" not in text
    assert [m.code for m in done.messages] == ["names-notes"] and not failing_strict(done.messages)


@pytest.mark.parametrize("row", [7, {"level": 2}, {"name": "Ann", "levle": 2}])
def test_a_row_from_python_that_is_no_pupil_is_refused(row):
    with pytest.raises(OptionError, match="is not a pupil"):
        make_class(["Bob", row])
