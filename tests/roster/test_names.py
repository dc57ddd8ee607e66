import pytest
from hypothesis import given
from hypothesis import strategies as st

from sc_print.messages import OptionError
from tests.roster.reading import read, refusal

THREE = ["Ann Lee", "Ben Roy", "Cara Fox"]
CZECH = ["Jiří Dvořák", "Anna Nováková", "Eliška Němcová", "Tomáš Žák", "Šárka Čechová"]
WESTERN = ["José Muñoz", "Zoë Müller", "Søren Lund", "François Léger", "Niccolò Rè"]


@pytest.mark.parametrize(
    "text",
    [
        "Ann Lee\nBen Roy\nCara Fox",
        "\n Ann  Lee \r\n\r\nBen\u00a0Roy\r\n\r\nCara Fox\r\n\r\n\x1a",
        "Ann Lee\rBen Roy\rCara Fox\r",
        "Ann Lee,\nBen Roy,\nCara Fox",
        "Ann Lee;\nBen Roy\nCara Fox",
        "1. Ann Lee\n2. Ben Roy\n3. Cara Fox",
        "• Ann Lee\n• Ben Roy\n• Cara Fox",
        "Name\nAnn Lee\nBen Roy\nCara Fox",
        "Žák\nAnn Lee\nBen Roy\nCara Fox",
        "Pupils\nName\nAnn Lee\nBen Roy\nName\nCara Fox",
        '"Student\'s name"\n"Ann Lee"\n"Ben Roy"\n"Cara Fox"',
        "1;Ann Lee;4B;F\n2;Ben Roy;4B;M\n3;Cara Fox;4B;F",
        "Ann Lee,ann@example.org\nBen Roy,ben@example.org\nCara Fox,cara@example.org",
        "First name,Last name\nAnn,Lee\nBen,Roy\nCara,Fox",
        "lastName\tfirstName\nLee\tAnn\nRoy\tBen\nFox\tCara",
        "Name;Vorname\nLee;Ann\nRoy;Ben\nFox;Cara",
        "Poř. č.;Příjmení;Jméno;Známka\n1.;Lee;Ann;1,5\n2.;Roy;Ben;2,0\n3.;Fox;Cara;1,25",
        "Třída 4.B;;\n;;\nČ.;Jméno a příjmení;Třída\n1;Ann Lee;4.B\n;;\n2;Ben Roy;\n3;Cara Fox;",
        "Class 4B\nTeacher:,Mrs Hill\n\nName,Age\nAnn Lee,9\nBen Roy,9\nCara Fox,8",
        "sep=;\nName;Note\nAnn Lee;a, b\nBen Roy;c, d\nCara Fox;",
        "Parent name,Pupil name\nJo Lee,Ann Lee\nAl Roy,Ben Roy\nDi Fox,Cara Fox",
        "Pupil,Name\n101,Ann Lee\n102,Ben Roy\n103,Cara Fox",
        "Name,Role\nAnn Lee,Student\nBen Roy,Student\nCara Fox,Student",
        "Ann Lee,Student\nBen Roy,Student\nCara Fox,Student",
        'Name,Note\nAnn Lee,"two\nlines"\nBen Roy,\nCara Fox,"say ""hi"""',
        "| Name | Age |\n|---|---|\n| Ann Lee | 9 |\n| Ben Roy | 9 |\n| Cara Fox | 8 |",
    ],
)
def test_lists_that_are_read_without_a_word(text):
    assert read(text) == (THREE, [])


@pytest.mark.parametrize(
    ("text", "warnings"),
    [
        ("Class 4B\nAnn Lee\nBen Roy\nCara Fox", [("names-title", 1)]),
        ("Sunflowers,\n1,Ann Lee\n2,Ben Roy\n3,Cara Fox", [("names-title", 1)]),
        ("Sunflowers\nName\nAnn Lee\nBen Roy\nCara Fox", [("names-title", 1)]),
        ("Name\nAnn Lee\nBen Roy\nCara Fox\nTotal: 3", [("names-title", 5)]),
        ("Ann,Lee\nBen,Roy\nCara,Fox", [("names-column-guessed", 1)]),
        ("Who,Age\nAnn Lee,9\nBen Roy,9\nCara Fox,8", [("names-column-guessed", 2)]),
        ("No,Name\n1,Ann Lee\n2,\n3,Ben Roy\n4,Cara Fox", [("names-row-empty", 3)]),
        ("Ann Lee, Ben Roy, Cara Fox", [("names-in-one-row", 1)]),
    ],
)
def test_a_guess_or_a_line_left_out_is_reported(text, warnings):
    assert read(text) == (THREE, warnings)


@pytest.mark.parametrize(
    "names",
    [
        ["Ann Lee", "Ann Lee", "Ben Roy", "Ann Lee"],
        ["Christian", "Ann", "Žák", "Page"],
        ["Ann"],
        ["Mark", "Ann", "Ben"],
        ["No", "Ann", "Ben"],
        [f"Pupil {number}" for number in range(1, 2001)],
        ["Student A", "Student B", "Student C"],
        ["Jan Novák 1", "Jan Novák 2", "Eva Malá"],
        ["Martin King, Jr.", "Ann Lee", "Ben Roy"],
        ['"Bud" Smith', '"Ann', "Ben O'Neil", "<b>Cara</b>"],
        ["李明", "Δανάη", "Олена"],
    ],
)
def test_no_pupil_is_lost_or_changed(names):
    assert read("\n".join(names))[0] == names


def test_a_row_that_is_wider_than_the_header_is_pointed_out():
    assert ("names-odd", 2) in read("Name,Age\nLee, Ann,9\nBen,9")[1]


def test_a_surname_that_is_also_a_heading_is_a_pupil():
    assert read("Žák;Jan\nMalá;Eva\nSova;Petr")[0] == ["Žák Jan", "Malá Eva", "Sova Petr"]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("\nSunflowers\n\nAnn\nBen\nCara", "names-odd"),
        ("Ann\nClass 4C\nBen", "names-odd"),
        ("Ann\nBen;Cara\nDev\nEve", "names-odd"),
        ("Ann\nJi?í\nBen", "names-damaged"),
        ("Ann\nNovÃ¡k\nBen", "names-damaged"),
    ],
)
def test_a_doubtful_name_gets_a_sheet_and_a_warning(text, code):
    assert read(text)[1] == [(code, 2)]


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        *((CZECH, e) for e in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")),
        (CZECH, "cp1250"),
        (["José Muñoz", "María Peña", "Álvaro Núñez", "Lucía Gómez"], "cp1252"),
        (["Hélène Dupont", "Léa Martin", "Chloé Lefèvre", "Maël Girard"], "cp1252"),
        (WESTERN, "mac-roman"),
        (["Иван Петров", "Ольга Смирнова", "Юлия Щербак"], "cp1251"),
    ],
)
def test_excels_encodings(names, encoding):
    assert read("\r\n".join(["Name", *names]).encode(encoding))[0] == names


def test_a_code_page_is_told_of():
    assert read("\n".join(CZECH).encode("cp1250")) == (CZECH, [("code-page", 2)])


@pytest.mark.parametrize(
    "text",
    [
        "Ann Lee,Jo Lee\nBen Roy,Al Roy\nCara Fox,Di Fox",
        "Ann,Lee,York\nBen,Roy,Bath\nCara,Fox,Hull",
        "Name,Name\nAnn,Jo\nBen,Al",
        "Age\n9\n8",
        "Red team,Blue team\nAnn,Ben\nCara,Dev",
    ],
)
def test_an_unclear_column_points_to_the_option(text):
    message = refusal(text)
    assert message.code == "names-column-unclear"
    assert "--column" in message.text


@pytest.mark.parametrize(
    ("column", "names"),
    [
        ("Přezdívka", ["Annie", "Benji"]),
        (" prezdivka ", ["Annie", "Benji"]),
        ("3", ["Annie", "Benji"]),
        ("c", ["Annie", "Benji"]),
        ("Příjmení,Jméno", ["Lee Ann", "Roy Ben"]),
        ("3, 2", ["Annie Lee", "Benji Roy"]),
    ],
)
def test_a_column_can_be_chosen(column, names):
    text = "Třída 4.B\nJméno;Příjmení;Přezdívka\nAnn;Lee;Annie\nBen;Roy;Benji"
    assert read(text, column) == (names, [])


def test_a_column_that_is_not_there_lists_those_that_are():
    assert "1 (Name), 2 (Age)" in refusal("Name,Age\nAnn,9", "Nmae").text


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (b"", "no-names"),
        (b"Name,Age\n,\n", "no-names"),
        (b"%PDF-1.7", "names-not-text"),
        (bytes(range(1, 256)), "names-not-text"),
        (b"Ann\n" * 40 + b"B\x1bn", "control-character"),
        (b"Ann\n" + b"x" * 201, "names-too-long"),
        (b"a," * 300_000, "names-too-wordy"),
        (b"Ann\n" * 2001, "too-many-pupils"),
        (b"Ann\n" * 2_000_000, "names-too-large"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_list_is_refused(content, code):
    assert refusal(content).code == code


_BITS = st.sampled_from([*',;\t"\n\n ', "Name", "Ann", "Žák", "1", "Class 4", "sep=", "---"])


@given(st.binary() | st.lists(_BITS).map("".join), st.sampled_from([None, "2", "Name", ""]))
def test_any_file_gives_names_or_a_message(content, column):
    try:
        names, _ = read(content, column)
    except OptionError as refused:
        assert refused.messages[0].file == "list.csv"
    else:
        assert names and all(names)


def test_boys_and_girls_side_by_side_are_all_pupils():
    assert read("Boys,Girls\nBen,Ann\nTom,Cara\nJim,") == (["Ben", "Tom", "Jim", "Ann", "Cara"], [])


def test_a_heading_may_have_a_note_in_brackets():
    assert read("First Name [Required],Last Name [Required]\nAnn,Lee\nBen,Roy")[0] == THREE[:2]


def test_a_registers_footer_gets_no_sheets():
    rows = (
        "Příjmení;Jméno\nLee;Ann\nRoy;Ben\nFox;Cara\n;\nTřídní učitelka;Eva Nová\nVytištěno 1. 9.;"
    )
    assert read(rows) == (THREE, [("names-title", 6), ("names-title", 7)])
