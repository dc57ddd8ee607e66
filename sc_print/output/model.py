"""What a job makes, before anything is written."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from sc_print.messages import DeckError, Message, error, failing_strict
from sc_print.page.model import Document, Page

if TYPE_CHECKING:
    from sc_print.deck.model import Deck

Replacing = Literal["same-kind", "unedited", "any-text", "nothing"]
"""Which file of its name a new file may replace: one of the same kind, such as a PDF; a deck that
sc-print wrote and nobody edited; any text; or none."""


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
    content: Document | PageImage | bytes
    replaces: Replacing = "same-kind"

    @property
    def pages(self) -> Sequence[Page]:
        """The pages that it shows."""
        if isinstance(self.content, Document):
            return self.content.pages
        return [self.content.page] if isinstance(self.content, PageImage) else []


class Edition(NamedTuple):
    """Which shuffle a job's files show. Files of another edition are kept, and never replaced."""

    seed: int
    contents: object
    """Plain data for the tasks, the deal and the pupils; not for paper, ink or language."""


class Leftovers(NamedTuple):
    """Files that an earlier run may have left in `folder`, and that would mislead.

    They have a name that fits the regular expression `names`, and are not written this time.
    `code` is that of the warning, which gets their number `n` and the first one's `name`. It is
    about the file itself if `names` is just that one name, and else about the folder.
    """

    folder: Path
    names: str
    code: str
    harmless: Collection[str] = ()
    """Names that fit, but are no leftovers."""


@dataclass(frozen=True, kw_only=True)
class Output:
    """A job's files and warnings. A job that has more to tell makes a subclass."""

    files: Sequence[OutputFile]
    messages: Sequence[Message] = ()
    fields: Mapping[str, Any] = field(default_factory=dict, repr=False)
    """The fields of `--json` other than `files` and `messages`."""
    deck: Deck | None = field(default=None, repr=False)
    """The deck that the files show."""
    inputs: Sequence[Path] = ()
    """The files that were read, besides the deck's and those that options name."""
    edition: Edition | None = None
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
