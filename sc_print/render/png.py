"""Pages of the display list as PNG: the real PDF, drawn by PDFium."""

from collections.abc import Iterator, Sequence
from io import BytesIO
from threading import Lock

import pypdfium2 as pdfium

from sc_print.page.model import Document, Page
from sc_print.render.pdf import render_pdf

_ONE_AT_A_TIME = Lock()
"""PDFium may not be used by two threads at once."""


def pixel_size(page: Page, dpi: float) -> tuple[int, int]:
    """The width and height of a page's picture."""
    return round(page.width / 25.4 * dpi), round(page.height / 25.4 * dpi)


def render_pngs(
    document: Document, dpi: float, sizes: Sequence[tuple[int, int]] | None = None
) -> Iterator[bytes]:
    """An RGB picture of each page, of the size that `dpi` gives or else of exactly `sizes`."""
    pdf = render_pdf(document)
    with _ONE_AT_A_TIME:
        opened = pdfium.PdfDocument(pdf)
    try:
        for number, page in enumerate(document.pages):
            width, height = sizes[number] if sizes else pixel_size(page, dpi)
            with _ONE_AT_A_TIME:
                # `render` would round the size up, and card printers take exact sizes only.
                sheet = opened[number]
                bitmap = pdfium.PdfBitmap.new_native(width, height, pdfium.raw.FPDFBitmap_BGR)
                bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
                pdfium.raw.FPDF_RenderPageBitmap(bitmap, sheet, 0, 0, width, height, 0, 0)
                image = bitmap.to_pil()
                bitmap.close()
                sheet.close()
            file = BytesIO()
            image.save(file, "PNG", dpi=(dpi, dpi), compress_level=3)
            yield file.getvalue()
    finally:
        with _ONE_AT_A_TIME:
            opened.close()
