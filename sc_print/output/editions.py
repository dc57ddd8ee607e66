"""Keeping the files of an earlier shuffle, whose sheets may be in pupils' hands.

Each PDF of a shuffled job has a stamp in its keywords: the seed, and a digest of what it shows.
"""

from __future__ import annotations

import json
import os
import re
from collections.abc import Iterable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from sc_print.output.model import Edition, Output, OutputFile
from sc_print.page.model import Document

EARLIER = "earlier"
_STAMP = re.compile(rb"/Keywords ?\(seed ([0-9]{1,20}), edition ([0-9a-f]+)\)")
_LARGEST_FILE = 200_000_000


class _Stamp(NamedTuple):
    seed: str
    digest: str


def stamped(files: Iterable[OutputFile], edition: Edition | None) -> list[OutputFile]:
    """The files, with the edition's stamp on each PDF."""
    if edition is None:
        return list(files)
    stamp = _stamp(edition)
    keywords = f"seed {stamp.seed}, edition {stamp.digest}"
    return [
        file._replace(content=file.content._replace(keywords=keywords))
        if isinstance(file.content, Document)
        else file
        for file in files
    ]


def earlier_places(output: Output) -> dict[Path, Path]:
    """For each file of another edition that is in the way, its place under `earlier/`."""
    if output.edition is None:
        return {}
    ours = _stamp(output.edition)
    in_the_way: dict[_Stamp | None, list[Path]] = {}
    for file in output.files:
        if os.path.isfile(file.path) and file.path.stat().st_size:  # noqa: PTH113
            in_the_way.setdefault(_stamp_in(file.path), []).append(file.path)
    in_the_way.pop(ours, None)
    places: dict[Path, Path] = {}
    for stamp, paths in in_the_way.items():
        folder = paths[0].parent
        if stamp:
            # A key must not stay behind, beside sheets that it does not fit.
            others = (path for path in sorted(folder.glob("*.pdf")) if path not in paths)
            paths += [path for path in others if _stamp_in(path) == stamp]
        seed = stamp.seed if stamp else "unknown"
        free = _free_folder(folder / EARLIER, seed, paths, set(places.values()))
        places |= {path: free / path.name for path in paths}
    return places


def _stamp(edition: Edition) -> _Stamp:
    from hashlib import sha256

    contents = json.dumps(edition.contents, sort_keys=True, default=str)
    return _Stamp(str(edition.seed), sha256(contents.encode()).hexdigest()[:16])


def _stamp_in(path: Path) -> _Stamp | None:
    with suppress(OSError):
        if path.is_file() and path.stat().st_size <= _LARGEST_FILE:
            found = _STAMP.search(path.read_bytes())
            return _Stamp(found[1].decode(), found[2].decode()) if found else None
    return None


def _free_folder(parent: Path, seed: str, paths: list[Path], taken: set[Path]) -> Path:
    """`<seed>`, or `<seed>-2` and so on: the first folder that has none of these files' names."""
    folders = (parent / (seed if number == 1 else f"{seed}-{number}") for number in count(1))
    return next(
        folder
        for folder in folders
        if not any(os.path.lexists(folder / p.name) or folder / p.name in taken for p in paths)
    )
