import errno
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path, PureWindowsPath

import pytest

from sc_print import OutputError, build, handout
from sc_print.output.file_names import safe_name, suits_windows
from sc_print.output.files import write_files, write_new_file
from sc_print.output.records import read_record
from tests.support.decks import ROOT


def contents(folder):
    return {path.name: path.is_file() and path.read_bytes() for path in folder.iterdir()}


@pytest.fixture
def earlier(tmp_path):
    build("junior", tmp_path)
    (tmp_path / "notes.txt").write_text("mine")
    return contents(tmp_path)


def test_a_folder_in_a_files_place_is_named_and_nothing_changes(tmp_path, earlier):
    (tmp_path / "kit.pdf").unlink()
    (tmp_path / "kit.pdf").mkdir()
    with pytest.raises(OutputError, match=r"^\S*kit\.pdf: error: .*a folder has that name.*$"):
        build("classic", tmp_path)
    assert contents(tmp_path) == {**earlier, "kit.pdf": False}


def test_a_full_disk_leaves_the_earlier_files_whole(tmp_path, earlier, monkeypatch):
    write, room = Path.write_bytes, iter([True, True, False])

    def write_until_full(path, content):
        if not next(room):
            write(path, content[:100])
            raise OSError(errno.ENOSPC, "No space left on device")
        return write(path, content)

    monkeypatch.setattr(Path, "write_bytes", write_until_full)
    with pytest.raises(OutputError, match=r"-cards\.pdf.*the disk is full"):
        build("classic", tmp_path)
    assert contents(tmp_path) == earlier


def test_a_file_that_a_viewer_holds_is_named(tmp_path, earlier, monkeypatch):
    real_open = Path.open

    def locked(path, mode="r", *args, **kwargs):
        if path.name == "rules.pdf" and mode != "rb":
            raise PermissionError(errno.EACCES, "Permission denied")
        return real_open(path, mode, *args, **kwargs)

    monkeypatch.setattr(Path, "open", locked)
    with pytest.raises(OutputError, match=r"rules\.pdf.*open in another program"):
        build("classic", tmp_path)
    assert contents(tmp_path) == earlier


def test_a_file_that_cannot_be_renamed_leaves_no_mixed_game(tmp_path, earlier, monkeypatch):
    replace = Path.replace

    def held(path, place):
        if "kit.pdf" in (path.name, place.name):
            raise PermissionError(errno.EACCES, "Permission denied")
        return replace(path, place)

    monkeypatch.setattr(Path, "replace", held)
    with pytest.raises(OutputError, match=r"kit\.pdf.*open in another program"):
        build("classic", tmp_path)
    assert contents(tmp_path) == earlier


@pytest.mark.skipif(os.name != "nt", reason="only Windows locks an open file")
def test_a_file_that_a_reader_holds_on_windows_leaves_no_mixed_game(tmp_path, earlier):
    with (tmp_path / "kit.pdf").open("rb"), pytest.raises(OutputError, match="another program"):
        build("classic", tmp_path)
    assert contents(tmp_path) == earlier


def test_an_interrupted_build_leaves_no_trace(tmp_path, earlier):
    def interrupt(done, total):
        if done == total - 1:
            raise KeyboardInterrupt

    for folder in (tmp_path, tmp_path / "new" / "folder"):
        with pytest.raises(KeyboardInterrupt):
            build("classic", folder, progress=interrupt)
    assert contents(tmp_path) == earlier


def test_a_build_replaces_its_own_files_and_no_others(tmp_path, earlier):
    build("classic", tmp_path, only="kit")
    assert {name for name, now in contents(tmp_path).items() if now != earlier[name]} == {"kit.pdf"}


def test_a_file_in_a_folders_place_is_named(tmp_path):
    (tmp_path / "out").write_text("mine")
    with pytest.raises(OutputError, match="a file stands where a folder is needed"):
        build("junior", tmp_path / "out" / "deeper")


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    reader = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    write_files([(pipe, b"a game")])
    assert (os.read(reader, 100), pipe.is_fifo()) == (b"a game", True)
    os.close(reader)


def test_a_new_file_never_replaces_one(tmp_path):
    write_new_file(tmp_path / "a", b"first")
    with pytest.raises(OutputError, match="already there"):
        write_new_file(tmp_path / "a", b"second")
    assert contents(tmp_path) == {"a": b"first"}


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("../../R&D <1>?", "R-D-1"),
        ("Kůň.", "Kůň"),
        ("NUL", "NUL-"),
        ("..", ""),
        ("ž" * 99, "ž" * 40),
    ],
)
def test_file_names_are_safe_on_windows(text, name):
    assert safe_name(text) == name


def test_names_that_windows_keeps_for_devices_are_known():
    names = ["con.yaml", "out/AUX/kit.pdf", "a?.pdf", "C:/games/content.yaml", "nul", "comb.yaml"]
    assert [suits_windows(PureWindowsPath(name)) for name in names] == [False] * 3 + [True] * 3


def test_two_runs_at_once_keep_both_editions(tmp_path):
    second = []

    def start_the_second_run_while_writing(done, total):
        if not second and any(tmp_path.glob(".*.part")):
            second.append(pool.submit(handout, "nets", tmp_path, seed=2))
            # Were it not kept waiting, it would be done by then.
            wait(second, timeout=1)

    with ThreadPoolExecutor() as pool:
        handout("nets", tmp_path, seed=1, progress=start_the_second_run_while_writing)
    second[0].result()
    files = sorted(path for path in tmp_path.rglob("*") if path.is_file())
    assert [(path.parent.name, read_record(path)["seed"]) for path in files] == [
        *[("1", "1")] * 2,
        *[(tmp_path.name, "2")] * 2,
    ]


KILLED = """
import os, pathlib, sys
from sc_print.output.files import write_files

folder, renames = pathlib.Path(sys.argv[1]), iter(range(int(sys.argv[2])))
def replace(old, new):
    if next(renames, None) is None:
        os._exit(9)
    os.replace(old, new)
pathlib.Path.replace = replace
write_files([(folder / "a", b"new"), (folder / "b", b"new")])
"""


@pytest.mark.parametrize("renames", range(4))
def test_the_run_after_a_killed_one_finds_every_file_and_leaves_none_hidden(tmp_path, renames):
    for name in ("a", "b", ".mine.part"):
        (tmp_path / name).write_bytes(b"old")
    killed = subprocess.run([sys.executable, "-c", KILLED, tmp_path, str(renames)], cwd=ROOT)
    assert killed.returncode == 9
    assert len(list(tmp_path.glob(".*.part"))) > 1
    write_files([(tmp_path / "c", b"next")])
    a = b"new" if renames == 3 else b"old"
    assert contents(tmp_path) == {"a": a, "b": b"old", "c": b"next", ".mine.part": b"old"}


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes")
def test_a_private_file_stays_private_when_it_is_replaced(tmp_path):
    (path := tmp_path / "a").touch(0o600)
    write_files([(path, b"names")])
    assert path.stat().st_mode & 0o777 == 0o600
