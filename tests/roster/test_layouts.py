"""Merged cells, headers of two rows, groups, the order of a name, and what was not read."""

import openpyxl
import pytest

from tests.inputs.making import saved
from tests.roster.reading import read, read_names

TWO = ["Ann Lee", "Bob Ray"]


def merged(rows, *areas):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row.split(","))
    for area in areas:
        book.active.merge_cells(area)
    return saved(book)


def levels(content):
    found = read_names(content.encode() if isinstance(content, str) else content, "list")
    return [(pupil.name, pupil.level) for pupil in found.pupils], [m.code for m in found.messages]


@pytest.mark.parametrize(
    ("content", "codes"),
    [
        ("Level 3:\nAnn Lee\nLevel 1 (support)\nBob Ray", []),
        ("Name\nÚroveň 3\nAnn Lee\n\nÚroveň 1\nBob Ray", []),
        ("Hard\nAnn Lee\n\nEasy\nBob Ray", []),
        ("Level 3: Ann Lee\nLevel 1 - Bob Ray", []),
        ("Level 3,Level 1\nAnn Lee,Bob Ray", []),
        ("Level 3\nName,Age\nAnn Lee,9\n\nLevel 1\nName,Age\nBob Ray,9", []),
        ("Level 3\nTable 1\nAnn Lee\n\nLevel 1\nTable 2\nBob Ray", ["names-title"] * 2),
        ("No,Pupil,,Level\n,Surname,First name,\n1,Lee,Ann,3\n2,Ray,Bob,1", []),
        ("Name,,Level\nAnn,Lee,3\nBob,Ray,1", ["names-column-guessed"]),
        (
            "Pupil,,Parent,,Level\nFirst name,Surname,First name,Surname,\n"
            "Ann,Lee,Jo,Lee,3\nBob,Ray,Al,Ray,1",
            [],
        ),
        (
            merged(
                ["Name,Contact,,Level", ",Phone,Email,", "Ann Lee,,,3", "Bob Ray,,,1"],
                *("A1:A2", "B1:C1", "D1:D2"),
            ),
            [],
        ),
        (
            merged(["Name,Parent,Level", "Ann Lee,Jo,3", ",Al,", "Bob Ray,Di,1"], "A2:A3", "C2:C3"),
            [],
        ),
    ],
    ids=range(12),
)
def test_levels_reach_their_pupils(content, codes):
    assert levels(content) == ([("Ann Lee", 3), ("Bob Ray", 1)], codes)


def test_names_may_follow_their_level_on_its_line():
    assert levels("Level 1: Ada, Ben\nLevel 2: Dan") == ([("Ada", 1), ("Ben", 1), ("Dan", 2)], [])


def test_a_level_ends_at_a_group_that_stands_apart():
    assert levels("Level 3\nAnn\nBen\n\nTable 2\nCid")[0] == [("Ann", 3), ("Ben", 3), ("Cid", None)]


def test_twins_share_a_merged_surname():
    content = merged(["Surname,First name", "Lee,Ann", ",Bob"], "A2:A3")
    assert read(content) == (["Ann Lee", "Bob Lee"], [])


def test_titles_of_groups_are_no_pupils_unless_the_sheets_are_for_groups():
    assert read("Group A\nAnn Lee\nGroup B\nBob Ray")[0] == TWO
    assert read("Group A\nGroup B\nGroup C")[0] == ["Group A", "Group B", "Group C"]
    assert levels("Ann\nHard\nBob")[0] == [("Ann", None), ("Hard", None), ("Bob", None)]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Keresztnév;Vezetéknév\nAnna;Kovács\nBence;Nagy", ["Kovács Anna", "Nagy Bence"]),
        ("Họ,Tên đệm,Tên\nLê,Văn,An\nHà,,Mai", ["Lê Văn An", "Hà Mai"]),
        ("Họ và tên đệm,Tên\nLê Văn,An\nHà,Mai", ["Lê Văn An", "Hà Mai"]),
        ("First name,Last name\nLan,Phạm\nKhoa,Đỗ\nAn,Lê", ["Phạm Lan", "Đỗ Khoa", "Lê An"]),
        ("姓,名\n王,伟\n李,小娜", ["王伟", "李小娜"]),
        ("성,이름\n김,민준\n이,서연", ["김민준", "이서연"]),
        ("First name,Last name\nAnn,Lee\n伟,王\nはな,佐藤", ["Ann Lee", "王伟", "佐藤 はな"]),
        ("Voornamen;Roepnaam;Voorvoegsel;Achternaam\nAnna Maria;Ans;de;Wit", ["Ans de Wit"]),
    ],
)
def test_a_name_is_in_its_own_order(text, names):
    assert read(text) == (names, [])


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("Name,Status\nAnn Lee,Active\nBob Ray,WD", "Bob Ray (3: WD)"),
        ("Name,Active\nAnn Lee,yes\nBob Ray,until May", "Bob Ray (3: until May)"),
        ("Name,Leaving date\nAnn Lee,\nBob Ray,2026-05-01", "Bob Ray (3: 2026-05-01)"),
        ("Name,Stream,Email\nAnn Lee,top,a@example.org\nBob Ray,low,", "columns Stream (B);"),
        ("Name,Group,Class\nAnn Lee,1,4B\nBob Ray,3,4B", "columns Group (B);"),
        ("Name,Nickname\nAnn Lee,Annie\nBob Ray,", "columns Nickname (B);"),
    ],
)
def test_what_may_matter_but_is_not_followed_is_named(text, named):
    found = read_names(text.encode(), "list.csv")
    [message] = found.messages
    assert [pupil.name for pupil in found.pupils] == TWO
    assert named in message.text
