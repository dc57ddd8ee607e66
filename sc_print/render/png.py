"""Pages of the display list as PNG: the real PDF, drawn by PDFium."""

import struct
import zlib
from collections.abc import Iterator, Sequence
from threading import Lock
from typing import Any

from sc_print.page.model import Document, Page
from sc_print.render.pdf import render_pdf

_ONE_AT_A_TIME = Lock()
"""PDFium may not be used by two threads at once."""
_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_RGB = 2
_UNFILTERED = b"\0"
"""Flat colours compress about as well without a filter, and choosing one takes most of the time."""


def pixel_size(page: Page, dpi: float) -> tuple[int, int]:
    """The width and height of a page's picture."""
    return round(page.width / 25.4 * dpi), round(page.height / 25.4 * dpi)


def render_pngs(
    document: Document, dpi: float, sizes: Sequence[tuple[int, int]] | None = None
) -> Iterator[bytes]:
    """An RGB picture of each page, of the size that `dpi` gives or else of exactly `sizes`."""
    # Not at the top: the studio in one file has no PDFium, and needs `pixel_size`.
    import pypdfium2 as pdfium

    pdf = render_pdf(document)
    with _ONE_AT_A_TIME:
        opened = pdfium.PdfDocument(pdf)
    try:
        for number, page in enumerate(document.pages):
            width, height = sizes[number] if sizes else pixel_size(page, dpi)
            with _ONE_AT_A_TIME:
                pixels = _pixels(opened[number], width, height)
            yield _png(pixels, width, height, dpi)
    finally:
        with _ONE_AT_A_TIME:
            opened.close()


def _pixels(page: Any, width: int, height: int) -> memoryview:
    """The red, green and blue of each pixel of a PDFium page, which is then closed."""
    import pypdfium2 as pdfium

    # `render` would round the size up, and card printers take exact sizes only.
    bitmap = pdfium.PdfBitmap.new_native(width, height, pdfium.raw.FPDFBitmap_BGR)
    bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
    as_rgb = pdfium.raw.FPDF_REVERSE_BYTE_ORDER
    pdfium.raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, as_rgb)
    pixels = memoryview(bitmap.buffer).cast("B")
    bitmap.close()
    page.close()
    return pixels


def _png(pixels: memoryview, width: int, height: int, dpi: float) -> bytes:
    stride = len(pixels) // height
    rows = (pixels[start : start + 3 * width] for start in range(0, len(pixels), stride))
    per_metre = round(dpi / 0.0254)
    chunks = {
        b"IHDR": struct.pack(">IIBB3x", width, height, 8, _RGB),
        b"pHYs": struct.pack(">IIB", per_metre, per_metre, 1),
        b"IDAT": zlib.compress(_UNFILTERED.join([b"", *rows]), 3),
        b"IEND": b"",
    }
    return _SIGNATURE + b"".join(
        len(body).to_bytes(4) + name + body + zlib.crc32(body, zlib.crc32(name)).to_bytes(4)
        for name, body in chunks.items()
    )
