"""The benchmark's rows for themes, pictures and exports."""

from collections.abc import Iterator
from pathlib import Path

from first_release import first_release
from measuring import BUILD, SC_PRINT, Row, ratio
from processes import run, side_by_side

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

    if released := first_release(folder):
        for format in ("png", "tts"):
            commands = [
                [*program, "export", format, "-o", f"{format}-{number}"]
                for number, program in enumerate((released, SC_PRINT))
            ]
            theirs, ours = side_by_side(commands, folder, 5)
            yield ratio(f"`export {format}`, against the first release", ours.cpu, theirs.cpu, 0.7)
