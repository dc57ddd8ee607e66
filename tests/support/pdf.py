"""Reading our PDFs back: text, letters and pixels, all in mm from the top left."""

from contextlib import contextmanager

import numpy as np
import pypdfium2 as pdfium

MM = 72 / 25.4


@contextmanager
def opened(source):
    document = pdfium.PdfDocument(source if isinstance(source, bytes) else str(source))
    try:
        yield document
    finally:
        document.close()


def page_sizes(source):
    with opened(source) as document:
        return [tuple(round(v / MM, 1) for v in page.get_size()) for page in document]


def page_texts(source):
    """Each page's text, with single spaces between words and lines."""
    with opened(source) as document:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in document]


def letters(source, page=1):
    """Each printed letter of a page: (letter, size in points, left, top, right, bottom)."""
    with opened(source) as document:
        sheet = document[page - 1]
        text, height = sheet.get_textpage(), sheet.get_height()
        found = []
        for index in range(text.count_chars()):
            letter = chr(pdfium.raw.FPDFText_GetUnicode(text, index))
            if not letter.isspace():
                left, bottom, right, top = text.get_charbox(index)
                box = (left / MM, (height - top) / MM, right / MM, (height - bottom) / MM)
                found.append((letter, pdfium.raw.FPDFText_GetFontSize(text, index), *box))
        return found


class Raster:
    """One page as RGB pixels, `per_mm` of them to a millimetre."""

    def __init__(self, source, page=1, per_mm=5):
        self.per_mm = per_mm
        with opened(source) as document:
            image = document[page - 1].render(scale=per_mm / MM).to_pil().convert("RGB")
        self.pixels = np.asarray(image).astype(np.int16)

    def at(self, x, y):
        return tuple(self.pixels[int(y * self.per_mm), int(x * self.per_mm)])

    def within(self, x, y, width, height):
        top, bottom, left, right = (
            max(0, round(v * self.per_mm)) for v in (y, y + height, x, x + width)
        )
        return self.pixels[top:bottom, left:right]

    def inked(self):
        """The box round all ink: left, top, right, bottom."""
        red, green, blue = np.moveaxis(self.pixels < 245, 2, 0)
        ink = red | green | blue
        rows, columns = np.flatnonzero(ink.any(axis=1)), np.flatnonzero(ink.any(axis=0))
        edges = (columns.min(), rows.min(), columns.max() + 1, rows.max() + 1)
        return tuple(edge / self.per_mm for edge in edges)

    def shape(self, grid, columns, rows):
        """The drawing that the filled squares of a grid (x, y, side) make."""
        x, y, side = grid

        def mark(row, column):
            return ".X"[int(min(self.at(x + (column + 0.5) * side, y + (row + 0.5) * side)) < 245)]

        return "/".join("".join(mark(r, c) for c in range(columns)) for r in range(rows))
