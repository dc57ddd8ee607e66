"""Holding an archive that the page made against the files that `export` writes."""

import io
import zipfile

import pytest
from PIL import Image, ImageChops, ImageFilter

_DECK = """\
name: Sample
board: 3
theme: {from: halloween, back: back.png}
pieces:
  - {name: Žebřík, shape: XXX, count: 3}
  - {shape: XX/X., count: 3}
"""


def sample_deck(folder):
    """A deck's archive. Its backs are a picture, which the browser must wait for."""
    picture = io.BytesIO()
    Image.linear_gradient("L").resize((900, 1200)).convert("RGB").save(picture, "png")
    with zipfile.ZipFile(folder / "deck.zip", "w") as archive:
        archive.writestr("deck.yaml", _DECK)
        archive.writestr("back.png", picture.getvalue())
    return folder / "deck.zip"


def assert_like_the_commands(archive, written):
    """The same names and texts, and pictures that differ only in the smoothing of their edges."""
    with zipfile.ZipFile(io.BytesIO(archive)) as opened:
        assert opened.namelist() == [file.path.name for file in written.files]
        for file in written.files:
            content = opened.read(file.path.name)
            if file.path.suffix != ".png":
                assert content == file.path.read_bytes()
                continue
            with Image.open(io.BytesIO(content)) as ours, Image.open(file.path) as theirs:
                assert ours.size == theirs.size
                assert ours.info["dpi"] == pytest.approx(theirs.info["dpi"])
                blurred = (p.convert("RGB").filter(ImageFilter.BoxBlur(3)) for p in (ours, theirs))
                worst = max(high for _, high in ImageChops.difference(*blurred).getextrema())
                assert worst < 60, file.path.name
