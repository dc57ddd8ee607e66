"""Refusing to write where that would destroy something."""

from __future__ import annotations

import os
from pathlib import Path

from sc_print.jobs.output import Output, Replacing
from sc_print.messages import OptionError, OutputError, error


def check_places(output: Output) -> None:
    """Raise an error if a file of `output` may not be written where it is meant to go."""
    inputs = [
        *output.inputs,
        *([Path(output.deck.file)] if output.deck and output.deck.file else []),
    ]
    taken = {os.path.realpath(path) for path in inputs}
    for file in output.files:
        if os.path.realpath(file.path) in taken:
            raise OptionError(error("place-taken", (str(file.path), None, None)))
        taken.add(os.path.realpath(file.path))
        check_place(file.path, file.replaces)


def check_place(path: Path, replaces: Replacing) -> None:
    """Raise an error if `path` holds what may not be replaced. A long job asks before it starts."""
    where = (str(path), None, None)
    if replaces == "nothing" and os.path.lexists(path):
        raise OutputError(error("file-exists", where))
    if replaces == "same-kind":
        if path.suffix.lower() in (".yaml", ".yml") and os.path.lexists(path):
            raise OptionError(error("place-taken", where))
    elif replaces == "unedited":
        from sc_print.jobs.writing.deck_files import is_edited

        if is_edited(path):
            raise OutputError(error("typed-file", where))
