import codecs
import io
import re
import subprocess
import sys
import unicodedata
import zipfile
from pathlib import Path

import pytest

from sc_print import DeckError, load_deck
from sc_print.deck.bundled import TEMPLATE, bundled_decks
from sc_print.deck.reader import read_deck
from tests.deck.reading import errors, read


def indented(text, change):
    return re.sub(r"(?m)^ +", lambda found: change(found[0]), text)


def in_drawings(text, change):
    return re.sub(r"(?<![^\s\[])[XO./]*X[XO./]*(?![^\s,}\]])", lambda m: change(m[0]), text)


REWORDINGS = {
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "CRLF twice": lambda text: text.replace("\n", "\r\r\n"),
    "Unicode line ends": lambda text: text.replace("\n", "\u2028"),
    "no last line end": str.rstrip,
    "Markdown fence": lambda text: "```yaml" + text[text.index("\n") :] + "```",
    "DOS end of file": lambda text: text + "\x1a",
    "UTF-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16, big end": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "UTF-16, no mark": lambda text: text.encode("utf-16-le"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "decomposed": lambda text: unicodedata.normalize("NFD", text),
    "trailing spaces": lambda text: text.replace("\n", " \t \n"),
    "zero-width spaces": lambda text: text.replace("\n", "\n\u200b"),
    "non-breaking spaces": lambda text: text.replace(" ", "\xa0"),
    "non-breaking indents": lambda text: indented(text, lambda spaces: "\xa0" * len(spaces)),
    "tabs for two": lambda text: indented(text, lambda spaces: spaces.replace("  ", "\t")),
    "tabs for four": lambda text: indented(text, lambda spaces: spaces.replace("    ", "\t")),
    "tabs after colons": lambda text: re.sub(r"(?m)^([ \w-]+): ", r"\1:\t", text),
    "all indented": lambda text: "  " + text.replace("\n", "\n  "),
    "space before colons": lambda text: re.sub(r"(?m)^([ \w-]+): ", r"\1 : ", text),
    "capital keys": lambda text: re.sub(
        r"\b(name|board|rules|pieces|starters|shape|count|all|flip):", lambda m: m[0].upper(), text
    ),
    "capital values": lambda text: text.replace(": yes", ": YES"),
    "small squares": lambda text: in_drawings(text, str.lower),
    "hashes": lambda text: in_drawings(text, lambda drawing: drawing.replace("X", "#")),
    "emoji": lambda text: in_drawings(
        text, lambda d: d.replace("X", "🟥").replace(".", "⬜\ufe0f")
    ),
    "word processor": lambda text: re.sub(r'"(.*?)"', r"“\1”", text).replace("...", "…"),
}


@pytest.mark.parametrize("rewording", REWORDINGS)
def test_reworded_copies_of_our_decks_are_the_same_decks(rewording):
    for path in (*bundled_decks().values(), TEMPLATE):
        text = re.sub("(?m)^name: ", "name: Žluťoučký ", path.read_text("utf-8"))
        if rewording in ("hashes", "emoji") and read(text).board.squares:
            continue  # Here only X is a plain square.
        reworded = REWORDINGS[rewording](text)
        copy, original = read(reworded), read(text)
        assert (copy, copy.messages) == (original, ()), path.name
        assert [piece.line for piece in copy.pieces] == [piece.line for piece in original.pieces]


def zipped(member):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr(member, "<a/>")
    return packed.getvalue()


@pytest.mark.parametrize(
    ("content", "file", "kind"),
    [
        (b"%PDF-1.7\n", "a.yaml", "a PDF"),
        (zipped("word/document.xml"), "a.yaml", "a word processor's document"),
        (b"\xd0\xcf\x11\xe0\0\0\1", "a.DOC", "a word processor's document"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\r", "a.yaml", "a picture"),
        (b"{\\rtf1 pieces:}", "a.yaml", "a rich text"),
        (b"<!DOCTYPE html>", "a.yaml", "a web page"),
        (bytes(range(256)), "a.yaml", "a binary file"),
        (b"Dear all", "a.yaml", "text with no keys"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_another_kind_of_file_is_named(content, file, kind):
    with pytest.raises(DeckError, match=f"this is {kind}"):
        read_deck(content, file)


def test_a_deck_in_a_code_page_is_read_with_a_notice():
    deck = read_deck("pieces: [X]\r\nname: Žluťoučký kůň".encode("cp1250"), "a.yaml")
    assert (deck.name, deck.messages[0].code) == ("Žluťoučký kůň", "code-page")


def test_a_control_character_is_named():
    assert errors(f"# {'-' * 99}\npieces:\n- X\x1bX") == [("control-character", 3)]


def test_which_deck_a_name_stands_for(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("classic").mkdir()
    Path("junior").write_text("pieces: [X]")
    assert (load_deck().bundled, load_deck("Classic").bundled) == ("classic", "classic")
    assert (load_deck("junior").bundled, len(load_deck("junior").pieces)) == (None, 1)
    assert load_deck(bundled_decks()["junior"]).bundled == "junior"


def test_a_path_with_spaces_and_accents(tmp_path):
    path = tmp_path / "Můj balíček 1.0.yaml"
    path.write_text("pieces: [X]")
    assert (load_deck(path).name, load_deck(path).file) == ("Můj balíček 1.0", str(path))


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("clasic", "did you mean “classic”"),
        ("classic.yaml", "did you mean “classic”"),
        ("decks/garden", f"did you mean “{Path('decks/garden.yaml')}”"),
        (
            "decks",
            f"a folder, not a deck; name a deck file in it, such as {Path('decks/garden.yaml')}",
        ),
        ("nowhere/at/all.yaml", "no such file or bundled deck; the bundled decks are classic, "),
        ("decks/garden.yaml/a", "no such file"),
        ("", "no such file"),
        ("a\0b", "no such file"),
        ("x" * 5_000, "error: "),
    ],
    ids=lambda value: value[:20].replace("\0", ""),
)
def test_a_deck_that_is_not_there(name, words, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("decks").mkdir()
    Path("decks/garden.yaml").touch()
    with pytest.raises(DeckError, match=re.escape(words)):
        load_deck(name)


def test_reading_a_deck_imports_nothing_heavy():
    script = (
        "import sys, sc_print; sc_print.load_deck(); sc_print.load_deck('island');"
        "print(*{'numpy', 'reportlab', 'difflib'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == ""


def test_pyyaml_without_its_c_part_reads_alike(monkeypatch):
    import yaml

    texts = [path.read_text("utf-8") for path in bundled_decks().values()]
    texts.append('{"pieces":[{"shape":["##","#."],"name":"\\ud83d\\ude00"}, {shape:\t.#/###}]}')
    expected = list(map(read, texts))
    monkeypatch.setattr("sc_print.deck.outline.brackets._LOADER", yaml.BaseLoader)
    assert list(map(read, texts)) == expected


def test_a_bundled_deck_is_read_without_guessing_its_encoding(monkeypatch):
    monkeypatch.delattr("chardet.detect")
    assert all(load_deck(name).bundled == name for name in bundled_decks())
