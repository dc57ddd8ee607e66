"""Rendering a job's files to bytes."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from sc_print.output.model import OutputFile, PageImage
from sc_print.output.seals import sealed
from sc_print.page.model import Document
from sc_print.progress import Progress, silent


def pdf_bytes(document: Document) -> bytes:
    """Render one document as a PDF, just as it would be written to disk."""
    return sealed(next(_pdfs([document], silent)), "pdf")


def file_contents(files: Sequence[OutputFile], progress: Progress = silent) -> Iterator[bytes]:
    """Render each file when its turn comes. `progress` counts pages."""
    contents = [file.content for file in files]
    pdfs = _pdfs([c for c in contents if isinstance(c, Document)], progress)
    images = _images([c for c in contents if isinstance(c, PageImage)], progress)
    for file in files:
        rendered = pdfs if file.format == "pdf" else images
        given = file.content() if callable(file.content) else file.content
        content = given if isinstance(given, bytes) else next(rendered)
        yield sealed(content, file.format, file.keywords)


def _pdfs(documents: list[Document], progress: Progress) -> Iterator[bytes]:
    from sc_print.render.pdf import render_pdfs

    yield from render_pdfs(documents, progress)


def _images(images: list[PageImage], progress: Progress) -> Iterator[bytes]:
    """Render images of one format. Copies of a card follow one another, and are drawn once."""
    from sc_print.render.png import render_pngs
    from sc_print.render.svg import render_svg

    copies = [list(same) for _, same in groupby(images)]
    first, unique = images[0], [same[0] for same in copies]
    drawn: Iterator[bytes]
    if first.format == "svg":
        drawn = (render_svg(image.page, image.title).encode() for image in unique)
    else:
        document = Document(first.title, first.language, [image.page for image in unique])
        drawn = render_pngs(document, first.dpi, [image.pixels for image in unique])
    contents = (content for content, same in zip(drawn, copies, strict=True) for _ in same)
    for done, content in enumerate(contents, 1):
        progress(done, len(images))
        yield content
