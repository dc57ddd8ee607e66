import io
import json
import os
import unicodedata
import zipfile
from pathlib import Path

import pytest
from PIL import Image

from sc_print import DeckError, build, load_deck
from sc_print.deck.archive import pack_deck
from sc_print.deck.reader import open_deck, read_deck
from tests.inputs.making import unzipped, zipped


def picture(side=8):
    file = io.BytesIO()
    Image.frombytes("RGB", (side, side), os.urandom(3 * side * side)).save(file, "PNG")
    return file.getvalue()


FILES = {
    "party.yaml": b"# Ours\nname: Party\ntheme: look.yaml\npieces: [XX, XXX]\n",
    "look.yaml": "pieces: [red]\nfront: art/kůň.png\n".encode(),
    "art/kůň.png": picture(),
}


def lay_out(folder, files=FILES):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def codes(content):
    with pytest.raises(DeckError) as caught:
        read_deck(content, "a.zip")
    return [message.code for message in caught.value.messages]


def test_a_packed_deck_prints_its_pictures_and_unpacks_to_the_same_files(run, tmp_path):
    lay_out(tmp_path / "a")
    assert run("new", "party.zip", "--from", "a/party.yaml").exit_code == 0
    assert load_deck("party.zip") == load_deck("a/party.yaml")
    (printed,) = build("party.zip", "out", only="pieces").files
    assert b"/Image" in printed.path.read_bytes()
    written = json.loads(run("new", "b/party.yaml", "--from", "party.zip", "--json").stdout)
    assert len(written["files"]) == 3
    assert {name: Path("b", name).read_bytes() for name in FILES} == FILES


def test_a_copy_shares_equal_files_and_never_replaces_others(run, tmp_path):
    lay_out(tmp_path)
    assert run("new", "copy.yaml", "--from", "party.yaml").exit_code == 0
    lay_out(tmp_path / "b", {"art/kůň.png": b"mine"})
    assert run("new", "b/copy.yaml", "--from", "party.yaml").exit_code == 1
    assert [path.read_bytes() for path in Path("b").rglob("*.*")] == [b"mine"]


def test_a_folder_that_macos_packed_is_read():
    files = {unicodedata.normalize("NFD", f"Party/{name}"): FILES[name] for name in FILES}
    opened = open_deck(zipped(files | {"__MACOSX/Party/._party.yaml": b"\0"}), "a.zip")
    assert (opened.deck.theme.front.content, opened.text) == (FILES["art/kůň.png"], None)


def test_pictures_may_make_it_larger_than_a_decks_own_limit(tmp_path):
    content = zipped(FILES | {"art/kůň.png": picture(1400)}, zipfile.ZIP_STORED)
    (tmp_path / "a.zip").write_bytes(content)
    assert len(load_deck(tmp_path / "a.zip").theme.front.content) > 5_000_000


def test_a_deck_made_in_memory_packs_too():
    deck = read_deck(zipped(FILES), "a.zip")
    assert read_deck(pack_deck(deck), "b.zip") == deck
    assert set(unzipped(pack_deck(deck))) == {"deck.yaml", "look.yaml", "art/kůň.png"}


def test_a_deck_without_a_name_has_the_archives():
    assert read_deck(zipped({"deck.yaml": "pieces: [X]"}), "Party.zip").name == "Party"


@pytest.mark.parametrize(
    ("files", "code"),
    [
        ({"a.txt": "XX"}, "archive-without-deck"),
        ({"a.yaml": "pieces: [X]", "b.yaml": "pieces: [X]"}, "archive-two-decks"),
        ({"../a.yaml": "pieces: [X]"}, "archive-path-outside"),
        ({"a/a.yaml": "pieces: [X]\ntheme: {logo: ../b.png}", "b.png": ""}, "theme-path-outside"),
        ({"a.yaml": "pieces: [X]\ntheme: {logo: b.png}"}, "theme-file-missing"),
        ({"a.yaml": zipped(FILES)}, "not-a-deck"),
        ({"a.yaml": "#" * 5_000_001}, "file-too-large"),
        ({"a.yaml": "#" * 26_000_000}, "archive-unpacks-too-large"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_archive_is_refused(files, code):
    assert codes(zipped(files)) == [code]


def test_a_damaged_archive_is_named():
    assert codes(zipped(FILES)[:-30]) == ["archive-damaged"]


def test_an_error_names_the_file_inside():
    with pytest.raises(DeckError, match=r"^a\.zip/b\.yaml:2: error"):
        read_deck(zipped({"b.yaml": "pieces:\n- X.X"}), "a.zip")
