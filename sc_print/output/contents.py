"""Rendering a job's files to bytes."""

from collections.abc import Iterator, Sequence

from sc_print.output.model import OutputFile, PageImage
from sc_print.output.seals import sealed
from sc_print.page.model import Document
from sc_print.progress import Progress, silent


def pdf_bytes(document: Document, progress: Progress = silent) -> bytes:
    """Render one document as a PDF, just as it would be written to disk."""
    return sealed(next(_pdfs([document], progress)), "pdf")


def file_contents(files: Sequence[OutputFile], progress: Progress = silent) -> Iterator[bytes]:
    """Render each file when its turn comes. `progress` counts pages."""
    contents = [file.content for file in files]
    pdfs = _pdfs([c for c in contents if isinstance(c, Document)], progress)
    images = _images([c for c in contents if isinstance(c, PageImage)], progress)
    for file in files:
        rendered = pdfs if file.format == "pdf" else images
        content = file.content if isinstance(file.content, bytes) else next(rendered)
        yield sealed(content, file.format, file.keywords)


def _pdfs(documents: list[Document], progress: Progress) -> Iterator[bytes]:
    from sc_print.render.pdf import render_pdfs

    yield from render_pdfs(documents, progress)


def _images(images: list[PageImage], progress: Progress) -> Iterator[bytes]:
    """Render images of one format. Copies of a card follow one another, and are drawn once."""
    is_new = [number == 0 or image != images[number - 1] for number, image in enumerate(images)]
    drawn = _drawn([image for image, new in zip(images, is_new, strict=True) if new])
    content = b""
    for done, new in enumerate(is_new, 1):
        content = next(drawn) if new else content
        progress(done, len(images))
        yield content


def _drawn(images: list[PageImage]) -> Iterator[bytes]:
    first = images[0]
    if first.format == "svg":
        from sc_print.render.svg import render_svg

        return (render_svg(image.page, image.title).encode() for image in images)
    from sc_print.render.png import render_pngs

    document = Document(first.title, first.language, [image.page for image in images])
    return render_pngs(document, first.dpi, [image.pixels for image in images])
