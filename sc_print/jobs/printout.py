"""Documents made in memory, and writing them as PDF files."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from sc_print.jobs.writing.files import write_files
from sc_print.messages import DeckError, Message, error
from sc_print.page.model import Document, Page
from sc_print.progress import Progress, silent

Folder = str | os.PathLike[str]


@dataclass(frozen=True)
class WrittenFile:
    """One file. `items` describes each card face and score sheet in it, as `--json` does."""

    path: Path
    pages: int
    items: tuple[Mapping[str, Any], ...] = field(default=(), repr=False)


@dataclass(frozen=True)
class Result:
    """The files that a job wrote, and its warnings."""

    files: tuple[WrittenFile, ...]
    messages: tuple[Message, ...]


class Printout(NamedTuple):
    """A job's documents by file name, and its warnings, before anything is written."""

    documents: dict[str, Document]
    messages: tuple[Message, ...]


def passed(messages: Iterable[Message], strict: bool) -> tuple[Message, ...]:
    """The job's warnings. With `strict`, any warning stops the job."""
    found = tuple(dict.fromkeys(messages))
    if strict and found:
        raise DeckError(*found, error("strict", n=len(found)))
    return found


def pdf_bytes(document: Document, progress: Progress = silent) -> bytes:
    """One document as a PDF."""
    from sc_print.render.pdf import render_pdf

    return render_pdf(document, progress)


def write_printout(printout: Printout, out: Folder, progress: Progress = silent) -> Result:
    """Write every document into the folder `out`: all of them, or none."""
    from sc_print.render.pdf import render_pdfs

    documents = {Path(out) / name: document for name, document in printout.documents.items()}
    write_files(zip(documents, render_pdfs(list(documents.values()), progress), strict=True))
    files = [
        WrittenFile(path, len(doc.pages), page_items(doc.pages)) for path, doc in documents.items()
    ]
    return Result(tuple(files), printout.messages)


def page_items(pages: Iterable[Page]) -> tuple[Mapping[str, Any], ...]:
    """The `items` of a file with these pages."""
    numbered = enumerate(pages, 1)
    return tuple({**item, "page": number} for number, page in numbered for item in page.contents)
