"""Reading the files that a deck names, and checking the pictures of its cards and signs."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from sc_print import limits
from sc_print.deck.data import is_blank
from sc_print.deck.named_files import FolderFiles, MemoryFiles, ThemeFiles, Unavailable, inner_path
from sc_print.deck.theme import NamedFile
from sc_print.deck.values import Field, Unreadable, read_word
from sc_print.inputs.report import Report, shortened

_MEGABYTE = 1_000_000
_KEPT_BYTES = 300_000
"""A larger picture is read again whenever it is needed, since a deck may have hundreds."""


def is_path(word: str) -> bool:
    """Tell whether a word is a file's path, and not a name."""
    return any(mark in word for mark in "./\\")


def read_named_file(
    field: Field, files: ThemeFiles, most: int, wanted: str = "theme-file-wanted"
) -> NamedFile | None:
    """Read the file that a field names, of at most `most` bytes. Report it if it cannot be had.

    `wanted` is the warning for a file that an editor goes without, and asks for.
    """
    typed = read_word(field)
    try:
        path = inner_path(typed)
        if isinstance(files, MemoryFiles) and (known := files.known(path)):
            return replace(known, path=path, where=field.report.where(field.place))
        content = files.read(path, most)
        if len(content) > most:
            raise Unavailable("theme-file-too-large", most=most // _MEGABYTE)
    except Unavailable as failure:
        if failure.code == "theme-file-wanted":
            field.report.warn(wanted, field.place, path=shortened(typed))
        else:
            field.report.error(failure.code, field.place, path=shortened(typed), **failure.values)
        return None
    return NamedFile(path, content, field.report.where(field.place))


def check_picture(file: NamedFile) -> None:
    """Raise `Unreadable` if a picture cannot be printed."""
    from sc_print.inputs.images import PictureError

    try:
        _ = file.image
    except PictureError as failure:
        path = shortened(file.path)
        raise Unreadable("bad-picture", path=path, problem=failure.problem) from None


class Pictures:
    """Reads the pictures of one deck, each once however many cards have it."""

    def __init__(self, files: ThemeFiles | None) -> None:
        self._files = files or MemoryFiles({})
        self.found: dict[str, NamedFile] = {}

    def read(self, field: Field) -> NamedFile | None:
        """Read the picture that a field names, or that a program gave."""
        if isinstance(given := field.value, NamedFile):
            check_picture(given)
            # A program may bring together cards from two folders.
            if self.found.setdefault(given.path, given) != given:
                return replace(given, path=f"{given.digest[:8]}/{given.path}")
            return given
        if is_blank(field.value) or not (typed := read_word(field)):
            return None
        if typed not in self.found:
            if not (file := read_named_file(field, self._files, limits.PICTURE_BYTES)):
                return None
            if isinstance(file.source, bytes) and len(file.source) > _KEPT_BYTES:
                file = replace(file, source=partial(_read_again, self._files, file.path))
            check_picture(file)
            self.found[typed] = file
        return self.found[typed]


def picture_at(path: Path) -> NamedFile:
    """Return a program's own choice of picture, which may lie anywhere. Raises `DeckError`."""
    real = path.resolve()
    return NamedFile(path.name, partial(_read_again, FolderFiles(real.parent), real.name))


def _read_again(files: ThemeFiles, path: str) -> bytes:
    try:
        return files.read(path, limits.PICTURE_BYTES)
    except Unavailable as failure:
        Report(None).stop(failure.code, path=files.shown(path), **failure.values)
