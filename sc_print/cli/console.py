"""Writing to a terminal that may be narrow, piped, or unable to show every letter."""

import errno
import os
import sys
import time
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TextIO

import click

from sc_print.messages import Message, error
from sc_print.progress import Progress, silent

_PLAIN = {"“": '"', "”": '"', "’": "'", "×": "x", "–": "-", "…": "...", "±": "+/-", "·": "-"}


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
        show_messages([error("cannot-answer", reason=(failure.strerror or "").lower())])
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
    """A bar on standard error, if that is a terminal and the work takes a while."""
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
