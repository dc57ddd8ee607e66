import errno
import json
import os
from base64 import b64decode
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from sc_print import DeckError, OutputError, Polyomino, load_deck
from sc_print.deck.bundled import bundled_decks
from sc_print.jobs.decks import list_decks
from sc_print.studio.local.disk import DeckFiles
from tests.studio.talking import COMMENTED, COMMENTS, codes
from tests.studio.test_themes import picture


def test_saving_keeps_every_comment(studio, deck_file):
    page = studio(deck_file.name)
    del page.deck["pieces"][2]
    page.deck["pieces"][0]["count"] = 2
    page.deck["name"] = 'Zahrada: "#1"'
    page.draw("X.X", name="Žebřík", colour="#123456", loose=True)
    page.save()
    saved = load_deck(deck_file)
    assert [c for c in COMMENTS if c not in deck_file.read_text("utf-8")] == []
    assert saved.name == 'Zahrada: "#1"'
    assert [(str(p.shape), p.name, p.count, p.colour) for p in saved.pieces] == [
        ("XX", None, 2, None),
        ("XX./.XX", "Zigzag", 1, None),
        ("X.X", "Žebřík", 1, "#123456"),
    ]


@pytest.mark.parametrize("name", [bundled["name"] for bundled in list_decks()])
def test_an_unchanged_deck_is_saved_as_it_was_typed(studio, tmp_path, name):
    page = studio(name)
    assert page.start["file"] is None
    page.create("copy")
    assert (tmp_path / "copy.yaml").read_text("utf-8") == bundled_decks()[name].read_text("utf-8")


def test_a_drawn_board_is_saved_with_its_marks(studio, deck_file):
    page = studio(deck_file.name)
    page.deck["board"] = "...../.OXXX/.XX.X/.XXXX"
    page.save()
    board = load_deck(deck_file).board
    assert (board.shape, board.marked) == (Polyomino("XXXX/XX.X/XXXX"), ((0, 0),))
    assert studio(deck_file.name).deck["board"] == "OXXX/XX.X/XXXX"


def test_a_change_on_disk_is_reported_and_never_overwritten(studio, deck_file):
    page = studio(deck_file.name)
    watch = {"file": deck_file.name, "stamp": page.start["stamp"]}
    assert page.ask("file/changes", **watch) == {}
    deck_file.write_text(theirs := COMMENTED.replace("Garden", "Meadow"))
    assert page.ask("file/changes", **watch)["opened"]["deck"]["name"] == "Meadow"
    page.draw("X")
    assert page.save()["opened"]["deck"]["name"] == "Meadow"
    assert deck_file.read_text() == theirs


def test_a_change_that_comes_while_saving_is_not_overwritten(studio, deck_file, monkeypatch):
    page, write = studio(deck_file.name), Path.write_bytes

    def write_slowly(path, content):
        write(deck_file, b"pieces: [XXXXX]\n")
        write(path, content)

    page.draw("X")
    monkeypatch.setattr(Path, "write_bytes", write_slowly)
    assert "opened" in page.save()
    assert [path.read_text() for path in deck_file.parent.iterdir()] == ["pieces: [XXXXX]\n"]


def test_a_full_disk_leaves_the_file_whole(studio, deck_file, monkeypatch):
    page, write = studio(deck_file.name), Path.write_bytes

    def write_half(path, content):
        write(path, content[:20])
        raise OSError(errno.ENOSPC, "No space left on device")

    page.draw("X")
    monkeypatch.setattr(Path, "write_bytes", write_half)
    assert codes(page.save()) == ["studio-cannot-save"]
    assert [path.read_text() for path in deck_file.parent.iterdir()] == [COMMENTED]


def test_a_file_with_errors_gives_its_messages_and_is_not_saved_over(studio, deck_file):
    deck_file.write_text("pieces:\n  - X.X\n")
    page = studio(deck_file.name)
    assert (page.deck, codes(page.start)) == (None, ["not-joined"])
    page.deck = page.ask("bundled/classic")["deck"]
    assert codes(page.save()["opened"]) == ["not-joined"]
    assert deck_file.read_text() == "pieces:\n  - X.X\n"


def test_a_deleted_file_is_not_brought_back_unasked(studio, deck_file):
    page = studio(deck_file.name)
    deck_file.unlink()
    assert codes(page.save()["opened"]) == ["studio-file-gone"]
    assert not deck_file.exists()


def test_a_deck_with_a_problem_is_not_saved(studio, deck_file):
    page = studio(deck_file.name)
    new = page.draw("X/X")
    assert page.save()["problems"][0]["place"] == new
    assert deck_file.read_text() == COMMENTED


@pytest.mark.parametrize(
    ("typed", "file"),
    [
        ("Třída 4.B", "Třída-4-B.yaml"),
        ("mine.YAML", "mine.yaml"),
        ("../../up", "up.yaml"),
        ("C:\\notes\\x.bat", "C-notes-x-bat.yaml"),
        (".profile", "profile.yaml"),
        ("nul", "nul-.yaml"),
        ("?\0", "deck.yaml"),
    ],
)
def test_a_new_file_has_a_safe_name_in_the_folder(studio, tmp_path, typed, file):
    assert studio().create(typed)["saved"]["file"] == file
    assert [path.name for path in tmp_path.iterdir()] == [file]


def test_a_new_file_never_replaces_one_and_can_then_be_saved_to(studio, deck_file):
    page = studio()
    assert codes(page.create("garden")) == ["file-exists"]
    assert deck_file.read_text() == COMMENTED
    page.start |= page.create("mine")["saved"]
    page.deck["author"] = "4B"
    page.save()
    assert load_deck("mine.yaml").author == "4B"
    assert page.ask("setup")["start"]["file"] == "mine.yaml"


def test_an_upload_keeps_its_comments_and_writes_nothing(studio, tmp_path):
    page = studio()
    opened = page.fetch("file/upload?name=../a.yaml", data=COMMENTED.encode("utf-16")).json
    assert (opened["name"], opened["file"]) == ("a.yaml", None)
    opened["deck"]["author"] = "Eva"
    text = b64decode(
        page.ask("file/copy", deck=opened["deck"], text=opened["text"], name="a")["content"]
    ).decode()
    assert [part for part in (*COMMENTS, "author: Eva") if part not in text] == []
    assert list(tmp_path.iterdir()) == []


@settings(max_examples=25)
@example(typed="\ud800")
@given(st.text(st.characters(exclude_categories=()), max_size=20))
def test_whatever_is_typed_prints_and_saves_as_a_deck(studio, deck_file, typed):
    deck_file.write_text(COMMENTED)
    page = studio(deck_file.name)
    page.deck |= {"name": typed, "author": typed, "notes": typed}
    page.deck["pieces"][1]["name"] = typed
    assert page.pdf(page.preview(), "piece-cards.pdf").startswith(b"%PDF")
    assert "saved" in page.save()
    assert len(load_deck(deck_file).pieces) == 3


def test_a_missing_deck_is_refused_at_the_start(studio):
    with pytest.raises(DeckError, match="nowhere"):
        studio("nowhere.yaml")


@pytest.mark.parametrize("duplicates", ["", "duplicates: add\n"])
def test_a_twins_entry_outlives_any_save(studio, deck_file, duplicates):
    entry = "  - {shape: .XX/XX., name: Ess, count: 3, colour: red}\n"
    deck_file.write_text(f"{duplicates}pieces:\n  - XX./.XX\n{entry}")
    page = studio(deck_file.name)
    assert "documents" in page.preview()
    page.deck["rules"]["flip"] = False
    page.save()
    assert entry in deck_file.read_text() and duplicates in deck_file.read_text()
    assert [piece.count for piece in load_deck(deck_file).pieces] == [1, 3]


def test_a_themes_files_print_stay_as_typed_and_go_with_a_new_file(studio, tmp_path):
    (tmp_path / "far" / "art").mkdir(parents=True)
    (tmp_path / "far" / "art" / "look.yaml").write_text("back: olive\n")
    theme = "theme: {from: art/look.yaml, text: navy}\n"
    (tmp_path / "far" / "deck.yaml").write_text(theme + COMMENTED)
    page = studio("far/deck.yaml")
    page.draw("X", text="Twice.")
    assert "documents" in page.preview()
    page.save()
    page.create("copy")
    assert theme in Path("far/deck.yaml").read_text()
    assert load_deck("copy.yaml") == load_deck("far/deck.yaml")
    copy = page.ask("file/copy", deck=page.deck, text=page.start["text"], name="sent")
    opened = page.fetch(f"file/upload?name={copy['name']}", data=b64decode(copy["content"])).json
    assert (copy["name"], opened["deck"]["files"]) == ("sent.zip", page.deck["files"])
    assert theme in opened["text"]
    Path("art/look.yaml").write_text("back: red\n")
    assert codes(page.create("third")) == ["studio-theme-file-taken"]


@pytest.mark.parametrize("name", ["rows.xlsx", "painted.xlsx", "labelled.txt", "top-level.json"])
def test_a_deck_in_another_layout_opens_and_is_never_saved_over(studio, tmp_path, name):
    content = (Path(__file__).parents[1] / "deck/samples/layouts" / name).read_bytes()
    (tmp_path / name).write_bytes(content)
    page = studio(name)
    assert page.start["foreign"] and "documents" in page.preview()
    assert page.fetch(f"file/upload?name={name}", data=content).json["deck"] == page.deck
    page.deck["author"] = "4B"
    assert "saved" not in page.save()
    assert (tmp_path / name).read_bytes() == content
    assert not page.create("mine")["saved"]["foreign"]
    assert load_deck("mine.yaml").pieces == load_deck(name).pieces


def test_a_json_deck_stays_json(studio, deck_file):
    file = deck_file.with_name("deck.json")
    file.write_text('{"board": "XXX/XOX/X.X", "pieces": ["XX", {"shape": "XXX", "count": 2}]}')
    before, page = load_deck(file), studio(file.name)
    page.draw("X.X", name='Ž "#1"', colour="#123456", loose=True)
    page.save()
    assert len(json.loads(file.read_text("utf-8"))["pieces"]) == 3
    saved = load_deck(file)
    assert (saved.board, saved.pieces[:2]) == (before.board, before.pieces)
    assert (saved.pieces[2].name, saved.pieces[2].colour) == ('Ž "#1"', "#123456")


@pytest.mark.skipif(os.name == "nt", reason="needs links")
def test_a_picture_behind_a_link_that_loops_is_refused_and_nothing_is_saved(tmp_path):
    (tmp_path / "loop").symlink_to("loop")
    files = DeckFiles("classic", tmp_path)
    with pytest.raises(OutputError) as refused:
        files.create("mine.yaml", "pieces: [XX]", {"loop/back.png": b"picture"})
    assert refused.value.messages[0].code == "studio-cannot-save"
    assert [path.name for path in tmp_path.iterdir()] == ["loop"]


def test_the_folders_decks_are_offered_but_no_other_file_and_no_link(studio, deck_file, tmp_path):
    (tmp_path / "Old one.JSON").write_text('{"pieces": ["XX"]}')
    (tmp_path / "plan.yaml").write_text("lessons: [nets]")
    (tmp_path / "names.txt").write_text("XX")
    if os.name != "nt":
        (tmp_path / "link.yaml").symlink_to(bundled_decks()["junior"])
    assert studio("./garden.yaml").ask("file/list")["files"] == ["./garden.yaml", "Old one.JSON"]
    page = studio()
    page.ask("file/list")
    assert page.ask("file/changes", file="garden.yaml")["opened"]["deck"]["name"] == "Garden"
    assert page.ask("setup")["start"]["deck"]["bundled"] == "classic"


def test_an_upload_opens_without_its_themes_files_and_asks_for_each(studio):
    page, beside = studio(), {}
    text = "theme: {from: art/look.yaml, text: navy}\n" + COMMENTED

    def upload():
        query = {"name": "a.yaml", "beside": json.dumps(beside)}
        return page.fetch("file/upload", query_string=query, data=text).json

    for path, content in (("art/look.yaml", b"back: b.png"), ("art/b.png", picture("PNG"))):
        opened = upload()
        assert (opened["wanted"], codes(opened)) == ([path], ["theme-file-wanted"])
        # It can be saved as it is, with its comments.
        page.deck, page.start = opened["deck"], opened
        saved = page.create(f"without {len(beside)}")["saved"]
        assert saved["deck"]["theme"] == {"text": "#000080"} and COMMENTS[1] in saved["text"]
        beside[path] = page.fetch("added?name=any", data=content).json["added"]
    opened = upload()
    assert (opened["wanted"], opened["deck"]["theme"]["back"]) == ([], "art/b.png")
