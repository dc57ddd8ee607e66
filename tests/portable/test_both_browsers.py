"""The file, opened from disk in Chromium and in Firefox, prints what the command prints."""

import json
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

import sc_print
from sc_print.jobs.handout import handout_kinds
from tests.inputs.making import ods, xls, xlsx
from tests.portable.windows import chromium_window, firefox_window
from tests.studio.exported import assert_like_the_commands, sample_deck
from tests.support.fonts import font_with
from tests.support.pdf import Raster, page_texts
from tests.support.pictures import BLOCKS, camera_exif, tells_who_or_where

OPEN_LIST = "Open a list or a spreadsheet"
WITHOUT_SMALL_PIECES = """\
name: Large
board: 6
pieces:
  - {shape: XXX/X.., count: 8}
  - {shape: XX/XX, count: 8}
  - {shape: XXX/X.X, count: 6}
"""


@pytest.fixture(params=["chromium", "firefox"])
def window(request, file, tmp_path_factory):
    """The studio after its first choice, Print the game."""
    downloads = tmp_path_factory.mktemp("downloads")
    if request.param == "firefox":
        opening = firefox_window(file, downloads)
    else:
        opening = chromium_window(request.getfixturevalue("chromium"), file, downloads)
    with opening as window:
        window.press("Print the game")
        yield window


def open_deck(window, path):
    window.until("document.querySelector('header .file')?.click(); return !!named('Close')")
    window.choose_file("Open a deck file", path)
    window.expect("header .file b", path.name)


def open_class(window, path, last_name):
    window.until("(named('Enter names') ?? named('Edit the class')).click(); return true")
    window.choose_file(OPEN_LIST, path)
    window.until(
        "return [...document.querySelectorAll('input')].some((i) => i.value === values[0])",
        last_name,
    )
    window.expect("dialog", "this page cannot send anything anywhere")
    window.press("Done")


def expect_as_the_command(window, folder, names_by_label):
    for label, name in names_by_label.items():
        window.expect_preview()
        window.press(label)
        assert window.download("Download PDF", name) == Path(folder, name).read_bytes(), name


def test_the_kit_and_a_boxed_kit_with_pictures(window, run):
    run("build", "-o", "plain")
    expect_as_the_command(window, "plain", {"Whole game": "kit.pdf"})

    photo, logo = Path("IMG_1.jpg"), Path("logo.webp")
    BLOCKS.convert("RGB").resize((3000, 2100)).save(photo, exif=camera_exif(6))
    BLOCKS.resize((400, 240)).save(logo)
    window.press("Theme")
    window.choose_file("Backs: choose a picture", Path(__file__).parents[1] / "inputs/blocks.heic")
    window.expect(".theme-field .notice", "save it as a JPEG")
    Path("cut.jpg").write_bytes(photo.read_bytes()[: photo.stat().st_size // 2])
    window.choose_file("Backs: choose a picture", Path("cut.jpg"))
    window.expect(".theme-field .notice", "cut.jpg")
    for field, path in (("Backs", photo), ("Logo", logo)):
        window.choose_file(f"{field}: choose a picture", path)
        window.expect(".theme-field p.help", path.stem)
    window.expect("header .file small", "Unsaved changes")
    window.expect_pictures(".theme-cards img")
    window.press("Save")
    window.fill("Name of the file", "ours")
    Path("ours.zip").write_bytes(archive := window.download("Save", "ours.zip"))
    window.expect("header .file small", "Downloaded")
    sent = Image.open(BytesIO(sc_print.load_deck("ours.zip").theme.back.content))
    assert sent.size == (2100, 3000) and not tells_who_or_where(archive)

    window.press("Print")
    window.press("Boxed copy")
    window.fill("Card backs", "long-edge")
    Path("look.yaml").write_text(f"back: {photo}\nlogo: {logo}")
    options = "--boxed", "--backs", "long-edge", "--theme", "look.yaml"
    for ink in ("colour", "grey"):
        assert run("build", "ours.zip", *options, "--ink", ink, "-o", ink).exit_code == 0
        window.press(ink.title())
        window.expect_preview()
        window.press("Box")
        ours, theirs = window.download("Download PDF", "box.pdf"), Path(ink, "box.pdf").read_bytes()
        assert ours.count(b"/Subtype /Image") == theirs.count(b"/Subtype /Image") == 3
        assert (b"/DeviceRGB" in ours) == (ink == "colour")
        assert abs(Raster(ours, per_mm=2).pixels - Raster(theirs, per_mm=2).pixels).max() < 30


def test_a_lesson_pack_from_a_workbook_with_a_font_that_is_asked_for(window, run):
    rows = [["Name", "Level"], ["Žofie Nováková", 1], ["Ben Okafor", 2], ["李明", 3]]
    Path("class.xlsx").write_bytes(xlsx({"4B": rows}))
    font = font_with("李明", Path())
    window.press("Handouts")
    window.press("Shape week")
    for name, make in (("a.xls", xls), ("b.ods", ods)):
        Path(name).write_bytes(make({"4A": [["Name"], [f"Pupil of {name}"]]}))
        open_class(window, Path(name), f"Pupil of {name}")
    open_class(window, Path("class.xlsx"), "李明")
    window.expect(".preview .notice", "the letters of “李明”")
    window.choose_file("Add a font file", Path(font))
    window.until("return !document.querySelector('.font-request')")

    window.expect_preview()
    window.press("More options")
    seed = window.until("return named('Seed')?.value")
    run(
        "lessons",
        "shape-week",
        "--names",
        "class.xlsx",
        "--font",
        font,
        "--seed",
        seed,
        "-o",
        "out",
    )
    assert "李明" in "".join(page_texts(Path("out/pupils.pdf").read_bytes()))
    files = {
        "Pupils’ sheets": "pupils.pdf",
        "Notes and keys": "teacher.pdf",
        "Slides": "slides.pdf",
        "Check": "check.pdf",
    }
    expect_as_the_command(window, "out", files)

    window.press("Print some again")
    window.press("Ben Okafor")
    window.until("return named('Class key')")
    window.press("Pupils’ sheets")
    run("lessons", "shape-week", "--pupil", "Ben", "--font", font, "-o", "out")
    again = window.download("Download PDF", "reprint-pupils.pdf")
    assert page_texts(again) == page_texts("out/reprint/pupils.pdf")


def test_marks_are_clicked_in_and_followed_up_as_the_command_does(window, run):
    window.press("Handouts")
    window.press("Shape week")
    window.expect_preview()
    window.press("Enter the check’s marks")
    window.press("Pupil 2, question 3: wrong")
    window.press("Done")
    Path("marks.xlsx").write_bytes(window.download("Download marks.xlsx", "marks.xlsx"))
    run("lessons", "--marks", "marks.xlsx", "-o", "out")
    window.choose_file("Open a filled workbook", Path("marks.xlsx"))
    window.expect(".panel select", "marks.xlsx")
    window.expect_preview()
    window.press("Pupils’ sheets")
    pdf = window.download("Download PDF", "follow-up-pupils.pdf")
    assert pdf == Path("out/follow-up/pupils.pdf").read_bytes()


def test_every_view_and_handout_opens(window):
    window.expect_preview()
    marks = {"Deck": ".piece-list .outline", "Theme": ".theme-cards", "Print": ".preview"}
    marks |= {"Playtest": ".welcome .outline", "Handouts": ".gallery"}
    assert window.texts("nav .tab") == list(marks)
    for view, selector in marks.items():
        window.press(view)
        window.expect(selector)
        window.expect_pictures(".view img:not(.page img, [hidden] img), header img")

    titles = window.texts(".gallery .handout > b")
    titles.remove("Your own plan")
    titles.remove("Marks")
    assert len(titles) > len(handout_kinds())
    for title in titles:
        window.press(title)
        window.expect_preview()
        window.press("All handouts")
    assert window.texts(".banners .notice") == []


def test_a_playtest_shows_progress_stops_and_advises_as_the_command_does(window, run):
    Path("large.yaml").write_text(WITHOUT_SMALL_PIECES)
    open_deck(window, Path("large.yaml"))
    window.press("Playtest")
    window.fill("Games", "100000")
    window.press("Playtest the deck")
    window.until(
        "const { value } = document.querySelector('progress'); return 0 < value && value < 1"
    )
    # The other Python is free meanwhile.
    window.press("Print")
    window.expect_preview()
    window.press("Playtest")
    window.press("Stop")
    assert window.texts(".results table") == []

    window.fill("Games", "400")
    window.press("Playtest the deck")
    window.expect(".results table", "With the edits")
    answer = run("playtest", "large.yaml", "--games", 400, "--report", "playtest.pdf", "--json")
    assert json.loads(answer.stdout)["advice"]
    report = window.download("Download the report", "playtest.pdf")
    assert page_texts(report) == page_texts(Path("playtest.pdf").read_bytes())


def test_it_exports_the_commands_pictures(window, tmp_path):
    deck = sample_deck(tmp_path)
    open_deck(window, deck)
    window.run("document.querySelector('header .file').click()")
    window.press("Export pictures")
    window.expect("dialog.export", "Sample-png.zip")
    archive = window.download("Download ZIP", "Sample-png.zip")
    assert_like_the_commands(archive, sc_print.export("png", deck, out=tmp_path / "out"))


def test_a_game_for_points_with_a_picture_on_a_card(window, run):
    board = 'squares: {"*": {sign: star, points: 3}}\nboard: "*XXXX/XXXXX/XXXXX"'
    Path("garden.yaml").write_text(WITHOUT_SMALL_PIECES.replace("board: 6", board))
    BLOCKS.convert("RGB").resize((600, 420)).save("rose.jpg")
    open_deck(window, Path("garden.yaml"))
    window.choose_file("Choose a picture", Path("rose.jpg"))
    window.expect(".tile .pictured")
    window.until("document.querySelector('input[value=points]').click(); return true")
    window.fill("Full row", "2")
    window.expect_pictures(".sheet img")
    window.until("document.querySelector('header .file').click(); return true")
    Path("copy.zip").write_bytes(window.download("Download a copy", "garden.zip"))
    deck = sc_print.load_deck("copy.zip")
    assert deck.scoring.row == 2 and deck.board.squares[0].points == 3 and deck.pieces[0].picture
