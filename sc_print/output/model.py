"""What a job makes before anything is written, and what it tells its caller afterwards."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from sc_print.messages import DeckError, Message, error, failing_strict, message_json
from sc_print.page.model import Document, Page

if TYPE_CHECKING:
    from sc_print.deck.model import Deck

Replacing = Literal["own", "unedited", "any-text", "nothing"]
"""Which file of its name a new file may replace: one of its format that is just as sc-print made
it; a deck that sc-print wrote and nobody edited; any text; or none."""

Record = Mapping[str, str]
"""What a run notes in its files for later runs to read: see `records.py`."""


class PageImage(NamedTuple):
    """One page as a picture. `pixels` is its width and height at `dpi`."""

    page: Page
    format: Literal["png", "svg"]
    title: str
    language: str
    dpi: int
    pixels: tuple[int, int]


class OutputFile(NamedTuple):
    """One file in memory."""

    path: Path
    kind: str
    """What it is for, such as `kit` or `key`. The studio calls it `studio.document.<kind>`."""
    content: Document | PageImage | bytes | Callable[[], bytes]
    """A function reads a large file that is only copied."""
    replaces: Replacing = "own"
    keywords: str = ""
    """The record of a file that is no PDF. A `Document` holds its own."""
    done_by: Callable[[Path], bool] | None = None
    """For a file that people fill in: tells whether a filled one at this path does its job."""

    @property
    def format(self) -> str:
        """`pdf`, `png` or `svg` for pages, and `kind` for any other content."""
        if isinstance(self.content, PageImage):
            return self.content.format
        return "pdf" if isinstance(self.content, Document) else self.kind

    @property
    def pages(self) -> Sequence[Page]:
        """The pages that the file shows."""
        if isinstance(self.content, Document):
            return self.content.pages
        return [self.content.page] if isinstance(self.content, PageImage) else []


class Leftovers(NamedTuple):
    """Which of sc-print's own files in `folder` would mislead, if this run does not replace them.

    The warning `code` gets their number `n`, their `names` and the first `name`. It is about the
    file itself if the pattern is just that one name, and else about the folder.
    """

    folder: Path
    names: str
    """A regular expression for their names."""
    code: str
    misleads: Callable[[Path], bool] = lambda path: True
    """Tells whether one of these files is a leftover."""


@dataclass(frozen=True, kw_only=True)
class Output:
    """A job's files and warnings. A job that has more to tell subclasses it."""

    files: Sequence[OutputFile]
    messages: Sequence[Message] = ()
    fields: Mapping[str, Any] = field(default_factory=dict, repr=False)
    """The fields of `--json` other than `files` and `messages`."""
    deck: Deck | None = field(default=None, repr=False)
    """The deck that the files show."""
    inputs: Sequence[Path] = ()
    """The files that were read, besides the deck's and those that options name."""
    record: Record = field(default_factory=dict)
    """What to note in the files for later runs."""
    leftovers: Sequence[Leftovers] = ()
    strict: bool = False
    """Whether a warning stops the writing. `Job.make` sets it."""
    in_usual_folder: bool = False
    """Whether the person named no folder. `Job.make` sets it."""

    @property
    def documents(self) -> dict[str, Document]:
        """The PDFs, by file name."""
        return {f.path.name: f.content for f in self.files if isinstance(f.content, Document)}


def refuse_if_strict(warnings: Sequence[Message], strict: bool) -> None:
    """Raise `DeckError` if there are warnings and `strict` allows none."""
    if strict and (failing := failing_strict(warnings)):
        raise DeckError(*warnings, error("strict", n=len(failing)))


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
    _fields: Mapping[str, Any] = field(default_factory=dict, repr=False, compare=False)

    def json(self) -> dict[str, Any]:
        """Return the object that the command prints with `--json`."""
        return dict(json.loads(self._json_text()))

    def _json_text(self) -> str:
        return json.dumps({**self._fields, "messages": list(map(message_json, self.messages))})
