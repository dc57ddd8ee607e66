"""No command writes over an input, a person's own file, or, silently, another deck's files."""

import json
import os
import shutil
import zipfile
from pathlib import Path

import font_source_sans_pro
import pytest
from PIL import Image
from pypdf import PdfReader, PdfWriter
from reportlab.pdfgen.canvas import Canvas

import sc_print

FONT = font_source_sans_pro.font_files_ttf["SourceSansProBlack"]
PLAYTEST = ["playtest", "junior", "--games", 20]


@pytest.mark.parametrize(
    ("name", "content", "command"),
    [
        ("other.json", b'{"pieces": ["XX"]}', [*PLAYTEST, "--log", "other.json"]),
        ("class.csv", b"Name\nSample One", [*PLAYTEST, "--report", "class.csv"]),
        ("games.jsonl", b'{"starts":[]}', [*PLAYTEST, "--report", "games.jsonl"]),
        ("out/kit.pdf", b"my notes", ["build", "junior", "-o", "out"]),
        ("out/piece-back.svg", b"\x89PNG", ["export", "svg", "junior", "-o", "out"]),
        ("out/tabletop-simulator.json", b"[]", ["export", "tts", "--dpi", 20, "-o", "out"]),
        ("photo.jpg", b"\xff\xd8\xff\xe0\0", ["generate", "-o", "photo.jpg", "--force"]),
        ("class.csv", b"Name\nSample One", ["shapes", 3, "-o", "class.csv", "--force"]),
    ],
)
def test_another_kind_of_file_is_left_as_it_is(run, name, content, command):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_bytes(content)
    refused = run(*command)
    assert refused.exit_code == 1
    assert "was left as it is" in refused.stderr
    assert [path.read_bytes() for path in Path().rglob("*") if path.is_file()] == [content]


@pytest.mark.parametrize("other_name", ["my.ttf", "linked.pdf"])
def test_an_input_is_never_written_over(run, other_name):
    shutil.copy(FONT, "my.ttf")
    os.link("my.ttf", "linked.pdf")
    refused = run(*PLAYTEST, "--font", "my.ttf", "--report", other_name)
    assert (refused.exit_code, "was left as it is" in refused.stderr) == (1, True)
    assert Path("my.ttf").read_bytes() == Path(FONT).read_bytes()


def test_an_input_of_the_kind_that_is_written_is_safe_too(run):
    Image.new("RGB", (400, 400), "teal").save(picture := Path("piece-back.png"))
    content = picture.read_bytes()
    Path("deck.yaml").write_text("theme: {back: piece-back.png}\npieces: [XX, XXX]")
    refused = run("export", "png", "deck.yaml", "--dpi", 20, "-o", ".")
    assert (refused.exit_code, "that this command reads" in refused.stderr) == (1, True)
    assert picture.read_bytes() == content


@pytest.mark.parametrize(
    "command",
    [
        [*PLAYTEST, "--log", "games.json", "--report", "report.pdf"],
        ["export", "tts", "junior", "--dpi", 20],
        ["export", "svg", "junior"],
    ],
)
def test_a_command_replaces_its_own_files(run, command):
    assert [run(*command, "--strict").exit_code for _ in range(2)] == [0, 0]


def test_replacing_the_files_of_another_deck_of_the_same_name_is_said(run):
    for folder in "ab":
        Path(folder).mkdir()
        run("new", f"{folder}/deck.yaml", "--from", "junior")
    build = lambda deck, *more: run("build", deck, "--only", "pieces", *more)  # noqa: E731
    assert build("a/deck.yaml").stderr == build(Path("a/deck.yaml").resolve()).stderr == ""
    assert build("b/deck.yaml", "--strict").exit_code == 1
    assert "another deck, a/deck.yaml" in build("b/deck.yaml").stderr
    assert build("b/deck.yaml").stderr == build("a/deck.yaml", "-o", "a").stderr == ""


def annotate(path):
    writer = PdfWriter(path, incremental=True)
    writer.add_outline_item(title="My note", page_number=0)
    writer.write(path)


def save_again(path):
    """Keeps the names of the creator and the producer, as many editors do."""
    writer = PdfWriter(clone_from=path)
    writer.add_metadata(PdfReader(path).metadata)
    writer.pages[0].rotate(90)
    writer.write(path)


def paint(path):
    with Image.open(path) as picture:
        picture.putpixel((0, 0), (1, 2, 3))
        picture.save(path, dpi=(20, 20))


def redraw(path):
    path.write_bytes(path.read_bytes().replace(b'fill="#ffffff"', b'fill="#ff0000"'))


def add_a_note(path):
    path.write_bytes(path.read_bytes() + b"The second game was odd.\n")


def add_a_date(path):
    path.write_text(json.dumps({**json.loads(path.read_text()), "Date": "today"}, indent=2) + "\n")


ONE_CARD = ["junior", "--cards", 1, "--dpi", 20, "-o", "."]
STARTERS = ["build", "junior", "--only", "starters", "-o", "."]
NETS = ["handout", "nets", "--seed", 41, "-o", "."]
CHANGES = [
    ("starter-cards.pdf", STARTERS, annotate),
    ("nets-level-1-key.pdf", NETS, save_again),
    ("piece-back.png", ["export", "png", *ONE_CARD], paint),
    ("piece-back.svg", ["export", "svg", *ONE_CARD], redraw),
    ("tabletop-simulator.json", ["export", "tts", *ONE_CARD], add_a_date),
    ("games.jsonl", [*PLAYTEST, "--log", "games.jsonl"], add_a_note),
]


def unpack_files_of_the_first_release():
    with zipfile.ZipFile(Path(__file__).with_name("written-by-1.0.0.zip")) as archive:
        archive.extractall()


@pytest.mark.parametrize("released", [False, True])
@pytest.mark.parametrize(("name", "command", "change"), CHANGES, ids=[c[0] for c in CHANGES])
def test_our_file_is_replaced_until_another_program_changes_it(
    run, name, command, change, released
):
    if released:
        unpack_files_of_the_first_release()
        content = Path(name).read_bytes()
    assert [run(*command).exit_code for _ in range(2)] == [0, 0]
    # A released worksheet has other tasks for its seed, so that one is kept.
    assert Path("earlier").exists() == (released and "nets" in name)
    if released:
        Path(name).write_bytes(content)
    change(Path(name))
    changed = Path(name).read_bytes()
    refused = run(*command)
    assert (refused.exit_code, Path(name).read_bytes()) == (1, changed)
    assert f"{name}: error: was made or changed by another program" in refused.stderr


@pytest.mark.parametrize(
    ("name", "call"),
    [
        ("rules.pdf", lambda: sc_print.build("junior", ".")),
        ("thesis.pdf", lambda: sc_print.playtest("junior", games=20, report="thesis.pdf")),
        ("calibration.pdf", lambda: sc_print.calibrate(".")),
        ("nets-level-1.pdf", lambda: sc_print.handout("nets", ".")),
        ("slides.pdf", lambda: sc_print.classroom("junior", ".", pupils=1)),
    ],
)
def test_a_persons_own_pdf_is_left_where_it_is(run, name, call):
    canvas = Canvas(name)
    canvas.drawString(100, 100, "Made with sc-print's help")
    canvas.save()
    content = Path(name).read_bytes()
    with pytest.raises(sc_print.OptionError, match="another program"):
        call()
    assert {path.name: path.read_bytes() for path in Path().iterdir()} == {name: content}


def test_our_file_of_another_format_is_not_replaced(run):
    run(*PLAYTEST, "--log", "games")
    assert "is not the kind of file" in run(*PLAYTEST, "--report", "games").stderr


def test_a_worksheet_of_the_first_release_moves_under_its_seed(run):
    unpack_files_of_the_first_release()
    key = Path("nets-level-1-key.pdf").read_bytes()
    run("handout", "nets", "--seed", 42, "-o", ".")
    assert Path("earlier/41/nets-level-1-key.pdf").read_bytes() == key
