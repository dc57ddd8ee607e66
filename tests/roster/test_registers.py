"""Lists as school registers, gradebooks and meeting programs export them."""

from pathlib import Path

import openpyxl
import pytest

from sc_print.roster.reader import load_names
from tests.inputs.making import ods, saved, xls, xlsx
from tests.roster.reading import read, read_names, refusal

SAMPLES = Path(__file__).parent / "samples"
TWO = ["Ann Lee", "Ben Roy"]
THREE = ["Mila Birch", "Tam Okoro", "Ivo Vance"]
FIVE = ["Ann Lee", "Bob Ray", "Cid Fox", "Dee Orr", "Eve Ash"]
LEVELS = {
    "groups.txt": [1, 1, 3, 3],
    "merged-level.xlsx": [3, 3, 3, 2, 2],
    "name-spans-two.xlsx": [3, 2, 1],
    "two-row-header.csv": [3, 2],
    "two-row-header.xlsx": [3, 2, 1],
}
UNREAD = {
    "average-row.csv": "Grade/4.00 (E)",
    "canvas.csv": "Shapes quiz (71) (F), Current Score (G)",
    "gradebook.csv": "Quiz (D)",
    "roles.csv": "middleName (K), grades (Q)",
}
EXPECTED = {
    "average-row.csv": (THREE, ["Mila Birch (2: Finished)", "Overall average (5)"]),
    "canvas.csv": (
        ["Birch, Mila", "Okoro, Tam", "Vance, Ivo"],
        ["Points Possible (2), Student, Test (6)"],
    ),
    "chinese-heading.csv": (["王伟", "李娜"], []),
    "class.xlsx": (["Jiří Řeka", "Ann Reed"], ["a total"]),
    "gradebook.csv": (["Ann Lee", "Ben Moss"], ["Date (2), Points (3)"]),
    "mac-roman.txt": (["Zoë Smith", "Ann Lee"], ["“Zoë Smith”"]),
    "preferred-name.csv": (["Ann Lee", "Ben Lee"], []),
    "repeated-rows.csv": (["Nora Finch", "Omar Teel", "Pia Wold"], ["Teel (4), Omar Teel (5)"]),
    "roles.csv": (THREE[:2], ["Ruth Hale (2), Una Birch (6)", "Ivo Vance (5)"]),
    "teams-sections.csv": (
        THREE[:2],
        [
            "Meeting title (2)",
            "Ruth Hale (8), Ruth Hale (14)",
            "title",
            "Birch (15), Tam Okoro (16)",
        ],
    ),
    "untis.csv": (["Mila Birke", "Tim Ostmann", "Jörg Weiß"], []),
    "dutch-infix.csv": (
        ["Fenna van der Molen", "Joris Kuiper", "Lotte de Wit", "Teun van den Akker"],
        [],
    ),
    "estonian.csv": (["Tõnu Kask", "Kärt Nõmm", "Mari Mägi", "Jüri Rõõmus"], ["“Tõnu”"]),
    "family-name-first.csv": (["Phạm Thị Lan", "Đỗ Văn Khoa", "Vũ Minh Tuấn", "Bùi Ngọc Mai"], []),
    "groups.txt": (FIVE[:4], []),
    "italian-grave.csv": (
        ["Giosuè Ferri", "Marta Galli", "Luca Conti", "Sara Riva"],
        ["Windows-1252, which gives “Giosuè”"],
    ),
    "left-pupils.csv": (["Mila Birch", "Tess Fox", "Ivy Cole"], ["Owen Hale (3), Sam Reed (5)"]),
    "merged-level.xlsx": (FIVE, []),
    "name-spans-two.xlsx": (["Ann Lee", "Bob Ray", "Ann Fox"], []),
    "no-header.csv": (FIVE[:3], ["not read: columns 3 (B), Czech (C), x (D);"]),
    "notes-in-names.txt": (
        ["Ann Lee", "Bob Ray", "Dee Orr", "Eve Ash-Hill"],
        ["“Ann Lee” (1), “Dee Orr” (3)"],
    ),
    "one-line.txt": (["Ada", "Ben", "Cleo", "Dan", "Eli", "Fay"], ["6 pupils"]),
    "two-row-header.csv": (FIVE[:2], []),
    "two-row-header.xlsx": (FIVE[:3], []),
    "unknown-surname.csv": (
        ["Mia Aigner", "Jonas Pichler", "Mia Leitner", "Elias Wimmer"],
        ["“Mia Aigner”"],
    ),
}
"""Each sample's pupils, and a part of each warning."""


@pytest.mark.parametrize("sample", sorted(path.name for path in SAMPLES.iterdir()))
def test_a_sample_gives_its_pupils_and_names_the_rows_left_out(sample):
    names, warnings = EXPECTED[sample]
    found = load_names(SAMPLES / sample)
    assert [pupil.name for pupil in found.pupils] == names
    assert [pupil.level for pupil in found.pupils] == LEVELS.get(sample, [None] * len(names))
    if sample in UNREAD:
        warnings = [f"not read: columns {UNREAD[sample]};", *warnings]
    assert len(found.messages) == len(warnings), found.messages
    for message, part in zip(found.messages, warnings, strict=True):
        assert part in message.text


@pytest.mark.parametrize(
    "header",
    [
        *("Nachname;Vorname", "Langname;Vorname", "Apellidos;Nombre", "NOM;Prénom", "Cognome;Nome"),
        *("Nom de famille;Prénom de l'élève", "Nazwisko;Imię", "Прізвище;Ім'я", "Фамилия;Имя"),
        *("Soyadı;Adı", "Επώνυμο;Όνομα", "שם משפחה;שם פרטי", "Legal Surname;Known As"),
    ],
)
def test_headings_of_any_language_are_known(header):
    assert read(f"{header}\nLee;Ann\nRoy;Ben") == (TWO, [])


@pytest.mark.parametrize(
    "heading",
    [
        *("Name des Schülers", "Apellidos y nombre", "Nom et prénom", "Cognome e nome", "ПІБ"),
        *("Imię i nazwisko", "Прізвище, ім’я", "氏名", "이름", "اسم الطالب", "Họ và tên", "नाम"),
    ],
)
def test_a_heading_over_whole_names_is_no_pupil(heading):
    assert read(f"{heading}\nAnn Lee\nBen Roy") == (TWO, [])


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("First name,Preferred name,Surname\nAnnabel,Ann,Lee\nBen,,Roy", TWO),
        ("Preferred name,Surname\nAnn Lee,Lee\nBen,Roy", TWO),
        ("Nom;Nom d'usage;Prénom\nGil;Lee;Ann\nRoy;;Ben", TWO),
        ("Nombre;Apellido 1;Apellido 2\nAna;Gil;Paz\nLuis;Mora;", ["Ana Gil Paz", "Luis Mora"]),
        ("Name,ID\nAnn Lee,1\nAnn Lee,2\nAnn Lee,3", ["Ann Lee"] * 3),
        ("Name,Email\nAnn Lee,n/a\nAnn Lee,n/a", ["Ann Lee"] * 2),
        ("Name,Email\nAnn Lee,lee@example.org\nJo Lee,lee@example.org", ["Ann Lee", "Jo Lee"]),
        ("Name,Parent\nAnn Lee,Mother\nBen Roy,Father", TWO),
        ("Name,Role\nAnn Lee,Teacher\nBen Roy,Teacher", TWO),
        ("Neve\nNia\nHo\nStan", ["Neve", "Nia", "Ho", "Stan"]),
        ("Ann\nDe Neve\nनिमा", ["Ann", "De Neve", "निमा"]),
        ("Surname,First name\nLang,Stan\nHo,Nia", ["Stan Lang", "Nia Ho"]),
        ("Surname,First name\nDate,Ann\nPoints,Ben", ["Ann Date", "Ben Points"]),
    ],
)
def test_every_pupil_is_kept_without_a_warning(text, names):
    assert read(text) == (names, [])


@pytest.mark.parametrize(
    ("text", "warnings"),
    [
        ("Ann Lee,Student\nJo Hill,Teacher\nBen Roy,Student", [("names-not-pupils", 2)]),
        ("Name;Aktiv\nAnn Lee;ja\nJo Hill;nein\nBen Roy;", [("names-removed", 3)]),
        ("Name,Student ID\nAnn Lee,7\nAnn Lee,7\nBen Roy,8", [("names-repeats", 3)]),
        (
            "Ann Lee,a@example.org\nBen Roy,b@example.org\nAnn Lee,A@example.org",
            [("names-repeats", 3)],
        ),
        ("Name,Age\nAnn Lee,9\nClass 4C\nBen Roy,9", [("names-title", 3)]),
        ("Name,Age\nAnn Lee,9\n\nOwls\nAge,Name\n9,Ben Roy", [("names-title", 4)]),
        ("Name,Age\nAnn Lee,9\nBen Roy,9\n\n2. Notes\nRoom,Hall", [("names-outside-table", 5)]),
        (
            "Teachers\nName,Age\nJo Hill,40\n\nPupils\nName,Age\nAnn Lee,9\nBen Roy,9",
            [("names-title", 1), ("names-not-pupils", 3), ("names-title", 5)],
        ),
    ],
)
def test_rows_that_are_no_pupils_are_left_out_with_a_warning(text, warnings):
    assert read(text) == (TWO, warnings)


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("Surname,Age\nLee,9\nRoy,8", ("names-only-surnames", 1)),
        ("Enw\nAnn Lee\nBen Roy\nCara Fox", ("names-odd", 1)),
        ("სახელი\nAnn\nBen\nCara", ("names-odd", 1)),
        ("Name,Parent\nAnn,Jo\nAnn,Al\nBen,Di\nBen,Ed", ("names-same", 3)),
    ],
)
def test_what_cannot_be_told_gets_a_warning(text, warning):
    assert read(text)[1] == [warning]


@pytest.mark.parametrize("make", [xlsx, xls, ods])
def test_a_workbook_gives_its_sheet_of_names_and_tells_how_to_get_another(make):
    content = make(
        {
            "About": [["Exported", 2026]],
            "4A": [["No", "Name"], [1, "Ann Lee"], [2, None], [3, " Ben Roy"]],
            "4B": [["Name", "Nickname"], ["Cara Fox", "Caz"]],
        }
    )
    found = read_names(content, "school")
    empty, others = found.messages
    assert [pupil.name for pupil in found.pupils] == TWO
    assert (empty.line, empty.text[:11]) == (3, "sheet “4A”:")
    assert "not from About, 4B" in others.text
    assert read(content, "4b:") == (["Cara Fox"], [("not-read", 1)])
    assert read(content, "4B:Nickname") == (["Caz"], [])
    assert "About, 4A, 4B" in refusal(content, "4C:").text


def test_hidden_sheets_and_filtered_rows_get_no_sheets():
    book = openpyxl.Workbook()
    book.active.append(["Name"])
    book.active.sheet_state = "hidden"
    sheet = book.active = book.create_sheet("4A")
    for name in ("Ann Lee", "Jo Hill", "Ben Roy"):
        sheet.append([name])
    sheet.row_dimensions[2].hidden = True
    assert read(saved(book)) == (TWO, [("names-other-sheets", None), ("not-read", None)])


def test_a_damaged_workbook_is_named_for_what_it_is():
    assert refusal(xlsx({"A": [["Ann"]]})[:-200]).code == "workbook-damaged"
