"""A theme as a deck or a theme file asks for it: a bundled theme, and what to change in it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

from sc_print.messages import NOWHERE, Position

if TYPE_CHECKING:
    from sc_print.page.image import Image

KEYS = ("from", "pieces", "starters", "text", "front", "back", "starter-back", "logo", "font")
"""The keys of a theme, in the order in which they are written."""

_T = TypeVar("_T")
ThemeData = str | dict[str, str | list[str]]
"""What stands under `theme:`: the name of a theme or of its file, or keys with their values."""


@dataclass(frozen=True)
class NamedFile:
    """A file that a deck or a theme names. `where` is the line that names it."""

    path: str
    source: bytes | Callable[[], bytes] = field(compare=False, repr=False)
    """Its content, or a function that reads it."""
    where: Position = field(default=NOWHERE, compare=False, repr=False)
    digest: str = field(default="", repr=False)
    """The SHA-256 of its content, which is worked out if it is not given."""

    def __post_init__(self) -> None:
        if not self.digest:
            from hashlib import sha256

            object.__setattr__(self, "digest", sha256(self.content).hexdigest())

    @property
    def content(self) -> bytes:
        """The file's bytes."""
        return self.source() if callable(self.source) else self.source

    @cached_property
    def image(self) -> Image:
        """The picture in the file. Raises `PictureError` if it cannot be printed."""
        from sc_print.inputs.images import read_stored_picture

        return read_stored_picture(lambda: self.content, self.digest)


def as_written(value: _T | NamedFile) -> _T | str:
    """Return a file's path, and any other value as it is."""
    return value.path if isinstance(value, NamedFile) else value


@dataclass(frozen=True)
class ThemeSettings:
    """The bundled theme `base`, with changes. A colour is `#rrggbb`; None changes nothing.

    `file` is the path of the theme file that holds all these settings, if one does, and `sources`
    are the theme files that were read, with all that they name. Every path starts at the
    deck's folder.
    """

    base: str = "classic"
    pieces: tuple[str, ...] | None = None
    starters: str | None = None
    text: str | None = None
    front: str | NamedFile | None = None
    back: str | NamedFile | None = None
    starter_back: str | NamedFile | None = None
    logo: NamedFile | None = None
    font: NamedFile | None = None
    file: str | None = field(default=None, compare=False, repr=False)
    sources: tuple[NamedFile, ...] = field(default=(), compare=False, repr=False)

    def changes(self) -> dict[str, str | tuple[str, ...] | NamedFile]:
        """Return the values that are set, by their key in a file."""
        values = {key: getattr(self, key.replace("-", "_")) for key in KEYS if key != "from"}
        return {key: value for key, value in values.items() if value is not None}


def bundled_theme_names() -> tuple[str, ...]:
    """Return the names of the bundled themes. Each is described in `drawing/themes.json`."""
    return "classic", "halloween", "light", "pastel"


def theme_data(theme: ThemeSettings) -> ThemeData:
    """Return what to write under `theme:`. The files that it names are those of `theme_files`."""
    if theme.file:
        return theme.file
    changes = theme.changes()
    if not changes:
        return theme.base
    data: dict[str, str | list[str]] = {} if theme.base == "classic" else {"from": theme.base}
    for key, value in changes.items():
        if isinstance(value, NamedFile):
            data[key] = value.path
        else:
            data[key] = value if isinstance(value, str) else list(value)
    return data


def theme_files(theme: ThemeSettings | None) -> dict[str, bytes]:
    """Return each file that must lie beside a deck with this theme, by relative path."""
    return {file.path: file.content for file in named_by(theme)}


def named_by(theme: ThemeSettings | None, *, as_typed: bool = False) -> list[NamedFile]:
    """List the files that a theme needs, or all that its text named when it was read."""
    if theme is None:
        return []
    named = [value for value in theme.changes().values() if isinstance(value, NamedFile)]
    return [*(theme.sources if as_typed or theme.file else ()), *named]
