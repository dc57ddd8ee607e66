import json
import re
from base64 import b64decode
from io import BytesIO
from pathlib import Path

import pytest
from openpyxl import Workbook

from sc_print.roster.reader import load_names
from sc_print.roster.writer import pupil_row
from tests.studio.talking import codes
from tests.support.fonts import install_only
from tests.support.pdf import page_texts

ROWS = [
    ["Name", "Pet", "Level", "Language", "Large print"],
    ["Žofie Šťastná", "Rex", 2, "Czech", ""],
    ["Ben Roy", "Tom", "B2", "", "x"],
    ["Cara Lee", "Flo", 3, "", ""],
]


@pytest.fixture
def workbook(tmp_path):
    book = Workbook()
    for row in ROWS:
        book.active.append(row)
    book.save(content := BytesIO())
    (tmp_path / "4 b.xlsx").write_bytes(content.getvalue())
    return tmp_path / "4 b.xlsx"


def opened(page, path, column=""):
    """The table as the page has it once the file is opened."""
    query = {"name": path.name, "column": column}
    read = page.fetch("class/read", query_string=query, data=path.read_bytes()).json
    return {"pupils": read["pupils"], "file": path.name, "saved": True, "column": column or None}


def preview(page, name, table, **options):
    sent = {"deck": page.deck, "options": options, "class": table, **page.where()}
    return page.ask(f"preview/{name}", **sent)


def downloads(page, answer):
    return {d["name"]: page.pdf(answer, d["name"]) for d in answer["documents"]}


def written():
    return {path.name: path.read_bytes() for path in Path("out").glob("*.pdf")}


@pytest.mark.parametrize(
    ("name", "options", "command"),
    [
        ("classroom", {"rounds": "5", "pupils": "9"}, "classroom junior --rounds 5"),
        ("enlarge", {"two_sided": True}, "handout enlarge --two-sided"),
        ("nets", {"cell": "15", "title": "Boxes"}, "handout nets --cell 15 --title Boxes"),
        ("plan-first-shapes", {"versions": "2"}, "lessons first-shapes --versions 2"),
        ("transform", {"moves": ["reflect"]}, "handout transform --moves reflect"),
        ("symmetry", {"deck": "classic"}, "handout symmetry --deck classic"),
        ("area-perimeter", {"deck": "."}, "handout area-perimeter --deck junior"),
    ],
)
def test_an_opened_list_gives_the_very_files_of_the_command(
    studio, run, workbook, name, options, command
):
    page = studio("junior")
    answer = preview(page, name, opened(page, workbook, "Pet"), seed="7", **options)
    run(*command.split(), "--names", workbook, "--column", "Pet", "--seed", 7, "-o", "out")
    assert downloads(page, answer) == written()


def test_a_command_names_the_list_only_while_a_file_has_its_pupils(studio, workbook):
    page = studio("junior")
    table = opened(page, workbook)
    for saved, words in ((True, '--names "4 b.xlsx" --seed'), (False, "--pupils 3 --seed")):
        answer = preview(page, "classroom", table | {"saved": saved})
        assert words in page_texts(page.pdf(answer, "teacher.pdf"))[-1]


def test_a_worksheet_names_the_deck_only_while_a_file_has_it(studio, run, deck_file):
    page = studio(deck_file.name)
    answer = preview(page, "symmetry", None, deck=".", seed="7")
    run("handout", "symmetry", "--deck", deck_file.name, "--seed", 7, "-o", "out")
    assert downloads(page, answer) == written()
    page.draw("XXXX")
    answer = preview(page, "symmetry", None, deck=".", seed="7")
    text = " ".join(page_texts(page.pdf(answer, "symmetry-level-1.pdf")))
    assert "Seed 7" in text and "sc-print handout" not in text


@pytest.mark.parametrize("deck", ["junior", "."])
def test_shapes_that_are_left_out_are_named_without_the_path_of_a_bundled_deck(studio, deck):
    for kind in ("transform", "nets"):
        answer = preview(studio("junior"), kind, None, deck=deck)
        assert "shapes-left-out" in codes(answer)
        assert {message["file"] for message in answer["messages"]} == {None}


def test_a_deck_is_never_a_path_from_the_page(studio, deck_file):
    sent = {"options": {"deck": deck_file.name}}
    assert studio().fetch("preview/symmetry", json=sent).status_code == 400


@pytest.mark.parametrize("language", ["en", "cs"])
def test_the_download_reads_back_as_the_table(studio, language):
    names = ["=A1+B1", "Novak, Ada", 'Jo "JJ"; Li', "Name", "ليلى", "李明", "आरव", "7", "7"]
    pupils = [
        {
            "name": name,
            "level": n % 4 or None,
            "language": [None, "cs"][n % 2],
            "large_print": n > 5,
        }
        for n, name in enumerate(names)
    ]
    table = {"pupils": [*pupils, {"name": " "}], "file": "4b.xlsx"}
    sent = studio().ask(f"class/csv?lang={language}", **table)
    Path(sent["name"]).write_bytes(b64decode(sent["content"]))
    assert list(map(pupil_row, load_names(Path("4b.csv")).pupils)) == pupils


def test_a_pupils_own_catalogue_is_an_added_file(studio, run):
    page = studio()
    words = json.loads(b64decode(page.ask("class/catalogue")["content"]))
    Path("eo.json").write_text(json.dumps(words | {"handout.word.same-shape": "kongruaj"}))
    added = page.fetch("added?name=eo.json", data=Path("eo.json").read_bytes()).json["added"]
    assert page.ask("class/catalogue", **added) == {"messages": []}
    table = {"pupils": [{"name": "Ada", "language": "eo.json"}], "catalogues": [added]}
    answer = preview(page, "symmetry", table, seed="7")
    Path("class.csv").write_bytes(b64decode(page.ask("class/csv", **table)["content"]))
    run("handout", "symmetry", "--names", "class.csv", "--seed", 7, "-o", "out")
    assert downloads(page, answer) == written()
    assert "kongruaj" in " ".join(page_texts(written()["symmetry-level-1.pdf"]))
    # The file is on disk too, but the page cannot have it read.
    without = preview(page, "symmetry", table | {"catalogues": []})
    assert codes(without) == ["names-bad-language"]


@pytest.mark.parametrize("command", ["classroom junior", "handout nets", "lessons first-shapes"])
def test_pupils_whose_names_no_font_has_get_their_numbers(run, tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    Path("names.txt").write_text("Ada\n\U00013000\U00013001\n\U00013002\U00013003\n", "utf-8")
    install_only(monkeypatch)
    result = run(*command.split(), "--names", "names.txt", "-o", "out", "--json")
    first = Path(json.loads(result.stdout)["files"][0]["path"])
    text = " ".join(page_texts(first.read_bytes()))
    assert "Ada" in text and len(set(re.findall(r"Pupil \d+", text))) == 2
