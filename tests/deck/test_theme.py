"""Reading a deck's theme, theme files, and the pictures and fonts that they name."""

import os
import struct
import zlib
from io import BytesIO

import pytest
from PIL import Image

from sc_print import DeckError, OptionError, build, load_deck
from sc_print.deck.named_files import MemoryFiles
from sc_print.deck.reader import read_deck
from sc_print.deck.theme import ThemeSettings, bundled_theme_names, theme_data, theme_files
from sc_print.deck.theme_reader import theme_from_data
from sc_print.deck.writer import write_deck


def picture(format="PNG"):
    file = BytesIO()
    Image.effect_noise((40, 30), 60).save(file, format)
    return file.getvalue()


PNG = picture()


def with_size(png, width, height):
    header = b"IHDR" + struct.pack(">II", width, height) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


@pytest.fixture
def load(tmp_path):
    """Load a deck whose text from line 2 is `theme`, with these files beside it."""

    def load(theme, files=None):
        for name, content in {"deck.yaml": f"pieces: [XX]\n{theme}\n", **(files or {})}.items():
            path = tmp_path / "game" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        return load_deck(tmp_path / "game/deck.yaml")

    return load


def refusal(load, *arguments):
    with pytest.raises(DeckError) as caught:
        load(*arguments)
    (message,) = caught.value.messages
    return message


def test_four_themes_are_bundled_and_are_named_in_any_case(load):
    assert bundled_theme_names() == ("classic", "halloween", "light", "pastel")
    assert load("theme: Halloween").theme == ThemeSettings("halloween")
    assert load("theme:").theme is None


@pytest.mark.parametrize(
    "pieces",
    ['[orange, "#7b4bb7"]', "[orange, #7b4bb7]", "orange, 7B4BB7", "\n    - Orange\n    - #7b4bb7"],
)
def test_every_key_is_read(load, pieces):
    text = f"""theme:
  from: pastel
  pieces: {pieces}
  starters: "#b5d843"
  text: #123
  front: #2b1b46
  back: art\\back.png
  Starter_Back: olive
  logo: ./art/back.png"""
    theme = load(text, {"art/back.png": PNG}).theme
    assert (theme.base, theme.pieces) == ("pastel", ("#ffa500", "#7b4bb7"))
    assert (theme.starters, theme.text, theme.front) == ("#b5d843", "#112233", "#2b1b46")
    assert (theme.back.path, theme.back.content, theme.logo) == ("art/back.png", PNG, theme.back)
    assert theme.starter_back == "#808000"


NESTED = {
    "looks/night.yaml": "from: base.yaml\nback: art/a.png\n",
    "looks/base.yaml": "theme:\n  from: light\n  text: red\n  back: art/old.png\n",
    "looks/art/a.png": PNG,
    "looks/art/old.png": PNG,
}


@pytest.mark.parametrize("theme", ["theme: looks/night.yaml", "theme: {from: looks/night.yaml}"])
def test_a_theme_file_names_files_from_its_own_folder_and_travels_with_the_deck(load, theme):
    deck = load(theme, NESTED)
    found = deck.theme
    assert (found.base, found.text, found.back.path) == ("light", "#ff0000", "looks/art/a.png")
    files = theme_files(found)
    assert read_deck(write_deck(deck), "deck.yaml", MemoryFiles(files)) == deck
    assert theme_from_data(theme_data(found), files) == found


@pytest.mark.parametrize(
    ("line", "code", "words"),
    [
        ("from: haloween", "no-such-theme", "did you mean “halloween”"),
        ("bakc: red", "unknown-key", "back"),
        ("back: purpel", "bad-colour", "purple"),
        ("pieces: [red, nocolour]", "bad-colour", "nocolour"),
        ("front: [red, blue]", "not-one-value", "front"),
        ("back: lost.png", "theme-file-missing", "lost.png"),
        ("back: art/", "theme-file-missing", "art"),
        ("back: ../outside.png", "theme-path-outside", "copy it"),
        ("logo: art/../../outside.png", "theme-path-outside", "copy it"),
        ("logo: C:\\Pictures\\a.png", "theme-path-outside", "copy it"),
        ("logo: /a.png", "theme-path-outside", "copy it"),
        ("back: art/cut.png", "bad-picture", "damaged"),
        ("back: art/cut.jpg", "bad-picture", "damaged"),
        ("back: art/a.eps", "bad-picture", "JPEG or a PNG"),
        ("back: art/empty.png", "bad-picture", "damaged"),
        ("back: art/wide.png", "bad-picture", "million pixels"),
        ("font: art/cut.png", "bad-theme-font", "not a font"),
    ],
)
def test_a_wrong_value_is_reported_at_its_line(load, line, code, words):
    files = {
        "../outside.png": PNG,
        "art/cut.png": PNG[:300],
        "art/cut.jpg": picture("JPEG")[:400],
        "art/a.eps": picture("EPS"),
        "art/empty.png": b"",
        "art/wide.png": with_size(PNG, 60_000, 60_000),
    }
    message = refusal(load, f"theme:\n  text: red\n  {line}", files)
    assert (message.code, message.line, message.source) == (code, 4, f"  {line}")
    assert words in message.text


def test_a_huge_picture_is_refused(load):
    message = refusal(load, "theme: {back: a.png}", {"a.png": PNG + bytes(40_000_000)})
    assert (message.code, message.line) == ("theme-file-too-large", 2)


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege on Windows")
def test_a_link_may_not_lead_out_of_the_folder(load, tmp_path):
    load("", {"../outside.png": PNG, "inside.png": PNG})
    for name, target in (("in", "inside.png"), ("out", "../outside.png"), ("loop", "loop.png")):
        (tmp_path / f"game/{name}.png").symlink_to(target)
    assert load("theme: {back: in.png}").theme.back.content == PNG
    assert refusal(load, "theme: {back: out.png}").code == "theme-path-outside"
    assert refusal(load, "theme: {back: loop.png}").code == "theme-file-missing"
    (tmp_path / "game/past.png").symlink_to("loop.png/../out.png")
    assert refusal(load, "theme: {back: past.png}").code in (
        "theme-file-missing",
        "theme-path-outside",  # Newer Pythons follow the links after a loop.
    )


@pytest.mark.parametrize(
    ("content", "code", "line"),
    [
        ("text: red\nback: ../a.png\n", "theme-path-outside", 2),
        ("from: t.yaml\n", "theme-circle", 1),
        ("- red\n", "not-a-theme", 1),
        ("", "not-a-theme", None),
        ("name: Mine\npieces: [XX]\n", "not-a-theme", 1),
        (PNG, "not-a-theme", None),
    ],
)
def test_an_error_in_a_theme_file_names_that_file(load, tmp_path, content, code, line):
    message = refusal(load, "theme: looks/t.yaml", {"looks/t.yaml": content, "a.png": PNG})
    assert (message.code, message.line) == (code, line)
    assert message.file == str(tmp_path / "game/looks/t.yaml")


def test_the_option_takes_the_theme_of_another_deck_and_refuses_an_unknown_one(load, tmp_path):
    load("theme: halloween")

    def pieces(theme):
        options = {"only": "pieces", "cards": "1", "one_per_page": True}
        return build("junior", tmp_path, theme=theme, **options).files[0].path.read_bytes()

    assert pieces(tmp_path / "game/deck.yaml") == pieces("halloween") != pieces("classic")
    with pytest.raises(OptionError, match="did you mean “pastel”"):
        pieces("pastell")
