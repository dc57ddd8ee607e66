"""The display list as a PDF 1.7 file, with every font embedded. No date or chance goes into it."""

from collections.abc import Iterator, Sequence

from sc_print import __version__
from sc_print.page.model import PT, Document, Page
from sc_print.progress import Progress, silent
from sc_print.render.pdf.content import ContentWriter, Traces
from sc_print.render.pdf.objects import PdfFile, numbers, text_string

_DUPLEX = {
    "one-side": "Simplex",
    "long-edge": "DuplexFlipLongEdge",
    "short-edge": "DuplexFlipShortEdge",
}


def render_pdf(document: Document, progress: Progress = silent) -> bytes:
    """The bytes of a PDF, the same for the same document."""
    return next(render_pdfs([document], progress))


def render_pdfs(documents: Sequence[Document], progress: Progress = silent) -> Iterator[bytes]:
    """The bytes of each document's PDF. Paths that they share are worked out only once."""
    traces: Traces = {}
    done, total = 0, sum(len(document.pages) for document in documents)
    for document in documents:
        file = PdfFile()
        tree = file.reserve()
        writer = ContentWriter(file, document.pages, traces)
        pages = []
        for page in document.pages:
            pages.append(file.add(f"<</Type/Page/Parent {tree}{_boxes(page)}{writer.page(page)}>>"))
            progress(done := done + 1, total)
        writer.finish()
        file.add(f"<</Type/Pages/Count {len(pages)}/Kids[{' '.join(pages)}]>>", tree)
        yield file.finish(_catalog(file, document, tree, pages), _information(file, document))


def _boxes(page: Page) -> str:
    whole = numbers([0, 0, page.width / PT, page.height / PT])
    if not (trim := page.trim):
        return f"/MediaBox[{whole}]"
    corners = (trim.x, page.height - trim.bottom, trim.right, page.height - trim.y)
    return f"/MediaBox[{whole}]/BleedBox[{whole}]/TrimBox[{numbers(v / PT for v in corners)}]"


def _catalog(file: PdfFile, document: Document, tree: str, pages: Sequence[str]) -> str:
    duplex = f"/Duplex/{_DUPLEX[document.duplex]}" if document.duplex else ""
    return file.add(
        f"<</Type/Catalog/Pages {tree}/Lang{text_string(document.language)}"
        f"/ViewerPreferences<</PrintScaling/None/DisplayDocTitle true{duplex}>>"
        f"{_bookmarks(file, document, pages)}>>"
    )


def _bookmarks(file: PdfFile, document: Document, pages: Sequence[str]) -> str:
    """The catalog's entry for the bookmarks, if there are any."""
    pairs = zip(document.pages, pages, strict=True)
    titles = {reference: page.bookmark for page, reference in pairs if page.bookmark}
    if not titles:
        return ""
    outline, entries = file.reserve(), [file.reserve() for _ in titles]
    for index, (page, title) in enumerate(titles.items()):
        before = f"/Prev {entries[index - 1]}" if index else ""
        after = f"/Next {entries[index + 1]}" if index + 1 < len(entries) else ""
        entry = f"/Title{text_string(title)}/Parent {outline}/Dest[{page}/Fit]{before}{after}"
        file.add(f"<<{entry}>>", entries[index])
    ends = f"/First {entries[0]}/Last {entries[-1]}"
    return "/Outlines " + file.add(f"<</Type/Outlines/Count {len(entries)}{ends}>>", outline)


def _information(file: PdfFile, document: Document) -> str:
    maker = f"sc-print {__version__}"
    entries = {
        "Title": document.title,
        "Author": document.author or "",
        "Creator": maker,
        "Producer": maker,
    }
    if document.keywords:
        entries["Keywords"] = document.keywords
    return file.add(f"<<{''.join(f'/{key} {text_string(v)}' for key, v in entries.items())}>>")
