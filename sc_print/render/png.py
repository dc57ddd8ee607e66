"""Pages of the display list as PNG: the real PDF, drawn by PDFium."""

import struct
import zlib
from collections.abc import Iterator, Sequence
from io import BytesIO
from itertools import count
from threading import Lock
from typing import Any

from sc_print.page.image import Size
from sc_print.page.model import Document, Page

_PDFIUM = Lock()
"""PDFium may not be used by two threads at once."""


def pixel_size(page: Page, dpi: float) -> Size:
    """Give the width and height of a page's picture."""
    return round(page.width / 25.4 * dpi), round(page.height / 25.4 * dpi)


def render_pngs(
    document: Document, dpi: float, sizes: Sequence[Size] | None = None
) -> Iterator[bytes]:
    """Yield an RGB picture of each page, of the size that `dpi` gives or of exactly `sizes`."""
    # Not at the top: the studio in one file has neither PDFium nor Pillow.
    from concurrent.futures import ThreadPoolExecutor

    import pypdfium2 as pdfium

    from sc_print.render.pdf import render_pdf

    def render(number: int, page: Page) -> bytes:
        with _PDFIUM:
            pixels = _draw(opened[number], *(sizes[number] if sizes else pixel_size(page, dpi)))
        pixels.save(file := BytesIO(), "PNG", dpi=(dpi, dpi), compress_type=zlib.Z_RLE)
        return file.getvalue()

    pdf = render_pdf(document._replace(picture_dpi=dpi))
    with _PDFIUM:
        opened = pdfium.PdfDocument(pdf)
    try:
        # Encoding takes most of the time, and Pillow lets another thread run meanwhile.
        with ThreadPoolExecutor(2) as threads:
            yield from threads.map(render, count(), document.pages)
    finally:
        with _PDFIUM:
            opened.close()


def _draw(page: Any, width: int, height: int) -> Any:
    """Give a PDFium page as a Pillow image, and close the page."""
    import pypdfium2 as pdfium

    # `render` would round the size up, and card printers take exact sizes only.
    bitmap = pdfium.PdfBitmap.new_native(width, height, pdfium.raw.FPDFBitmap_BGR)
    bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
    pdfium.raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, 0)
    pixels = bitmap.to_pil()
    bitmap.close()
    page.close()
    return pixels


def with_dpi(png: bytes, dpi: float) -> bytes:
    """Add the resolution to a PNG that a browser drew, since no canvas can state one."""
    chunk = struct.pack(">4sIIB", b"pHYs", *[round(dpi / 0.0254)] * 2, 1)
    header, rest = png[:33], png[33:]
    return header + (len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4) + rest
