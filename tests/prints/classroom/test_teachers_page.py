import shlex
from dataclasses import replace
from pathlib import Path

import pytest

from sc_print.deck.reader import load_deck, read_deck
from sc_print.jobs.classroom import JOB
from sc_print.jobs.job import Request
from sc_print.options.files import Upload
from sc_print.options.teaching import ClassroomOptions
from sc_print.output.contents import pdf_bytes
from sc_print.page.model import Box
from tests.inputs.making import xlsx
from tests.prints.worksheets.reading import read_page
from tests.support.pdf import letters, page_texts

DECK = "board: 5x5\npieces: [{shape: XX, count: 5}, {shape: XX/X., count: 4}, XXXX]\n"


def made(deck=None, **options):
    options = ClassroomOptions(seed=7, paper="a4", **options)
    return JOB.make(Request(options, deck or read_deck(DECK, "deck.yaml")))


def texts(output, file):
    return [" ".join(text.split()) for text in page_texts(pdf_bytes(output.documents[file]))]


def test_a_short_game_is_the_start_of_the_whole_one():
    whole, short = made(), made(rounds=2)
    assert short.fields["rounds"] == whole.fields["rounds"][:2]
    assert (
        len(texts(short, "slides.pdf"))
        == 2 + 2 + sum(r["chance_shown"] for r in short.fields["rounds"]) + 2
    )
    drawn = sum(len(move["squares"]) for move in short.fields["expert"]["moves"])
    [page] = texts(short, "teacher.pdf")
    assert "Play the 2 rounds" in page
    assert f"Score to beat: {25 - drawn}" in page
    assert f"25 − {25 - drawn} = {drawn}" in page
    assert not short.messages


def test_more_rounds_than_the_deck_has_get_a_warning():
    output = made(rounds=9)
    assert len(output.fields["rounds"]) == 5
    assert [message.code for message in output.messages] == ["class-fewer-rounds"]


def test_the_last_slide_asks_what_only_the_teachers_page_answers():
    output = made()
    slide, [page] = texts(output, "slides.pdf")[-1], texts(output, "teacher.pdf")
    for question in ("Which gaps", "area is 25", "luck?"):
        assert question in slide and question in page
    assert "Subtract" in page and "Subtract" not in slide
    assert "starter" not in page.partition("with answers")[2]


def test_the_printed_command_makes_the_same_files(run):
    Path("our deck.yaml").write_text(DECK)
    Path("4 B.xlsx").write_bytes(xlsx({"A": [["Name"], ["Jo"]], "B": [["Name"], ["Ann"]]}))
    first = ["our deck.yaml", "--names", "4 B.xlsx", "--column", "B:", "--rounds", "3"]
    run("classroom", *first, "--lang", "cs", "-o", "a")
    command = page_texts("a/teacher.pdf")[0].partition("sc-print")[2]
    assert "'" not in command
    run(*shlex.split(command), "-o", "b")
    for name in ("class-sheets.pdf", "slides.pdf", "teacher.pdf"):
        assert Path("a", name).read_bytes() == Path("b", name).read_bytes()


def test_the_page_names_no_file_that_does_not_exist():
    [page] = texts(made(replace(read_deck(DECK, "deck.yaml"), file=None)), "teacher.pdf")
    assert page.endswith("Seed 7")
    [page] = texts(made(names=Upload("", b"Ann\nBen")), "teacher.pdf")
    assert page.endswith("deck.yaml --pupils 2 --seed 7")


def test_the_cards_that_the_expert_drew_are_the_underlined_ones():
    output = made()
    page = read_page(pdf_bytes(output.documents["teacher.pdf"]))
    underlined = []
    for mark in page.marks:
        if list(map(len, mark.strokes)) == [2] and abs(mark.box.width - 5) < 0.05:
            over = Box(mark.box.x - 3.5, mark.box.y - 16, 12, 15.5)
            underlined += [figure.shape for figure in page.within(over).figures()]
    assert underlined == [move["shape"] for move in output.fields["expert"]["moves"]] != []


def test_the_discussion_counts_what_the_expert_really_took():
    output = made(
        read_deck(
            "board: 20x20\npieces: [{shape: XX, count: 20}, {shape: XXXXX, count: 20}]", "d.yaml"
        )
    )
    rounds, moves = output.fields["rounds"], output.fields["expert"]["moves"]
    took = [m["shape"] == "XXXXX" for m in moves if len(set(rounds[m["round"] - 1]["offer"])) > 1]
    early, late = took[: len(took) // 2], took[len(took) // 2 :]
    [page] = texts(output, "teacher.pdf")
    assert f"in {sum(early)} of its first {len(early)} choices" in page
    assert f"in {sum(late)} of its last {len(late)}" in page
    assert "in this deal: 20 of 40" in page


@pytest.mark.parametrize("offer", [1, 2, 3, 4])
@pytest.mark.parametrize("chance", ["yes", "no"])
def test_all_three_files_say_only_what_is_true_of_the_decks_rules(offer, chance):
    rules = f"name: Own\nrules: {{offer: {offer}, second-chance: {chance}, rounds: 6}}\n"
    output = made(read_deck(rules + DECK.replace("count: 5", "count: 25"), "d.yaml"), rounds=9)
    assert [message.code for message in output.messages] == ["class-rules-rounds"]
    assert [len(round["offer"]) for round in output.fields["rounds"]] == [offer] * 6
    assert bool(output.fields["rounds"][0]["chance"]) == (chance == "yes")
    said = {file: " ".join(texts(output, file)) for file in output.documents}
    for text in said.values():
        assert ("second-chance" in text) == (chance == "yes") == ("chance" in text)
        assert "points" not in text
    assert ("pick one of" in said["class-sheets.pdf"]) == (offer > 1)
    assert (f"shows {offer} pieces" in said["slides.pdf"]) == (offer > 1)
    assert offer > 1 or "pick one" not in said["slides.pdf"]
    assert offer > 1 or "larger piece" not in said["slides.pdf"]


SCORED = """
scoring: {empty: -2, row: 3}
squares: {"*": {name: Stars, sign: star, points: 5}}
board: "*XXX*/XXXXX/XXOXX/XXXXX/*XXXX"
pieces: [{shape: XX, count: 3, points: -1}, {shape: XX/X., count: 4, points: 2}, XXXX]
starters: [{shape: XXX, points: 4}]
"""


def test_a_scored_game_is_played_for_points():
    output = made(read_deck(SCORED, "d.yaml"))
    expert = output.fields["expert"]
    covered = {*expert["starter"], *(s for move in expert["moves"] for s in move["squares"])}
    points = 4 + sum({"XX": -1, "XX/X.": 2, "XXXX": 0}[move["shape"]] for move in expert["moves"])
    points += 5 * len(covered & {(0, 0), (0, 4), (4, 0)}) - 2 * (25 - len(covered))
    points += 3 * sum(all((row, column) in covered for column in range(5)) for row in range(5))
    assert expert["points"] == points
    sheets, slides, page = (" ".join(texts(output, file)) for file in output.documents)
    assert f"Score to beat: {points}".replace("-", "−") in page
    assert "starter’s points: +4" in sheets and "+2" in slides and "most points wins" in slides
    assert "fewest" not in slides + page
    assert (
        "Stars: +5 points for each" in slides
        and f"{len(covered & {(0, 0), (0, 4), (4, 0)})} × 5 =" in slides
    )


def test_a_scored_game_in_large_print_adds_up_on_a_second_page():
    output = made(load_deck("treasure-garden"), pupils=1, large_print=True, rounds=1, lang="de")
    grid, points = texts(output, "class-sheets.pdf")
    assert "Punkte zusammen" in grid and "× −4" in points
    pdf = pdf_bytes(output.documents["class-sheets.pdf"])
    assert min(letter[1] for page in (1, 2) for letter in letters(pdf, page)) >= 17.9


def test_an_expansion_is_dealt_together_with_its_base():
    output = made(read_deck("extends: junior\npieces: [{shape: XXXXXXX, count: 2}]", "d.yaml"))
    offered = [shape for round in output.fields["rounds"] for shape in round["offer"]]
    assert (len(offered), offered.count("XXXXXXX")) == (34, 2)
    assert output.fields["expert"]["starter"]
