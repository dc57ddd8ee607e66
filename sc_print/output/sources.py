"""Noticing when two decks of one file name share their usual folder, `output/<deck>/`.

`output/.decks.json` says which deck's file the files in each folder were last made from.
"""

from __future__ import annotations

import json
import os
from contextlib import suppress
from pathlib import Path

from sc_print.messages import Message, Position, warning
from sc_print.output.files import write_files
from sc_print.output.model import Output

_RECORD = Path("output", ".decks.json")


def other_deck_warnings(output: Output) -> list[Message]:
    """Warn if this output replaces that of another deck."""
    if not (output.in_usual_folder and output.deck) or output.edition:
        return []
    record, source = _record(), _source(output)
    for file in output.files:
        other = record.get(_key(file.path), source)
        if other != source and os.path.lexists(file.path):
            return [warning("other-deck", Position(str(file.path.parent)), other=other)]
    return []


def note_source(output: Output) -> None:
    """Record which deck the written files are from. Bundled decks alone need no record."""
    if output.in_usual_folder and output.deck and not output.edition:
        record = _record()
        keys = {
            _key(file.path) for file in output.files if file.path.parent.parent == _RECORD.parent
        }
        from_a_file = output.deck.file and not output.deck.bundled
        changed = record | {key: _source(output) for key in keys if from_a_file or key in record}
        if changed != record:
            with suppress(OSError):
                write_files([(_RECORD, json.dumps(changed, indent=2, sort_keys=True).encode())])


def _key(path: Path) -> str:
    return f"{path.parent.name}/*{path.suffix}"


def _source(output: Output) -> str:
    deck = output.deck
    assert deck
    if deck.bundled or not deck.file:
        return deck.bundled or deck.name
    path = Path(os.path.realpath(deck.file))
    here = Path(os.path.realpath(os.curdir))
    return (path.relative_to(here) if path.is_relative_to(here) else path).as_posix()


def _record() -> dict[str, object]:
    try:
        record = json.loads(_RECORD.read_bytes())
    except (OSError, ValueError):
        return {}
    return record if isinstance(record, dict) else {}
