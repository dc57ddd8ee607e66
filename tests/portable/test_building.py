import re
import tomllib

import pytest

from portable import downloads
from portable.__main__ import main
from portable.building import build
from portable.tools import ROOT, BuildError

# The single file has no server and no disk, and the browser decodes pictures and draws PNGs.
NOT_IN_A_BROWSER = {"waitress", "filelock", "pillow", "pi-heif", "pypdfium2"}


def test_the_file_is_small_and_names_no_folder_of_this_computer(file):
    content = file.read_bytes()
    assert len(content) <= 24_000_000
    assert bytes(ROOT) not in content


def test_every_dependency_is_pinned_in_a_version_that_the_project_accepts():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    least = dict(line.lower().split(">=") for line in project["dependencies"])
    pinned = {pin.name: pin.version for pin in downloads.wheel_pins()}
    assert least.keys() - pinned.keys() == NOT_IN_A_BROWSER

    def numbers(version):
        return [int(number) for number in re.findall(r"\d+", version)]

    assert [n for n in least.keys() & pinned if numbers(pinned[n]) < numbers(least[n])] == []


def test_a_download_with_another_hash_is_not_used(tmp_path, monkeypatch):
    def npm(purpose, *command, folder):
        (folder / f"pyodide-{downloads.PYODIDE.version}.tgz").write_bytes(b"something else")

    monkeypatch.setattr(downloads, "_DOWNLOADS", tmp_path)
    monkeypatch.setattr(downloads, "run", npm)
    with pytest.raises(BuildError, match="does not have the pinned hash"):
        downloads.npm_package(downloads.PYODIDE, tmp_path / "unpacked")
    assert not (tmp_path / "unpacked").exists()


def test_a_page_of_ones_own_is_not_replaced(tmp_path, monkeypatch):
    (page := tmp_path / "index.html").write_text("<p>Mine")
    monkeypatch.setattr("sys.argv", ["portable", "-o", str(page)])
    with pytest.raises(SystemExit, match="another page"):
        main()
    assert page.read_text() == "<p>Mine"


def test_without_node_it_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(BuildError, match=r"Install Node\.js"):
        build()
