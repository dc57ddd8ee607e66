"""What a run notes in its files, and what a later run therefore keeps or warns of.

A record is written as a file's keywords, such as "seed 7, edition 4858ce60". Its keys are:

    seed, edition   the shuffle, and a digest of its tasks, deal and pupils
    deck            a digest of the deck
    cards, sides    only for a part of a game: a digest of `--cards`, and `--sides`

A path may be private, so it is in no record. `output/.decks.json` says which deck's file each
usual folder was last made from, since two decks of one file name share `output/<deck>/`.
"""

import json
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from itertools import count
from pathlib import Path

from sc_print.messages import Message, Position, notice, warning
from sc_print.output.files import write_files, writing_to
from sc_print.output.model import Leftovers, Output, OutputFile, Record
from sc_print.output.seals import own_format
from sc_print.page.model import Document

_SOURCES = Path("output", ".decks.json")
_KEYWORDS = re.compile(rb"Keywords ?\(((?:[a-z]+ [a-z0-9]{1,32}(?:, )?)+)\)")


def digest(data: object) -> str:
    """Return 16 hexadecimal digits that are the same for equal plain data."""
    return sha256(json.dumps(data, sort_keys=True, default=str).encode()).hexdigest()[:16]


def edition(seed: int, contents: object) -> Record:
    """Make the record of a shuffle. Files of another edition are kept, and never replaced.

    `contents` is plain data for the tasks, the deal and the pupils; not for paper, ink or language.
    """
    return {"seed": str(seed), "edition": digest(contents)}


def with_record(files: Iterable[OutputFile], record: Record) -> list[OutputFile]:
    """Note `record` in each file. Keys are small letters, and values small letters and digits."""
    keywords = ", ".join(f"{key} {value}" for key, value in record.items())
    return [
        file._replace(content=file.content._replace(keywords=keywords))
        if isinstance(file.content, Document)
        else file._replace(keywords=keywords)
        for file in files
    ]


def read_record(path: Path) -> Record:
    """Read what the run that wrote a file noted in it. A missing or foreign one gives nothing."""
    try:
        found = _KEYWORDS.search(path.read_bytes()) if path.is_file() else None
    except OSError:
        return {}
    return dict(re.findall(r"(\w+) (\w+)", found[1].decode())) if found else {}


def around_filled(output: Output) -> Output:
    """Leave alone the files that people have filled in.

    A new one is dropped if the filled one does its job, and else takes a name such as `marks-2`.
    """
    files, told = [], []
    for file in output.files:
        path, numbers = file.path, count(2)
        while file.done_by and _is_filled(path) and not file.done_by(path):
            path = file.path.with_stem(f"{file.path.stem}-{next(numbers)}")
        if file.done_by and _is_filled(path):
            told.append(notice("filled-kept", Position(str(path))))
            continue
        if path != file.path:
            told.append(notice("filled-other", Position(str(file.path)), name=path.name))
        files.append(file._replace(path=path))
    return replace(output, files=files, messages=[*output.messages, *told])


def _is_filled(path: Path) -> bool:
    with writing_to(path):
        return path.is_file() and not own_format(path)


def moves_to_earlier(output: Output) -> dict[Path, Path]:
    """Find the files that `output` must not replace, and give each a new path under `earlier/`."""
    kept: dict[tuple[str, str | None], list[Path]] = {}
    for file in output.files:
        if file.format in ("pdf", "marks") and own_format(file.path):
            old = read_record(file.path)
            if name := _kept_as(old, output):
                kept.setdefault((name, old.get("edition")), []).append(file.path)
    moves: dict[Path, Path] = {}
    for (name, shuffle), paths in kept.items():
        folder = paths[0].parent
        if shuffle:
            # A key must not stay behind, beside sheets that it does not fit.
            record = read_record(paths[0])
            others = [path for path in sorted(folder.glob("*.pdf")) if path not in paths]
            paths += [path for path in others if read_record(path) == record and own_format(path)]
        free = _free_folder(folder / "earlier", name, paths, set(moves.values()))
        moves |= {path: free / path.name for path in paths}
    return moves


def _kept_as(old: Record, output: Output) -> str | None:
    """Name the folder under `earlier/` for a file with the record `old`; None to replace it."""
    new = output.record
    if "edition" in old:
        # Its sheets may be in pupils' hands.
        return old.get("seed") if _differ(old, new, "seed", "edition") else None
    # In the usual place, parts of a game have folders of their own.
    is_part = ("cards" in new or "sides" in new) and not output.in_usual_folder
    if is_part and _differ(old, new, "cards", "sides"):
        return "reprint" if "cards" in old else old.get("sides", "whole")
    return None


def _differ(old: Record, new: Record, *keys: str) -> bool:
    return any(old.get(key) != new.get(key) for key in keys)


def _free_folder(parent: Path, name: str, paths: list[Path], taken: set[Path]) -> Path:
    """Return the first of `<name>`, `<name>-2` and so on that has none of these files' names."""
    folders = (parent / (name if number == 1 else f"{name}-{number}") for number in count(1))
    return next(
        folder
        for folder in folders
        if not any(os.path.lexists(folder / p.name) or folder / p.name in taken for p in paths)
    )


def move_notices(moves: dict[Path, Path]) -> Iterator[Message]:
    """Say where the files of `moves_to_earlier` went, once for each folder."""
    for folder in dict.fromkeys(path.parent for path in moves.values()):
        names = [path.name for path in moves.values() if path.parent == folder]
        yield notice("moved-to-earlier", Position(str(folder)), n=len(names), name=names[0])


def leftover_warnings(output: Output) -> Iterator[Message]:
    """Warn of the files of earlier runs that would not belong with the new ones."""
    settled = {file.path for file in output.files}
    for leftovers in output.leftovers:
        found = (path for path in sorted(leftovers.folder.glob("*")) if path not in settled)
        if old := [path for path in found if _is_leftover(path, leftovers)]:
            settled.update(old)
            where = old[0] if leftovers.names == re.escape(old[0].name) else leftovers.folder
            values = {"n": len(old), "name": old[0].name, "names": ", ".join(p.name for p in old)}
            yield warning(leftovers.code, Position(str(where)), **values)


def _is_leftover(path: Path, leftovers: Leftovers) -> bool:
    with suppress(OSError):
        is_named = re.fullmatch(leftovers.names, path.name)
        return bool(is_named and own_format(path) and leftovers.misleads(path))
    return False


def other_deck_warnings(output: Output) -> list[Message]:
    """Warn if this output replaces that of another deck."""
    if source := _source(output):
        sources = _read_sources()
        for file in output.files:
            other = sources.get(_source_key(file.path), source)
            if other != source and os.path.lexists(file.path):
                return [warning("other-deck", Position(str(file.path.parent)), other=other)]
    return []


def note_source(output: Output) -> None:
    """Note which deck the written files are from. Bundled decks alone need no note."""
    if output.deck and (source := _source(output)):
        sources = _read_sources()
        keys = {
            _source_key(f.path) for f in output.files if f.path.parent.parent == _SOURCES.parent
        }
        from_a_file = output.deck.file and not output.deck.bundled
        changed = sources | {key: source for key in keys if from_a_file or key in sources}
        if changed != sources:
            with suppress(OSError):
                write_files([(_SOURCES, json.dumps(changed, indent=2, sort_keys=True).encode())])


def _source_key(path: Path) -> str:
    return f"{path.parent.name}/*{path.suffix}"


def _source(output: Output) -> str | None:
    """Name the deck of an output that may replace another deck's; None for any other output."""
    deck = output.deck
    if not deck or not output.in_usual_folder or "edition" in output.record:
        return None
    if deck.bundled or not deck.file:
        return deck.bundled or deck.name
    path, here = Path(os.path.realpath(deck.file)), os.path.realpath(os.curdir)
    return (path.relative_to(here) if path.is_relative_to(here) else path).as_posix()


def _read_sources() -> dict[str, object]:
    try:
        return dict(json.loads(_SOURCES.read_bytes()))
    except (OSError, ValueError, TypeError):
        return {}
