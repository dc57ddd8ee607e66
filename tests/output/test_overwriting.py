"""No command writes over an input, another kind of file, or, silently, another deck's files."""

import os
import shutil
from pathlib import Path

import font_source_sans_pro
import pytest
from PIL import Image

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
    assert "is not the kind of file" in refused.stderr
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
