"""Writing text and shapes to a terminal that may be narrow, piped, or unable to show a letter."""

import errno
import os
import shutil
import sys
import time
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from itertools import zip_longest
from typing import TextIO

import click

from sc_print.messages import Message, error, reason_for
from sc_print.progress import Progress, silent
from sc_print.shapes import Cell, Polyomino

_PLAIN = {"“": '"', "”": '"', "’": "'", "×": "x", "–": "-", "…": "...", "±": "+/-", "·": "-"}
_BLOCKS = ("██", "▒▒", "  ")
_LETTERS = ("[]", "()", "  ")
_GAP = "   "
_LONGEST_CAPTION = 24


def can_show(text: str, stream: TextIO | None = None) -> bool:
    """Tell whether the stream's encoding has every character of `text`."""
    try:
        text.encode(getattr(stream or sys.stdout, "encoding", None) or "utf-8")
    except UnicodeError:
        return False
    return True


def shown(text: str, stream: TextIO | None = None) -> str:
    """Escape control codes, and put the nearest letters for those that the stream lacks."""
    if text.isprintable() and can_show(text, stream):
        return text
    return "".join(_nearest(letter, stream) for letter in text)


def _nearest(letter: str, stream: TextIO | None) -> str:
    if letter in "\n\t":
        return letter
    if unicodedata.category(letter) != "Cc":
        for near in (letter, _PLAIN.get(letter), unicodedata.normalize("NFKD", letter)[0]):
            if near and can_show(near, stream):
                return near
    return ascii(letter)[1:-1]


def say(text: str = "") -> None:
    """Write a line of a command's result to standard output."""
    _write(shown(text))


def _write(line: str, err: bool = False) -> None:
    try:
        click.echo(line, err=err)
    except OSError as failure:
        give_up_stream(sys.stderr if err else sys.stdout, failure)


def give_up_stream(stream: TextIO, failure: OSError) -> None:
    """Write no more to a stream that has failed, and end the command if its answer is lost.

    A reader that has had enough, like `head`, changes neither the work nor its status.
    """
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    # Windows calls a closed pipe an invalid argument.
    if stream is not sys.stderr and failure.errno not in (errno.EPIPE, errno.EINVAL):
        show_messages([error("cannot-answer", reason=reason_for(failure))])
        sys.exit(1)


def show_messages(messages: Iterable[Message]) -> None:
    """Write messages to standard error, each with its line's text."""
    for message in messages:
        colour = "red" if message.level == "error" else "yellow"
        label = f"{message.level}:"
        styled = click.style(label, fg=colour, bold=True)
        _write(shown(str(message), sys.stderr).replace(label, styled, 1), err=True)
        if message.source:
            _write(shown(f"{message.line or '':>5} | {message.source}", sys.stderr), err=True)


@contextmanager
def progress_bar(label: str) -> Iterator[Progress]:
    """Show a bar on standard error, if that is a terminal and the work takes a while."""
    if not sys.stderr.isatty():
        yield silent
        return
    due = time.monotonic() + 0.3
    width = 0

    def show(done: int, total: int) -> None:
        nonlocal due, width
        if time.monotonic() >= due:
            due = time.monotonic() + 0.1
            share = min(1.0, done / max(total, 1))
            line = f"{label} [{'#' * round(24 * share):-<24}] {share:4.0%}"
            width = len(line)
            click.echo("\r" + line, err=True, nl=False)

    try:
        yield show
    finally:
        if width:
            click.echo("\r" + " " * width + "\r", err=True, nl=False)


def shape_lines(
    shape: Polyomino, marked: Collection[Cell] = (), keys: Mapping[Cell, str] | None = None
) -> list[str]:
    """Draw a shape, two characters to a square, in blocks if the console has them.

    A square that has one of the `keys` shows that character.
    """
    square, mark, empty = _BLOCKS if can_show("".join(_BLOCKS)) else _LETTERS
    rows = [[empty] * shape.width for _ in range(shape.height)]
    for row, column in shape:
        rows[row][column] = mark if (row, column) in marked else square
    for (row, column), key in (keys or {}).items():
        rows[row][column] = shown(key) if _width(shown(key)) > 1 else f"{shown(key)} "
    return ["".join(row) for row in rows]


def show_shapes(
    shapes: Iterable[tuple[Polyomino, str]], width: int | None = None, indent: int = 0
) -> None:
    """Print (shape, caption) pairs side by side, as many to a row as the terminal holds."""
    for row in _rows(shapes, (width or shutil.get_terminal_size().columns) - indent):
        sizes = [max(map(_width, tile)) for tile in row]
        lines = (
            _GAP.join(
                part + " " * (size - _width(part)) for part, size in zip(parts, sizes, strict=True)
            )
            for parts in zip_longest(*row, fillvalue="")
        )
        say("\n".join((" " * indent + line).rstrip() for line in lines) + "\n")


def _rows(shapes: Iterable[tuple[Polyomino, str]], width: int) -> Iterator[list[list[str]]]:
    row: list[list[str]] = []
    used = 0
    for shape, caption in shapes:
        tile = [*([_shortened(caption)] if caption else []), *shape_lines(shape)]
        size = max(map(_width, tile))
        if row and used + size >= width:
            yield row
            row, used = [], 0
        row.append(tile)
        used += size + len(_GAP)
    if row:
        yield row


def _shortened(caption: str) -> str:
    """Put a caption on one line. A long one loses its middle, as its end often has a count."""
    text = shown(" ".join(caption.split()))
    if len(text) <= _LONGEST_CAPTION:
        return text
    return f"{text[: _LONGEST_CAPTION - 10]}...{text[-7:]}"


def _width(text: str) -> int:
    if text.isascii() or not text.strip("█▒ "):
        return len(text)
    return sum(
        0 if unicodedata.combining(c) else 2 if unicodedata.east_asian_width(c) in ("W", "F") else 1
        for c in text
    )
