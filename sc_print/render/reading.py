"""Reading the words of a PDF that is already on the disk."""

from contextlib import closing
from pathlib import Path


def first_page_text(path: Path) -> str:
    """The text of a PDF's first page, or nothing if it cannot be read."""
    import pypdfium2 as pdfium

    try:
        with closing(pdfium.PdfDocument(path.read_bytes())) as document:
            return str(document[0].get_textpage().get_text_range())
    except (OSError, pdfium.PdfiumError):
        return ""
