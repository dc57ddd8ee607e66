"""Running a job for a command, and answering: in words, or with `--json` as one object."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

import click

from sc_print.cli.console import progress_bar, say, show_messages
from sc_print.jobs import find_job
from sc_print.messages import Message, ScPrintError
from sc_print.options.values import Size
from sc_print.output.model import Result


class Done(NamedTuple):
    """A finished job: its checked options, what it made, and what it wrote."""

    options: Any
    output: Any
    result: Result


def run_job(
    name: str, label: str, as_json: bool, given: dict[str, object], **arguments: Any
) -> Done:
    """Run a job, with `label` on its progress bar, and `answer` with its result.

    `given` are the options, and `arguments` the other fields of the `Request`.
    """
    from sc_print.jobs.job import Request

    job = find_job(name)
    with reporting(as_json), progress_bar(label) as progress:
        options = job.options(**given)
        output = job.make(Request(options, progress=progress, **arguments))
        result = job.write(output, progress)
    answer(as_json, result._fields, result.messages)
    return Done(options, output, result)


def answer(
    as_json: bool, fields: Mapping[str, Any], messages: Iterable[Message] = (), status: int = 0
) -> None:
    """Show `messages`. With `--json`, print them and `fields` as one object, and end the command.

    A `status` other than 0 ends it in any case.
    """
    result = Result((), tuple(messages), fields)
    show_messages(result.messages)
    if as_json:
        say(result._json_text())
    if as_json or status:
        raise click.exceptions.Exit(status)


@contextmanager
def reporting(as_json: bool) -> Iterator[None]:
    """Turn the library's errors into messages and status 1."""
    try:
        yield
    except ScPrintError as refusal:
        answer(as_json, {}, refusal.messages, status=1)


def paper_name(paper: Size) -> str:
    """Name a paper as people write it: A4, Letter, or 100 × 150 mm."""
    if paper.name[0].isalpha():
        return paper.name.title()
    return f"{paper.width:g} × {paper.height:g} mm"


def show_files(result: Result) -> None:
    """List each file with its number of pages."""
    width = max((len(str(file.path)) for file in result.files), default=0)
    for file in result.files:
        say(f"  {file.path!s:{width}}  {file.pages:>3} page{'s' * (file.pages != 1)}")


def show_class(pupils: Sequence[Mapping[str, Any]], language: str) -> None:
    """Count pupils by level, second language and large print, so that an unread column shows."""
    levels = Counter(pupil["level"] for pupil in pupils)
    counts = ", ".join(f"{levels[level]} at level {level}" for level in sorted(levels))
    second = sum(pupil["language"] not in (None, str(language)) for pupil in pupils)
    large = sum(pupil["large_print"] for pupil in pupils)
    others = f"{second or 'none'} with a second language; {large or 'none'} in large print"
    say(f"Pupils: {counts}; {others}.")
