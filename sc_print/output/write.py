"""The one way in which a job's files reach the disk."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from pathlib import Path

from sc_print.messages import Message, Position, warning
from sc_print.output.contents import file_contents
from sc_print.output.editions import earlier_places
from sc_print.output.files import write_files
from sc_print.output.model import Output, OutputFile, refuse_if_strict
from sc_print.output.overwriting import check_output
from sc_print.output.result import Result, WrittenFile
from sc_print.output.sources import note_source, other_deck_warnings
from sc_print.progress import Progress, silent


def write_output(output: Output, progress: Progress = silent) -> Result:
    """Write all of a job's files, or none."""
    check_output(output)
    messages = (*output.messages, *_leftovers(output), *other_deck_warnings(output))
    refuse_if_strict(messages, output.strict)
    moves = earlier_places(output)
    paths = [file.path for file in output.files]
    write_files(zip(paths, file_contents(output.files, progress), strict=True), moves)
    note_source(output)
    # Nothing is wrong with a job that moves files, so `strict` lets these warnings pass.
    messages += tuple(_moved(moves))
    files = tuple(map(_described, output.files))
    listed = [{"path": str(f.path), "pages": f.pages, "items": f.items} for f in files]
    return Result(files, messages, {"files": listed, **output.fields})


def _described(file: OutputFile) -> WrittenFile:
    pages = enumerate(file.pages, 1)
    items = tuple({**item, "page": number} for number, page in pages for item in page.contents)
    return WrittenFile(file.path, len(file.pages), items)


def _moved(moves: dict[Path, Path]) -> Iterator[Message]:
    for folder in dict.fromkeys(path.parent for path in moves.values()):
        names = [path.name for path in moves.values() if path.parent == folder]
        yield warning("moved-to-earlier", Position(str(folder)), n=len(names), name=names[0])


def _leftovers(output: Output) -> Iterator[Message]:
    written = {file.path for file in output.files}
    for folder, names, code, harmless in output.leftovers:
        try:
            found = [folder / name for name in os.listdir(folder) if re.fullmatch(names, name)]  # noqa: PTH208
        except OSError:
            continue
        if old := sorted(
            path for path in found if path not in written and path.name not in harmless
        ):
            where = old[0] if names == re.escape(old[0].name) else folder
            yield warning(code, Position(str(where)), n=len(old), name=old[0].name)
