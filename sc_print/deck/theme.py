"""A theme as a deck or a theme file asks for it: a bundled theme, and what to change in it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING
from zlib import crc32

from sc_print.messages import NOWHERE, Position

if TYPE_CHECKING:
    from sc_print.page.image import Image

KEYS = ("from", "pieces", "starters", "text", "front", "back", "starter-back", "logo", "font")
"""The keys of a theme, in the order in which they are written."""

ThemeData = str | dict[str, str | list[str]]
"""What stands under `theme:`: the name of a theme or of its file, or keys with their values."""


@dataclass(frozen=True)
class NamedFile:
    """A file that a deck or a theme names. `where` is the line that names it."""

    path: str
    source: bytes | Callable[[], bytes] = field(compare=False, repr=False)
    """Its content, or a function that reads it."""
    where: Position = field(default=NOWHERE, compare=False, repr=False)
    checksum: int = field(init=False, repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "checksum", crc32(self.content))

    @property
    def content(self) -> bytes:
        """The file's bytes."""
        return self.source() if callable(self.source) else self.source

    @cached_property
    def image(self) -> Image:
        """The picture in the file, which does not hold its bytes. Raises `PictureError`."""
        from sc_print.inputs.images import read_picture

        return read_picture(self.content)._replace(
            convert=lru_cache(8)(lambda *wanted: read_picture(self.content).convert(*wanted))
        )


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
    if theme is None:
        return {}
    named = [value for value in theme.changes().values() if isinstance(value, NamedFile)]
    return {file.path: file.content for file in (*(theme.sources if theme.file else ()), *named)}


def files_of(theme: ThemeSettings | None) -> dict[str, bytes]:
    """Return the files that a theme needs or that its text names, by path."""
    sources = {file.path: file.content for file in theme.sources} if theme else {}
    return sources | theme_files(theme)
