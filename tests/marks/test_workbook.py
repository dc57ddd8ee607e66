"""`marks.xlsx` as it is written, filled in, read back, and kept safe from later runs."""

import json
import shutil
import subprocess
import zipfile
from io import BytesIO
from pathlib import Path

import pytest
from openpyxl import load_workbook

import sc_print
from sc_print.jobs.friday import open_marks
from sc_print.options.files import Upload
from tests.support.pdf import page_texts

PLAN = "name: Ours\nlessons: [symmetry, area-perimeter, nets, complete]"
KINDS = ["symmetry", "area-perimeter", "nets", "complete"]
CLASS = [
    {"name": "Ada Sample", "level": 1},
    {"name": "=Ben+Sample", "level": 2},
    {"name": "Čeněk Vzorek", "level": 3, "language": "cs"},
    {"name": "Ada Sample", "level": 3},
]
BOOK = Path("week/marks.xlsx")


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    folder = tmp_path_factory.mktemp("marks")
    (plan := folder / "ours.yaml").write_text(PLAN)
    sc_print.lessons(plan, folder / "week", names=CLASS, seed=3, paper="a4")
    return folder


@pytest.fixture(autouse=True)
def week(made, run):
    shutil.copytree(made, ".", dirs_exist_ok=True)


def edit(change=lambda sheet: None, path=BOOK, **cells):
    book = load_workbook(path)
    for address, value in cells.items():
        book.worksheets[0][address] = value
    change(book.worksheets[0])
    book.save(path)


def read(path=BOOK):
    """Each row's name, level and missed questions, and the codes of the messages."""
    _, rows, sitters, messages = open_marks(path)
    found = [
        (row.name, sitter.pupil.level, "absent" if row.absent else [n + 1 for n in row.missed])
        for row, sitter in zip(rows, sitters, strict=True)
    ]
    return found, [message.code for message in messages]


def refusal(path=BOOK):
    with pytest.raises(sc_print.OptionError) as refused:
        open_marks(path)
    return refused.value.messages


def test_the_grid_has_its_headings_its_names_as_text_and_its_advice():
    assert zipfile.ZipFile(BOOK).testzip() is None
    sheet = load_workbook(BOOK).worksheets[0]
    assert [cell.value for cell in sheet[1][:5]] == ["Name", 1, 2, 3, 4]
    assert [(c.value, c.data_type) for c in sheet["A"][1:5]] == [(p["name"], "s") for p in CLASS]
    assert sheet.freeze_panes == "B2"
    assert "Absent: a" in sheet[1][-1].value


@pytest.mark.parametrize(
    ("marks", "missed"),
    [
        (["x", "X", 0, "0"], [1, 2, 3, 4]),
        (["✗", "✘", "×", "❌"], [1, 2, 3, 4]),
        (["✖\ufe0f", "☒", "û", "\u0445"], [1, 2, 3, 4]),
        ([" x\xa0", "ｘ", False, "0,0"], [1, 2, 3, 4]),
        (["✓", "✔\ufe0f", "✅", "ü"], []),
        ([1, "1.0", True, " "], []),
        (["√", "☑", None, "x"], [4]),
        (["a", None, None, None], "absent"),
        (["A", "a", "Absent", "\u0430"], "absent"),
        ([1, "a", None, 0], [2, 4]),
    ],
)
def test_marks_of_every_kind(marks, missed):
    edit(**dict(zip(["B3", "C3", "D3", "E3"], marks, strict=True)), B2=1)
    assert read()[0][1] == ("=Ben+Sample", 2, missed)


def test_any_other_mark_is_asked_about_by_its_cell():
    edit(B2="?", C3=0.5, D4="o", E5=2, B6="x")
    messages = refusal()
    assert [(m.code, m.line) for m in messages] == [
        *(("marks-unclear", line) for line in (2, 3, 4, 5)),
        ("marks-no-name", 6),
    ]
    assert "C3" in messages[1].text and "“0.5”" in messages[1].text


def test_sorted_rows_and_twins_keep_their_levels():
    def turn_round(sheet):
        rows = [[cell.value for cell in row[:7]] for row in sheet[2:5]]
        for line, row in enumerate(reversed(rows), 2):
            for column, value in enumerate(row, 1):
                sheet.cell(line, column).value = value
        sheet["A4"].data_type = "s"
        sheet.insert_rows(1)
        sheet.insert_cols(2)
        sheet["A1"], sheet["B2"], sheet["B3"] = "Class 4B", "Notes", "tired"

    edit(turn_round, B2="x", E5="x")
    twins = [("Ada Sample", 3, [4]), ("Ada Sample", 1, [1])]
    assert read() == ([twins[0], ("Čeněk Vzorek", 3, []), ("=Ben+Sample", 2, []), twins[1]], [])


def test_added_deleted_and_respelt_pupils_are_told_of():
    code = load_workbook(BOOK).worksheets[0]["G3"].value
    changes = {"A4": "Cenek Vzorek", "A6": "Dan New", "C6": "x", "A9": "Eva New", "G9": code}
    edit(lambda sheet: sheet.delete_rows(3), **changes)
    rows, codes = read()
    assert rows[1] == ("Cenek Vzorek", 3, [])
    assert rows[3:] == [("Dan New", None, [2]), ("Eva New", 2, [])]
    assert codes == ["marks-renamed", "marks-added", "marks-left-out"]
    dan = sc_print.lessons(marks=BOOK, strict=True).json()["pupils"][3]
    assert (dan["kinds"], dan["tasks"][0]["level"]) == (["area-perimeter"], 1)


def test_what_cannot_be_read_is_refused_with_its_cause():
    Path("marks.csv").write_text("Name,1,2,3,4\nAda Sample,x,,,\n")
    Path("cut.xlsx").write_bytes(BOOK.read_bytes()[:3000])
    for name in ("lost", "changed", "column", "nobody"):
        shutil.copy(BOOK, f"{name}.xlsx")
    edit(lambda sheet: sheet.parent.remove(sheet.parent["sc-print"]), "lost.xlsx")
    edit(lambda sheet: sheet.parent["sc-print"].delete_rows(2), "changed.xlsx")
    edit(lambda sheet: sheet.delete_cols(3), "column.xlsx")
    edit(lambda sheet: sheet.delete_rows(2, 4), "nobody.xlsx")
    causes = {"marks.csv": "marks-no-week", "none.xlsx": "marks-unreadable"}
    causes |= {"lost.xlsx": "marks-no-week", "changed.xlsx": "marks-no-week"}
    causes |= {"column.xlsx": "marks-no-headings", "nobody.xlsx": "marks-no-pupils"}
    causes |= {"cut.xlsx": "workbook-damaged"}
    assert {name: refusal(Path(name))[0].code for name in causes} == causes


def test_a_blank_workbook_and_a_second_grid_get_warnings():
    edit(lambda sheet: sheet.parent.copy_worksheet(sheet))
    assert read()[1] == ["marks-other-sheet", "marks-none"]


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice Calc is not installed")
@pytest.mark.parametrize("suffix", ["xlsx", "ods", "xls"])
def test_libreoffice_totals_the_marks_and_saves_them_readably(suffix, tmp_path):
    edit(B2="✗", C2=1, D2="✓", B3="a", B4=0, E4="x", D5="a", E5="✔\ufe0f")
    before = read()
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", suffix, "--outdir", "saved", BOOK]
    subprocess.run(command, check=True, capture_output=True)
    assert read(Path(f"saved/marks.{suffix}")) == before
    if suffix == "xlsx":
        sheet = load_workbook("saved/marks.xlsx", data_only=True).worksheets[0]
        assert [cell.value for cell in sheet["F"][1:5]] == [3, "absent", 2, 3]
        assert [cell.value for cell in sheet[7][1:6]] == [1, 3, 2, 2, 8]


def again(seed, names=CLASS):
    result = sc_print.lessons("ours.yaml", "week", names=names, seed=seed, paper="a4", strict=True)
    books = [file.path.name for file in result.files if file.path.suffix == ".xlsx"]
    return books, [message.code for message in result.messages if "filled" in message.code]


def test_no_run_replaces_a_filled_workbook_or_is_stopped_by_one():
    assert again(3) == (["marks.xlsx"], [])
    edit(B2="x")
    filled = BOOK.read_bytes()
    assert again(3, CLASS[::-1]) == ([], ["filled-kept"])
    assert again(4) == (["marks-2.xlsx"], ["filled-other"])
    edit(path="week/marks-2.xlsx", C2="x")
    assert again(4) == ([], ["filled-kept"])
    assert again(4, CLASS[1:]) == (["marks-3.xlsx"], ["filled-other"])
    assert BOOK.read_bytes() == filled
    for name, kind in (("marks", KINDS[0]), ("marks-2", KINDS[1])):
        assert sc_print.lessons(marks=f"week/{name}.xlsx").json()["pupils"][0]["kinds"] == [kind]


def test_a_blank_workbook_moves_to_earlier_with_its_check():
    blank = BOOK.read_bytes()
    again(4)
    assert Path("week/earlier/3/marks.xlsx").read_bytes() == blank != BOOK.read_bytes()
    assert Path("week/earlier/3/check.pdf").exists()


def test_the_command_follows_its_own_advice_and_late_marks_change_no_other_sheet(run):
    said = run("lessons", "ours.yaml", "--pupils", 3, "--seed", 1, "--two-sided").stdout
    [advice] = [line.split()[1:] for line in said.splitlines() if "--marks" in line]
    edit(path=advice[-1], A2="Zoe Sample", B2="x", D2="x", B3="a", C4=1)
    zoe, away, clear = json.loads(run(*advice, "--json").stdout)["pupils"]
    assert (zoe["name"], zoe["kinds"]) == ("Zoe Sample", [KINDS[0], KINDS[2]])
    assert [(p["kinds"], p["pages"], p["absent"]) for p in (away, clear)] == [
        ([], [], True),
        ([], [], False),
    ]
    [page] = page_texts("output/ours/follow-up/teacher.pdf")
    assert "Absent Pupil 2 (page 2)" in page and "Missed nothing Pupil 3" in page
    sheet = page_texts("output/ours/follow-up/pupils.pdf")
    edit(path=advice[-1], B3=None, C3="x")
    assert "2 with a sheet; 1 missed nothing; 0 absent" in run(*advice).stdout
    assert page_texts("output/ours/follow-up/pupils.pdf")[: len(sheet)] == sheet


def test_the_workbook_needs_no_plan_deck_list_or_catalogue(run):
    Path("deck.yaml").write_text("pieces: [XXX/X.., XXXX/X..., XXX/XX., XX/XX, XXXX/.X.., XXX]")
    Path("own.yaml").write_text("- {kind: area-perimeter, deck: deck.yaml, title: Gardens}")
    Path("own.json").write_text('{"_from": "cs", "handout.example": "Vzor_x0041_ ours"}')
    options = ["--lang", "own.json", "--paper", "letter", "--pupils", 1, "--seed", 2**63 - 1]
    run("lessons", "own.yaml", "-o", "far", *options)
    shutil.move("far/marks.xlsx", "mine.xlsx")
    for name in ("deck.yaml", "own.yaml", "own.json"):
        Path(name).unlink()
    edit(path="mine.xlsx", B2="x")
    answer = json.loads(run("lessons", "--marks", "mine.xlsx", "--level", 3, "--json").stdout)
    assert [message["code"] for message in answer["messages"]] == ["marks-options-unused"]
    assert {task["shape"].count("X") for task in answer["pupils"][0]["tasks"]} <= {3, 4, 5}
    [page] = page_texts("output/own/follow-up/pupils.pdf")
    assert "Gardens" in page and "Vzor_x0041_ ours" in page and "Jméno" in page


def test_a_week_in_a_workbook_can_name_no_file():
    book = load_workbook(BOOK)
    text = "".join(cell.value for cell in book["sc-print"]["A"])
    book["sc-print"].delete_rows(2, 100)
    book["sc-print"]["A1"] = text.replace('"lang":"en"', '"lang":"./own.json"')
    book.save(content := BytesIO())
    assert refusal(Upload("marks.xlsx", content.getvalue()))[0].code == "marks-no-week"
