"""What a run notes in its PDFs, and which files of an earlier run are therefore kept.

A record is written as the PDF's keywords, such as "seed 7, edition 4858ce60". Its keys are:

    seed, edition   the shuffle, and a digest of its tasks, deal and pupils
    deck            a digest of the deck
    cards, sides    only for a part of a game: a digest of `--cards`, and `--sides`
"""

from __future__ import annotations

import json
import os
import re
from collections.abc import Iterable
from hashlib import sha256
from itertools import count
from pathlib import Path

from sc_print.output.model import Output, OutputFile, Record
from sc_print.output.seals import own_format
from sc_print.page.model import Document

EARLIER = "earlier"
_KEYWORDS = re.compile(rb"/Keywords ?\(((?:[a-z]+ [a-z0-9]{1,32}(?:, )?)+)\)")


def digest(data: object) -> str:
    """Return 16 hexadecimal digits that are the same for equal plain data."""
    return sha256(json.dumps(data, sort_keys=True, default=str).encode()).hexdigest()[:16]


def with_record(files: Iterable[OutputFile], record: Record) -> list[OutputFile]:
    """Note `record` in each PDF. Keys are small letters, and values small letters and digits."""
    keywords = ", ".join(f"{key} {value}" for key, value in record.items())
    return [
        file._replace(content=file.content._replace(keywords=keywords))
        if isinstance(file.content, Document)
        else file
        for file in files
    ]


def read_record(path: Path) -> Record:
    """Read what the run that wrote a PDF noted in it. A missing or foreign file gives nothing."""
    try:
        found = _KEYWORDS.search(path.read_bytes()) if path.is_file() else None
    except OSError:
        return {}
    return dict(re.findall(r"(\w+) (\w+)", found[1].decode())) if found else {}


def moves_to_earlier(output: Output) -> dict[Path, Path]:
    """Find the PDFs that `output` must not replace, and give each a new path under `earlier/`."""
    kept: dict[tuple[str, str | None], list[Path]] = {}
    for file in output.files:
        if file.format == "pdf" and own_format(file.path):
            old = read_record(file.path)
            if name := _kept_as(old, output):
                kept.setdefault((name, old.get("edition")), []).append(file.path)
    moves: dict[Path, Path] = {}
    for (name, edition), paths in kept.items():
        folder = paths[0].parent
        if edition:
            # A key must not stay behind, beside sheets that it does not fit.
            others = (path for path in sorted(folder.glob("*.pdf")) if path not in paths)
            paths += [p for p in others if _is_own_pdf_of(p, name, edition)]
        free = _free_folder(folder / EARLIER, name, paths, set(moves.values()))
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


def _is_own_pdf_of(path: Path, seed: str, edition: str) -> bool:
    record = read_record(path)
    return (record.get("seed"), record.get("edition")) == (seed, edition) and bool(own_format(path))


def _free_folder(parent: Path, name: str, paths: list[Path], taken: set[Path]) -> Path:
    """Return the first of `<name>`, `<name>-2` and so on that has none of these files' names."""
    folders = (parent / (name if number == 1 else f"{name}-{number}") for number in count(1))
    return next(
        folder
        for folder in folders
        if not any(os.path.lexists(folder / p.name) or folder / p.name in taken for p in paths)
    )
