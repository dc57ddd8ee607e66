"""What every job has in common: it turns a `Request` into an `Output`, which is then written."""

import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Generic, TypeVar

from sc_print.jobs.given import GivenDeck
from sc_print.options import Options
from sc_print.options.files import Upload
from sc_print.options.look import LookOptions
from sc_print.output.model import Output, refuse_if_strict
from sc_print.output.records import with_record
from sc_print.page.model import Document, fonts_in
from sc_print.progress import Progress, part_of, silent

JobOptions = TypeVar("JobOptions", bound=Options)
JobOutput = TypeVar("JobOutput", bound=Output)


@dataclass(frozen=True)
class Request(Generic[JobOptions]):
    """What a job is asked for: a command's options and its arguments."""

    options: JobOptions
    deck: GivenDeck = "classic"
    """For the jobs that take a deck."""
    subject: str = ""
    """The other argument: a worksheet's kind, an export's format, or the size of shapes."""
    plan: Upload | None = None
    """A plan in memory, in place of a `subject`. Its decks are bundled or `beside` it."""
    out: str | os.PathLike[str] | None = None
    """The folder or file to write to, or None for the job's usual one."""
    on_disk: bool = False
    """Whether the files will be written there, so that what is there already may be read."""
    progress: Progress = silent

    def folder(self, usual: Path | str) -> Path:
        """Return the folder to write to."""
        return Path(usual if self.out is None else self.out)


@dataclass(frozen=True)
class Job(Generic[JobOptions, JobOutput]):
    """One job, as its module declares it."""

    options: type[JobOptions]
    maker: Callable[[Request[JobOptions]], JobOutput]
    """Does the job's own work, and writes nothing."""
    making_share: float = 0
    """The share of the progress, from 0 to 1, that is for making. The rest is for writing."""

    def make(self, request: Request[JobOptions]) -> JobOutput:
        """Make the job's files in memory. Raises `ScPrintError`."""
        making = part_of(request.progress, 0, self.making_share)
        output = self.maker(replace(request, progress=making))
        strict = getattr(request.options, "strict", False)
        messages = tuple(dict.fromkeys(output.messages))
        refuse_if_strict(messages, strict)
        fields = dict(output.fields)
        if isinstance(request.options, LookOptions):
            fields["fonts"] = fonts_in(Document("", "", file.pages) for file in output.files)
        return replace(
            output,
            files=with_record(output.files, output.record),
            messages=messages,
            fields=fields,
            inputs=[*output.inputs, *_files_to_read(request.options)],
            strict=strict,
            in_usual_folder=request.out is None,
        )


def _files_to_read(options: Options) -> Iterator[Path]:
    for option in options.declared():
        if option.kind.control != "output":
            value = getattr(options, option.name)
            each: Iterable[object] = value if isinstance(value, tuple | list) else [value]
            # A language of one's own is its code, with the `file` of its catalogue.
            files = (getattr(one, "file", one) for one in each)
            yield from (file for file in files if isinstance(file, Path))
