"""A file that a person gives: by its path, or whole, as a browser does."""

from __future__ import annotations

import os
from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class Upload:
    """A file that is only in memory. It stands wherever an option takes a path to read."""

    name: str
    content: bytes = field(repr=False)
    beside: tuple[Upload, ...] = ()
    """Files that came with it, which stand for those in its folder."""

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True)
class Rows(Upload):
    """A class as plain data, which stands wherever a class list's file does.

    Its `name` is that of a file with these very pupils, or empty if they are in no file.
    """

    rows: tuple[object, ...] = field(default=(), hash=False)


GivenFile = Path | Upload


def read_at_most(file: GivenFile, most: int) -> bytes:
    """Return a file's content, but only one byte more than `most` of a longer one."""
    if isinstance(file, Upload):
        return file.content[: most + 1]
    with file.open("rb") as opened:
        return opened.read(most + 1)


def is_inside(path: Path, folder: Path) -> bool:
    """Tell whether `path` is in `folder` or below it, once links are followed.

    Open `path` itself afterwards, which fails if a link in it loops. Its real path is not safe to
    open: the links that come after a loop may be left in it, and may lead out of the folder.
    """
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))
