"""The one way in which a job's files reach the disk."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from sc_print.messages import Message, Position, notice, warning
from sc_print.output.contents import file_contents
from sc_print.output.files import transaction
from sc_print.output.model import (
    Leftovers,
    Output,
    OutputFile,
    Result,
    WrittenFile,
    refuse_if_strict,
)
from sc_print.output.overwriting import check_output
from sc_print.output.records import moves_to_earlier, read_record
from sc_print.output.seals import own_format
from sc_print.output.sources import note_source, other_deck_warnings
from sc_print.progress import Progress, silent


def write_output(output: Output, progress: Progress = silent) -> Result:
    """Write all of a job's files, or none."""
    paths = [file.path for file in output.files]
    with transaction(paths) as writing:
        check_output(output)
        messages = (*output.messages, *_leftover_warnings(output), *other_deck_warnings(output))
        refuse_if_strict(messages, output.strict)
        moves = moves_to_earlier(output)
        writing.write(zip(paths, file_contents(output.files, progress), strict=True), moves)
    note_source(output)
    files = tuple(map(_described, output.files))
    listed = [{"path": str(f.path), "pages": f.pages, "items": f.items} for f in files]
    return Result(files, (*messages, *_move_notices(moves)), {"files": listed, **output.fields})


def _described(file: OutputFile) -> WrittenFile:
    pages = enumerate(file.pages, 1)
    items = tuple({**item, "page": number} for number, page in pages for item in page.contents)
    return WrittenFile(file.path, len(file.pages), items)


def _move_notices(moves: dict[Path, Path]) -> Iterator[Message]:
    for folder in dict.fromkeys(path.parent for path in moves.values()):
        names = [path.name for path in moves.values() if path.parent == folder]
        yield notice("moved-to-earlier", Position(str(folder)), n=len(names), name=names[0])


def _leftover_warnings(output: Output) -> Iterator[Message]:
    settled = {file.path for file in output.files}
    for leftovers in output.leftovers:
        found = (path for path in sorted(leftovers.folder.glob("*")) if path not in settled)
        if old := [path for path in found if _is_leftover(path, leftovers)]:
            settled.update(old)
            where = old[0] if leftovers.names == re.escape(old[0].name) else leftovers.folder
            values = {"n": len(old), "name": old[0].name, "names": ", ".join(p.name for p in old)}
            yield warning(leftovers.code, Position(str(where)), **values)


def _is_leftover(path: Path, leftovers: Leftovers) -> bool:
    if re.fullmatch(leftovers.names, path.name) and path.name not in leftovers.harmless:
        with suppress(OSError):
            misleads = leftovers.misleads
            return bool(own_format(path)) and (not misleads or misleads(read_record(path)))
    return False
