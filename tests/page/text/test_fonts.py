import json
import os
import random
import subprocess
import sys
from io import BytesIO

import pytest
from fontTools.ttLib import TTFont

from sc_print import OptionError
from sc_print.deck.theme import NamedFile
from sc_print.drawing.press import Press
from sc_print.options.files import Upload
from sc_print.options.look import LookOptions
from sc_print.page.model import Box, Document, Page, fonts_in
from sc_print.page.text.fonts import our_face
from tests.page.text.setting import Sample
from tests.support.decks import ROOT
from tests.support.fonts import collection_bytes, font_bytes, font_with, install_only, noto_font
from tests.support.pdf import Raster, page_texts


@pytest.fixture(autouse=True)
def installed(tmp_path, monkeypatch):
    """The folder of the only fonts that the computer has."""
    install_only(monkeypatch, tmp_path / "installed")
    return tmp_path / "installed"


def upload(*arguments, **settings):
    return Upload("mine.ttf", font_bytes(*arguments, **settings))


@pytest.mark.parametrize("weight", ["regular", "semibold", "black"])
def test_our_typeface_has_the_letters_and_widths_that_fonttools_reads(weight):
    face = our_face(weight)
    whole = TTFont(BytesIO(face.path.read_bytes()))
    names = whole.getBestCmap()
    assert face.letters == our_face("black").letters >= names.keys()
    text = "Až ďễΏй%½"
    width = sum(whole["hmtx"][names[ord(letter)]][0] for letter in text) / 1000
    assert face.width(text) == pytest.approx(width)


@pytest.mark.parametrize("kind", ["truetype", "cff", "variable"])
def test_each_kind_of_font_prints_and_copies_out(kind):
    sample = Sample("马", font=upload("马", kind=kind))
    assert (sample.fonts, sample.codes, page_texts(sample.pdf)) == (["Square"], [], ["马"])
    assert sample.ink_height() == 700


def test_a_variable_font_is_set_in_the_weight_of_its_place():
    assert Sample("马", weight="black", font=upload("马", kind="variable")).ink_height() == 900


def test_a_collection_gives_the_face_that_has_the_letters():
    both = collection_bytes(font_bytes("א", "First"), font_bytes("马", "Second", height=400))
    sample = Sample("马", font=Upload("both.ttc", both))
    assert (sample.fonts, sample.ink_height()) == (["Second"], 400)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (font_bytes("马", flags=2), "does not allow"),
        (font_bytes("马", flags=0x200), "does not allow"),
        (font_bytes("马", kind="empty"), "outlines"),
        (font_bytes("马").replace(b"glyf", b"glyx"), "outlines"),
        (font_bytes("马")[:40], "damaged"),
        (b"wOF2" + bytes(60), "WOFF"),
        (b"", "not a font"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_font_that_cannot_be_used_is_refused_by_name(content, cause):
    with pytest.raises(OptionError, match=f"mine.otf: error.*{cause}"):
        Sample("Ann", font=Upload("mine.otf", content))


@pytest.mark.parametrize("flags", [4, 8, 6])
def test_a_font_that_allows_printing_or_editing_is_used(flags):
    assert Sample("马", font=upload("马", flags=flags)).fonts == ["Square"]


@pytest.mark.parametrize("kind", ["truetype", "cff", "variable"])
def test_a_damaged_font_prints_or_is_refused(kind):
    chance, whole, outcomes = random.Random(1), font_bytes("马", kind=kind), set()
    for _ in range(100):
        content = bytearray(whole)
        for _ in range(10):
            content[chance.randrange(len(content))] = chance.randrange(256)
        try:
            page_texts(Sample("马", weight="black", font=Upload("mine.ttf", bytes(content))).pdf)
            outcomes.add("printed")
        except OptionError:
            outcomes.add("refused")
    assert outcomes == {"printed", "refused"}


def test_given_fonts_go_first_and_in_their_order(installed):
    font_with("马克א", installed, family="Noto Sans")
    fonts = [upload("马", "One"), upload("马克", "Two"), upload("马克", "Three")]
    assert [Sample(name, font=fonts).fonts for name in ("马", "马克", "א")] == [
        ["One"],
        ["Two"],
        ["Noto Sans"],
    ]
    assert Sample("马克", font=[upload("马", "One"), upload("克", "Two")]).fonts == ["One", "Two"]


def test_one_installed_font_sets_a_whole_name(installed):
    font_with("马Ɓ", installed, "a.ttf", family="Noto Sans")
    font_with("马克Ɓelo", installed, "b.ttf", family="Other")
    assert Sample("马克").fonts == Sample("Ɓello").fonts == ["Other"]
    assert Sample("Ɓello").page.items[0].text == "Ɓello"
    assert Sample("马 Ann").fonts == ["Noto Sans"]


def test_the_weight_suits_and_the_files_names_do_not_matter(installed):
    for name, weight in (("z.ttf", 400), ("a.ttf", 100), ("m.otf", 700)):
        font_with("马", installed, name, weight=weight)
    fonts = [Sample("马", weight=weight).fonts for weight in ("regular", "semibold", "black")]
    assert fonts == [["Square"], ["Square 700"], ["Square 700"]]


def test_installed_fonts_that_cannot_be_used_are_passed_over(installed):
    font_with("马", installed, "a.ttf", family="Noto Sans", flags=2)
    font_with("马", installed, "b.ttf", family="Noto Sans B", kind="empty")
    font_with("马", installed, "c.ttf", family=".LastResort")
    (installed / "d.ttf").write_bytes(b"")
    (installed / "e.ttf").mkdir()
    assert Sample("马").codes == ["missing-letter"]
    font_with("马", installed / "e.ttf", family="Worst Mono")
    assert Sample("马").fonts == ["Worst Mono"]


def test_chinese_characters_take_the_forms_of_the_names_language():
    font = noto_font("NotoSansCJK-Regular.ttc")
    fonts = [Sample(name, font=font).fonts for name in ("王小明", "山田さくら", "김민준")]
    assert fonts == [["Noto Sans CJK SC"], ["Noto Sans CJK JP"], ["Noto Sans CJK KR"]]


@pytest.mark.parametrize(("letter", "bare"), [("Ẹ\u0301", "Ẹ"), ("ọ\u0300", "ọ"), ("ы\u0301", "ы")])
def test_an_accent_that_has_no_composed_letter_stands_above_its_letter(letter, bare):
    accented, plain = (Raster(Sample(text).pdf, per_mm=10).inked() for text in (letter, bare))
    assert accented[1] < plain[1] - 1
    assert accented[::2] == pytest.approx(plain[::2], abs=0.15)


def test_an_emoji_prints_in_outline_without_its_skin_tone():
    sample = Sample("👍🏽\ufe0f", font=upload("👍"))
    assert (sample.codes, page_texts(sample.pdf), sample.ink_height()) == ([], ["👍"], 700)


def test_a_name_with_no_font_is_reported_once_at_its_line_with_what_to_install():
    press = Press(LookOptions())
    assert press.can_print("Žofie", ("list.csv", 2, None))
    assert not press.can_print("प्रिया")
    assert not press.can_print("प्रिया", ("list.csv", 3, None))
    assert not press.can_print("प्रिया")
    (message,) = press.warnings.messages()
    assert (message.code, message.line) == ("missing-letter", 3)
    assert "Noto Sans Devanagari" in message.text


def test_a_themes_font_sets_whole_titles_or_says_what_it_lacks():
    font = NamedFile(
        "art/Title.otf", font_bytes("Bat 1", "Spooky", kind="cff"), ("a.yaml", 4, None)
    )
    theme = Press(LookOptions()).ink.theme._replace(font=font)
    title = Sample("Bat 1", weight="title", theme=theme)
    assert (title.fonts, title.codes, page_texts(title.pdf)) == (["Spooky"], [], ["Bat 1"])
    assert Sample("Bat", weight="black", theme=theme).fonts == []
    other = Sample("Bať 1", weight="title", theme=theme)
    assert (other.fonts, other.codes) == ([], ["title-font-lacks"])


def test_a_wrapped_title_keeps_one_font_on_all_its_lines():
    font = NamedFile("Title.ttf", font_bytes("Bat ", "Spooky"))
    press = Press(LookOptions(), Press(LookOptions()).ink.theme._replace(font=font))

    def fonts(text):
        items = press.label(text, Box(0, 0, 12, 30), press.type(12, "title"))
        return len(items), fonts_in([Document("", "en", [Page(50, 50, items)])])

    assert [fonts("Bat"), fonts("Bat Šedý"), fonts("Bat")] == [
        (1, ["Spooky"]),
        (2, []),
        (1, ["Spooky"]),
    ]


def test_the_command_takes_several_fonts_or_a_persons_usual_one(run, tmp_path, monkeypatch):
    def fonts(*options):
        done = run("build", "deck.yaml", "--only", "pieces", "--json", *options)
        return json.loads(done.stdout)["fonts"]

    (tmp_path / "deck.yaml").write_text("pieces: [{shape: XX, name: 马 א}]", "utf-8")
    one = font_with("马", tmp_path, "my font.ttf", family="One")
    two = font_with("א", tmp_path, "two.otf", family="Two", kind="cff")
    assert fonts("--font", one, "--font", two) == ["One", "Two"]
    monkeypatch.setenv("SC_PRINT_FONT", str(one))
    assert fonts() == ["One"]
    monkeypatch.setenv("SC_PRINT_FONT", f"{one}{os.pathsep}{two}")
    assert fonts() == ["One", "Two"]


def test_latin_greek_and_cyrillic_are_not_shaped_and_look_for_no_font(tmp_path):
    deck = tmp_path / "deck.yaml"
    deck.write_text("name: Žofie Ωμέγα Жанна\npieces: [XX, XXX]\nnotes: „Nguyễn“ – ґ\n", "utf-8")
    unwanted = {"uniseg", "fontTools", "sc_print.page.text.shaping", "sc_print.page.text.choosing"}
    code = (
        f"import sys, sc_print; sc_print.build({str(deck)!r}, {str(tmp_path)!r});"
        f"print(*{unwanted} & set(sys.modules))"
    )
    done = subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=True, capture_output=True)
    assert done.stdout.split() == []
