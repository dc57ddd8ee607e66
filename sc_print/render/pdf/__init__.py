"""The display list as a PDF file, made by ReportLab. The same pages give the same bytes."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from html import escape
from io import BytesIO
from typing import TYPE_CHECKING

from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFName, PDFStream
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfgen.canvas import Canvas

from sc_print import __version__
from sc_print.page.model import PT, Box, Document, Page
from sc_print.page.text.fonts import our_face
from sc_print.page.text.letters import without_direction_marks
from sc_print.progress import Progress, silent
from sc_print.render.pdf.content import ContentWriter, Traces
from sc_print.render.pdf.settings import binary_streams

if TYPE_CHECKING:
    from sc_print.render.pdf.cmyk import Separation

_DUPLEX = {
    "one-side": "Simplex",
    "long-edge": "DuplexFlipLongEdge",
    "short-edge": "DuplexFlipShortEdge",
}
_XMP = (
    '<x:xmpmeta xmlns:x="adobe:ns:meta/">'
    '<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">'
    '<rdf:Description rdf:about="" xmlns:sc-print="urn:sc-print:">'
    "<sc-print:note>{}</sc-print:note></rdf:Description></rdf:RDF></x:xmpmeta>\n"
)


def render_pdf(document: Document, progress: Progress = silent) -> bytes:
    """Return the bytes of one document's PDF. `progress` counts pages."""
    return next(render_pdfs([document], progress))


def render_pdfs(documents: Sequence[Document], progress: Progress = silent) -> Iterator[bytes]:
    """Yield the bytes of each document's PDF. Paths that they share are traced only once."""
    traces: Traces = {}
    done, total = 0, sum(len(document.pages) for document in documents)
    for document in documents:
        file = BytesIO()
        separation = _separation(document.icc_profile) if document.icc_profile else None
        canvas = _new_canvas(file, document, separation)
        writer = ContentWriter(canvas, document, traces, separation)
        for page in document.pages:
            # PDF/X asks for a trim box on every page.
            whole = Box(0, 0, page.width, page.height) if separation else None
            _start_page(canvas, page._replace(trim=page.trim or whole))
            writer.draw(page)
            canvas.showPage()
            progress(done := done + 1, total)
        with binary_streams():
            canvas.save()
        yield file.getvalue()


@lru_cache(maxsize=1)
def _separation(profile: bytes) -> "Separation":
    from sc_print.render.pdf.cmyk import Separation

    return Separation(profile)


def _new_canvas(file: BytesIO, document: Document, separation: "Separation | None") -> Canvas:
    # Without a first font of ours, ReportLab would list Helvetica and not embed it.
    registerFont(font := our_face("black").font)
    canvas = Canvas(
        file,
        invariant=True,
        pageCompression=True,
        pdfVersion=(1, 3) if separation else (1, 7),
        lang=document.language,
        initialFontName=font.fontName,
    )
    if separation:
        separation.declare(canvas)
    canvas.setTitle(_label(document.title))
    canvas.setAuthor(_label(document.author or ""))
    canvas.setSubject("")
    canvas.setKeywords(document.keywords)
    canvas.setCreator(f"sc-print {__version__}")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("DisplayDocTitle", "true")
    if document.duplex:
        canvas.setViewerPreference("Duplex", _DUPLEX[document.duplex])
    if document.note:
        kind = PDFDictionary({"Type": PDFName("Metadata"), "Subtype": PDFName("XML")})
        xmp = _XMP.format(escape(document.note, quote=False))
        canvas.setCatalogEntry("Metadata", PDFStream(kind, xmp))
    return canvas


def _start_page(canvas: Canvas, page: Page) -> None:
    """Give the canvas's current page its size, its trim and bleed boxes, and its bookmark."""
    size = page.width / PT, page.height / PT
    canvas.setPageSize(size)
    canvas.setBleedBox(None)
    canvas.setTrimBox(None)
    if trim := page.trim:
        canvas.setBleedBox((0, 0, *size))
        corners = (trim.x, page.height - trim.bottom, trim.right, page.height - trim.y)
        canvas.setTrimBox([length / PT for length in corners])
    if page.bookmark:
        key = f"page{canvas.getPageNumber()}"
        canvas.bookmarkPage(key)
        canvas.addOutlineEntry(_label(page.bookmark), key)


def _label(text: str) -> str:
    """Return text for a title or a bookmark. A file's name may hold bytes that are no letters."""
    return without_direction_marks(text).encode(errors="replace").decode()
