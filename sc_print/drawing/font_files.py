"""Opening the font files of `--font` and of a theme."""

from collections.abc import Sequence

from sc_print.deck.theme import NamedFile
from sc_print.locale import Phrase
from sc_print.messages import OptionError, Position, error
from sc_print.options.files import GivenFile, read_at_most
from sc_print.page.text.fonts import FontError
from sc_print.page.text.typesetter import Fonts

_MOST_BYTES = 200_000_000
"""The largest collections of Chinese, Japanese and Korean fonts have about 170 MB."""


def open_fonts(given: Sequence[GivenFile], title_font: NamedFile | None) -> Fonts:
    """Read and check the fonts. Raises `OptionError` for one that cannot be used."""
    if title_font:
        _check(title_font.content, title_font.where)
    return Fonts([_content(file) for file in given], title_font.content if title_font else None)


def _content(file: GivenFile) -> bytes:
    where = Position(str(file))
    try:
        content = read_at_most(file, _MOST_BYTES)
    except OSError as failure:
        reason = (failure.strerror or "").lower()
        raise OptionError(error("font-unreadable", where, reason=reason)) from None
    _check(content if len(content) <= _MOST_BYTES else b"", where)
    return content


def _check(content: bytes, where: Position) -> None:
    from sc_print.page.text.outlines import read_font

    try:
        read_font(content)
    except FontError as failure:
        problem = Phrase(f"font-problem.{failure.cause}")
        raise OptionError(error("font-unusable", where, problem=problem)) from None
