"""Sheets that were handed out keep their key."""

import json
from pathlib import Path

import pytest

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
