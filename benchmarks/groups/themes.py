"""The benchmark's rows for themes, pictures and exports."""

import subprocess
import sys
import tarfile
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from measuring import BUILD, HERE, SC_PRINT, Row, ratio
from processes import run, side_by_side

_RELEASE = "d07b9b7"
"""The commit whose exports are the baseline. It encodes its PNGs with Pillow."""
_PHOTO = """
import numpy, PIL.Image
pixels = numpy.random.default_rng(1).integers(0, 256, (2100, 1600, 3), numpy.uint8)
PIL.Image.fromarray(pixels).save("photo.jpg", quality=90)
"""
"""Noise, which nothing can compress: about 3 MB."""


def rows(folder: Path) -> Iterator[Row]:
    run(["-c", _PHOTO], folder)
    (folder / "photo.yaml").write_text("back: photo.jpg\n")
    pieces = [*BUILD, "--only", "pieces", "--backs", "long-edge"]
    sizes = []
    for theme in ("classic", "photo.yaml"):
        run([*pieces, "--theme", theme], folder)
        sizes.append((folder / "out/piece-cards.pdf").stat().st_size)
    added, photo = sizes[1] - sizes[0], (folder / "photo.jpg").stat().st_size
    note = f"{added / 1e6:.2f} MB against {photo / 1e6:.2f} MB"
    yield Row("a photo on 40 backs, added to the file", added / photo, 1.05, "×", note)

    backs = [*BUILD, "--backs", "long-edge"]
    themes = ("halloween", "photo.yaml")
    plain, *themed = side_by_side([backs, *([*backs, "--theme", t] for t in themes)], folder, 7)
    for name, cost in zip(("`halloween`", "that photo"), themed, strict=True):
        yield ratio(f"a build with backs in {name}, against `classic`", cost.cpu, plain.cpu, 2)

    if release := _released_package(folder):
        start = f"import sys; sys.path.insert(0, {str(release)!r})"
        released = ["-c", f"{start}; import runpy; runpy.run_module('sc_print', {{}}, '__main__')"]
        for format in ("png", "tts"):
            commands = [
                [*program, "export", format, "-o", f"{format}-{number}"]
                for number, program in enumerate((released, SC_PRINT))
            ]
            theirs, ours = side_by_side(commands, folder, 5)
            yield ratio(f"`export {format}`, against the first release", ours.cpu, theirs.cpu, 0.7)


def _released_package(folder: Path) -> Path | None:
    """A folder with the first release, compiled; None where there is no Git history."""
    command = ["git", "archive", _RELEASE, "sc_print", "card_specs"]
    try:
        archive = subprocess.check_output(command, cwd=HERE.parent)
    except (OSError, subprocess.CalledProcessError):
        print(f"The exports are not timed: that needs the commit {_RELEASE}.", file=sys.stderr)
        return None
    with tarfile.open(fileobj=BytesIO(archive)) as files:
        files.extractall(folder / "release", filter="data")
    run(["-m", "compileall", "-q", "release"], folder)
    return folder / "release"
