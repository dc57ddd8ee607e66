"""Laying real pages out on a table, for a picture."""

from collections.abc import Sequence
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageFilter

from sc_print.page.model import Document, Page
from sc_print.render.png import render_pngs

GROUND = "#e9edf1"


def photographs(pages: Sequence[Page], dpi: float) -> list[Image.Image]:
    """The pages as pictures."""
    return [Image.open(BytesIO(png)) for png in render_pngs(Document("", "en", pages), dpi)]


def lay(table: Image.Image, paper: Image.Image, x: float, y: float, angle: float = 0) -> None:
    """Put a piece of paper on the table with its middle at (x, y), and a soft shadow under it."""
    room = Image.new("RGBA", (paper.width + 60, paper.height + 60), (255, 255, 255, 0))
    room.paste(paper, (30, 30))
    room = room.rotate(angle, Image.Resampling.BICUBIC, expand=True)
    left, top = round(x - room.width / 2), round(y - room.height / 2)
    shadow = room.getchannel("A").filter(ImageFilter.GaussianBlur(5)).point(lambda a: a * 0.3)
    table.paste("#1f2d3d", (left + 1, top + 3), shadow)
    table.paste(room, (left, top), room)


def in_rows(papers: Sequence[Image.Image], columns: int, gap: int = 20) -> Image.Image:
    """Pieces of paper side by side."""
    across = max(paper.width for paper in papers) + gap
    down = max(paper.height for paper in papers) + gap
    rows = -(-len(papers) // columns)
    table = Image.new("RGB", (columns * across + gap, rows * down + gap), GROUND)
    for place, paper in enumerate(papers):
        row, column = divmod(place, columns)
        lay(table, paper, gap / 2 + (column + 0.5) * across, gap / 2 + (row + 0.5) * down)
    return table


def save(picture: Image.Image, path: Path) -> None:
    """Write a PNG with a palette, which is about a third of the size."""
    method, dither = Image.Quantize.MAXCOVERAGE, Image.Dither.NONE
    picture.convert("RGB").quantize(256, method, kmeans=2, dither=dither).save(path, optimize=True)
