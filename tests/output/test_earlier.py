"""Sheets that were handed out keep their key, and a part of a game never costs the whole."""

import json
from pathlib import Path

import pytest
from PIL import Image

from sc_print.output.records import read_record
from tests.support.pdf import page_texts


def files(folder="output"):
    found = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


def nets(run, *more):
    return run("handout", "nets", "--level", 2, "-o", "output", *more)


@pytest.mark.parametrize("change", [["--paper", "letter"], ["--lang", "cs"], ["--versions", 2]])
def test_a_new_shuffle_moves_the_old_one_under_its_seed(run, change):
    seed = json.loads(nets(run, "--json").stdout)["seed"]
    first = files()
    again = nets(run, "--seed", seed + 1, "--strict", *change)
    assert again.exit_code == 0
    assert f"{Path('output/earlier', str(seed))}: warning: 2 files" in again.stderr
    assert files(f"output/earlier/{seed}") == first
    assert set(first) <= set(files())


def test_the_same_tasks_on_other_paper_replace_their_files(run):
    nets(run, "--seed", 5)
    again = nets(run, "--seed", 5, "--paper", "letter", "--lang", "cs", "--ink", "grey")
    assert again.stderr == ""
    assert set(files()) == {"nets-level-2.pdf", "nets-level-2-key.pdf"}


def test_editions_of_one_seed_are_all_kept(run):
    made = []
    for versions in (1, 2, 3):
        nets(run, "--seed", 5, "--versions", versions)
        made.append(Path("output/nets-level-2-key.pdf").read_bytes())
    keys = [f"{folder}nets-level-2-key.pdf" for folder in ("earlier/5/", "earlier/5-2/", "")]
    assert [files()[key] for key in keys] == made


def test_a_second_class_keeps_the_set_of_the_first(run):
    for name in ("Sample One", "Sample Two"):
        Path("class.txt").write_text(f"{name}\nSample Three")
        run("classroom", "junior", "--names", "class.txt", "--seed", 3, "-o", "output")
    assert len(files("output/earlier/3")) == 3
    assert "Sample One" in page_texts("output/earlier/3/class-sheets.pdf")[0]
    assert "Sample Two" in page_texts("output/class-sheets.pdf")[0]


def test_a_failure_puts_moved_files_back(run, monkeypatch):
    nets(run, "--seed", 1)
    first, replace = files(), Path.replace

    def refuse_the_new_key(path, place):
        if path.suffix == ".part" and place.name.endswith("key.pdf"):
            raise PermissionError(13, "Permission denied")
        return replace(path, place)

    monkeypatch.setattr(Path, "replace", refuse_the_new_key)
    assert nets(run, "--seed", 2).exit_code == 1
    assert files() == first
    assert not Path("output/earlier").exists()


def test_a_later_run_can_read_the_seed(run):
    nets(run, "--seed", 12)
    assert read_record(Path("output/nets-level-2.pdf"))["seed"] == "12"
    assert read_record(Path("output/missing.pdf")) == {}


def build(run, *more, deck="junior"):
    """Build with --strict, and return the codes of the messages."""
    answer = run("build", deck, "-o", "output", "--json", "--strict", *more)
    return [message["code"] for message in json.loads(answer.stdout)["messages"]]


def test_a_reprint_first_moves_the_whole_kit_and_says_nothing_of_good_files(run):
    build(run)
    whole = files()
    assert build(run, "--cards", 7) == ["moved-to-earlier"]
    assert files("output/earlier/whole") == {n: whole[n] for n in ("kit.pdf", "piece-cards.pdf")}
    assert len(page_texts("output/kit.pdf")) == 1
    assert files()["starter-cards.pdf"] == whole["starter-cards.pdf"]
    assert build(run, "--cards", 7, "--ink", "grey") == []
    assert build(run, "--cards", 8) == ["moved-to-earlier"]
    assert set(files("output/earlier/reprint")) == {"kit.pdf", "piece-cards.pdf"}
    assert build(run) == []


def test_fronts_survive_the_backs(run):
    assert build(run, "--sides", "fronts") == []
    fronts = files()
    assert build(run, "--sides", "backs") == ["moved-to-earlier"]
    assert files("output/earlier/fronts")["kit.pdf"] == fronts["kit.pdf"] != files()["kit.pdf"]
    assert set(fronts.values()) < set(files().values())


def test_files_of_a_deck_that_was_edited_since_are_named(run):
    deck = Path("deck.yaml")
    deck.write_text("board: 3\npieces: [X, XX, XXX, XX/X., XX/XX, XXX/.X.]")
    assert build(run, "--only", "kit,pieces", deck=deck) == []
    deck.write_text("# Only a comment.\n" + deck.read_text())
    assert build(run, "--only", "pieces", deck=deck) == []
    deck.write_text(deck.read_text().replace(".X.", "X.."))
    assert build(run, "--only", "pieces", deck=deck) == ["old-deck", "strict"]
    assert ": kit.pdf; build" in run("build", deck, "--only", "pieces", "-o", "output").stderr
    assert build(run, "--only", "kit", deck=deck) == []


def test_a_new_picture_makes_it_another_deck(run):
    Path("deck.yaml").write_text("theme: {back: back.png}\npieces: [X, XX]")
    for colour, part in (("teal", "kit"), ("olive", "pieces")):
        Image.new("RGB", (900, 900), colour).save("back.png")
        said = run("build", "deck.yaml", "--only", part).stderr
    assert ": kit.pdf; build" in said


def test_a_persons_own_file_is_never_called_a_leftover(run):
    Path("output").mkdir()
    Path("output/box.pdf").write_bytes(b"%PDF-1.4 mine")
    assert build(run) == []
