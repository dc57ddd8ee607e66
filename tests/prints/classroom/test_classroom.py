import json
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from sc_print.deck.model import cards
from sc_print.deck.reader import load_deck, read_deck
from sc_print.game.grid import Grid
from sc_print.jobs.classroom import JOB
from sc_print.jobs.job import Request
from sc_print.messages import DeckError
from sc_print.options.files import Upload
from sc_print.options.teaching import ClassroomOptions
from sc_print.output.contents import pdf_bytes
from tests.prints.worksheets import oracle
from tests.support.fonts import install_only
from tests.support.pdf import Raster, letters, page_sizes, page_texts

AWKWARD = """
name: A deck with a very long name that goes on and on, <b>past</b> the edge of any page at all
notes: Corners count double.
board: 12x5
rules: {rotate: no, flip: no}
pieces:
  - {name: The longest one, shape: XXXXXXXXXXXX}
  - {shape: XX/X., count: 50}
"""


def lesson(deck="classic", names=None, **options):
    deck = read_deck(deck, "deck.yaml") if "pieces" in deck else load_deck(deck)
    made = JOB.make(
        Request(ClassroomOptions(**{"seed": 7, "paper": "a4", "names": names, **options}), deck)
    )
    return deck, made, made.fields


def items(printout, file):
    return [item for page in printout.documents[file].pages for item in page.contents]


def test_the_command_writes_a_sheet_for_each_name(run):
    text = "Jméno;Příjmení\nJiří;Dvořák\nAnna;Malá\nAnna;Malá\n"
    Path("4B.csv").write_bytes(text.encode("cp1250"))
    answer = json.loads(run("classroom", "junior", "--names", "4B.csv", "--json").stdout)
    assert [Path(file["path"]) for file in answer["files"]] == [
        Path("output/junior", f"{name}.pdf") for name in ("class-sheets", "slides", "teacher")
    ]
    sheets = answer["files"][0]
    assert [item["name"] for item in sheets["items"]] == ["Jiří Dvořák", "Anna Malá", "Anna Malá"]
    printed = " ".join(page_texts(sheets["path"]))
    assert (printed.count("Jiří Dvořák"), printed.count("Anna Malá")) == (1, 2)
    assert [message["code"] for message in answer["messages"]] == ["code-page"]


def test_the_seed_that_is_shown_gives_the_same_files(run):
    seed = run("classroom", "junior", "-o", "a").stdout.split()[-1].rstrip(".")
    assert f"--seed {seed}" in page_texts("a/teacher.pdf")[0]
    run("classroom", "junior", "-o", "b", "--seed", seed)
    for file in Path("a").iterdir():
        assert file.read_bytes() == Path("b", file.name).read_bytes()


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        ("--pupils 3 --names list.txt", 2, "only one"),
        ("--column Name", 1, "--names"),
        ("--names missing.csv", 1, "missing.csv: error"),
        ("--names .", 1, "cannot be read"),
        ("--pupils 2001", 2, "2,000"),
    ],
)
def test_a_wrong_request_writes_nothing(run, arguments, status, words):
    result = run("classroom", *arguments.split())
    assert result.exit_code == status
    assert words in result.stderr
    assert not list(Path().iterdir())


def test_a_name_that_cannot_be_printed_leaves_its_line_free(monkeypatch):
    install_only(monkeypatch)
    _, printout, _ = lesson("junior", Upload("list.txt", "Ann\n李明".encode()))
    assert [(m.file, m.line) for m in printout.messages] == [("list.txt", 2)]
    [text] = page_texts(pdf_bytes(printout.documents["class-sheets.pdf"]))
    assert "Ann" in text and "?" not in text


def test_starters_cover_the_centre_and_differ_from_the_next_twelve():
    deck, printout, _ = lesson(pupils=40)
    sheets = items(printout, "class-sheets.pdf")
    starts = [{tuple(square) for square in sheet["starter"]} for sheet in sheets]
    shapes = [min(oracle.images(oracle.drawing_of(start))) for start in starts]
    assert len(set(map(frozenset, starts))) == 40
    assert all((4, 4) in start for start in starts)
    for first in range(28):
        assert set(shapes[first : first + 13]) == {
            min(oracle.images(str(starter.shape))) for starter in deck.starters
        }


def test_a_lone_starter_lies_differently_and_keeps_to_the_rules():
    _, printout, _ = lesson("rules: {rotate: no, flip: no}\npieces: [X, XX]\nstarters: [XXX/X..]")
    starts = [sheet["starter"] for sheet in items(printout, "class-sheets.pdf")]
    assert {oracle.drawing_of(start) for start in starts} == {"XXX/X.."}
    assert len({str(start) for start in starts[:4]}) == 4


def test_the_slides_deal_the_deck_and_keep_the_offer_beside_a_second_chance():
    deck, printout, fields = lesson()
    document, rounds = printout.documents["slides.pdf"], fields["rounds"]
    pdf, whole = pdf_bytes(document), Counter(str(card.shape) for card in cards(deck.pieces))
    [(width, height)] = set(page_sizes(pdf))
    assert width / height == pytest.approx(16 / 9, abs=0.001)
    expected = []
    for round in rounds:
        assert round["chance"] not in round["offer"]
        expected += [round["offer"], [*round["offer"], round["chance"]]][
            : 1 + round["chance_shown"]
        ]
    assert [[item["shape"] for item in page.contents] for page in document.pages[2:-2]] == expected
    assert Counter(shape for round in rounds for shape in round["offer"]) == whole
    assert Counter(round["chance"] for round in rounds) <= whole
    texts = page_texts(pdf)
    assert "How to play" in texts[0] and "House rules" in texts[1] and "How to score" in texts[-2]
    for number in (3, 4, len(texts) - 2):
        for item in document.pages[number - 1].contents:
            rows, columns = oracle.array(item["shape"]).shape
            assert Raster(pdf, number, 2).shape(item["grid"], columns, rows) == item["shape"]
            assert item["grid"][2] > 16


@pytest.mark.parametrize("name", ["classic", "junior", "island"])
def test_the_experts_game_is_legal_and_its_score_is_printed(name):
    deck, printout, fields = lesson(name, sheets_per_page=1)
    expert = fields["expert"]
    free = set(deck.board.shape) - set(expert["starter"])
    moves = {move["round"]: move for move in expert["moves"]}

    def fits(shape):
        drawings = [sorted(oracle.squares(image)) for image in oracle.images(shape)]
        return any(
            all((r + r0, c + c0 - cells[0][1]) in free for r, c in cells)
            for cells in drawings
            for r0, c0 in free
        )

    for number, round in enumerate(fields["rounds"], 1):
        allowed = list(filter(fits, round["offer"])) or list(filter(fits, [round["chance"]]))
        assert (number in moves) == bool(allowed)
        if move := moves.get(number):
            assert move["shape"] in allowed
            assert oracle.drawing_of(move["squares"]) in oracle.images(move["shape"])
            assert set(move["squares"]) <= free
            free -= set(move["squares"])
    assert expert["empty"] == len(free)
    [text] = page_texts(pdf_bytes(printout.documents["teacher.pdf"]))
    assert f"Score to {'beat' if free else 'match'}: {len(free)}" in text
    for heading in ("The lesson in", "House rules", "order of the cards", "Questions to discuss"):
        assert heading in text


@pytest.mark.parametrize(
    "options",
    [{"paper": "letter", "lang": "cs", "margin": 15}, {"paper": "148x210mm", "margin": 6.35}],
)
def test_an_awkward_deck_stays_legible_and_out_of_the_margin(options):
    _, printout, fields = lesson(AWKWARD, pupils=1, sheets_per_page=1, ink="grey", **options)
    assert len(fields["rounds"]) == 25
    assert items(printout, "class-sheets.pdf")[0]["starter"] == []
    for document in printout.documents.values():
        pdf = pdf_bytes(document)
        for page, (width, height) in enumerate(page_sizes(pdf)[:3], 1):
            left, top, right, bottom = Raster(pdf, page, 4).inked()
            margin = 6.35 if document.pages[0].width > 300 else options["margin"]
            assert min(left, top, width - right, height - bottom) >= margin - 0.25
            assert min(letter[1] for letter in letters(pdf, page)) >= 5.99
    assert "Corners count double." in page_texts(pdf_bytes(printout.documents["slides.pdf"]))[1]


def test_a_deck_without_flips_says_so():
    _, printout, _ = lesson(AWKWARD, pupils=1)
    for file in ("class-sheets.pdf", "slides.pdf"):
        assert "may not turn" in page_texts(pdf_bytes(printout.documents[file]))[0]


def test_decks_that_are_too_small_or_too_large_for_slides():
    with pytest.raises(DeckError, match="shows 2 cards"):
        lesson("pieces: [XX]")
    _, printout, fields = lesson("pieces: [{shape: XX, count: 5000}]", pupils=1)
    assert len(fields["rounds"]) == 100
    assert "class-part-of-deck" in [message.code for message in printout.messages]


@pytest.mark.parametrize(("given", "hint"), [("30", "--pupils 30"), ("4b.csv", "--names")])
def test_a_class_given_in_the_decks_place_is_pointed_to_its_option(run, given, hint):
    Path("4b.csv").write_text("Ann\nBen\n")
    result = run("classroom", given)
    assert (result.exit_code, hint in result.stderr) == (1, True)


def test_squares_too_small_for_a_child_get_a_warning():
    made = JOB.make(Request(ClassroomOptions(pupils=6, sheets_per_page=6)))
    assert [message.code for message in made.messages] == ["small-sheet-squares"]


@pytest.mark.parametrize(("name", "seed"), [("classic", 1), ("junior", 2), ("island", 3)])
def test_second_chances_start_late_but_before_any_random_player_is_stuck(name, seed):
    deck, printout, fields = lesson(name, seed=seed, pupils=60, sheets_per_page=1)
    grid, random = Grid(deck.board, deck.rules), Random(seed)
    shapes = {str(piece.shape): piece.shape for piece in deck.pieces}
    assert not any(round["chance_shown"] for round in fields["rounds"][:2])
    for sheet in items(printout, "class-sheets.pdf"):
        assert not sheet["turn"]
        empty = grid.whole ^ grid.mask(sheet["starter"])
        for round in fields["rounds"]:
            moves = [move for shape in round["offer"] for move in grid.moves(empty, shapes[shape])]
            assert moves or round["chance_shown"] or not empty
            empty ^= random.choice(moves or [0])


def test_a_pupils_sheet_depends_on_no_other_row():
    def sheets(rows):
        printout = lesson(
            "junior", Upload("c.csv", "\n".join(["Name,Large print", *rows]).encode())
        )[1]
        return {
            i["name"]: (i["starter"], i["grid"][2]) for i in items(printout, "class-sheets.pdf")
        }

    rows = [f"Sample {letter}{letter.lower()},{'yes' * (letter in 'CF')}" for letter in "ABCDEFGH"]
    whole, random = sheets(rows), Random(1)
    assert len({str(sheet) for sheet in whole.values()}) > 5
    for count in (2, 5, 8):
        changed = sheets(["Sample New,yes", *random.sample(rows, count)])
        del changed["Sample New"]
        assert len(changed) == count and changed.items() <= whole.items()


@pytest.mark.parametrize("lang", ["en", "cs", "de", "es", "fr", "it", "pl", "uk"])
def test_large_print_has_a_page_to_itself_with_every_rule_at_18_points(lang):
    names = Upload("c.csv", b"Name,Large print\nAnn Sample,\nBen Sample,yes\nCy Sample,")
    _, printout, _ = lesson("junior", names, lang=lang, paper="letter", rounds=1)
    document = printout.documents["class-sheets.pdf"]
    usual, [large] = (page.contents for page in document.pages)
    assert large["name"] == "Ben Sample" and large["grid"][2] > usual[0]["grid"][2]
    pdf = pdf_bytes(document)
    assert min(letter[1] for letter in letters(pdf, 2)) >= 17.9
    shared, own = page_texts(pdf)
    assert own.count(".") >= 5 and "sc-print" not in shared + own


def test_the_option_gives_everyone_large_print():
    _, printout, _ = lesson("junior", pupils=3, large_print=True, rounds=1)
    assert len(printout.documents["class-sheets.pdf"].pages) == 3
    assert "--large-print" in page_texts(pdf_bytes(printout.documents["teacher.pdf"]))[0]


def test_the_summary_has_the_lists_last_name_though_large_print_comes_last(run):
    Path("class.csv").write_text("Name,Large print\nAda Sample,\nBen Sample,yes\nCy Sample,\n")
    said = run("classroom", "--names", "class.csv", "--rounds", 2).stdout
    assert "from Ada Sample to Cy Sample" in said
