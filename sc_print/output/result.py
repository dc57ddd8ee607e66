"""What a job tells its caller once its files are written."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from sc_print.messages import Message, message_json


@dataclass(frozen=True)
class WrittenFile:
    """One file. `items` describes each card face and score sheet in it, as `--json` does."""

    path: Path
    pages: int
    items: tuple[Mapping[str, Any], ...] = field(default=(), repr=False)


@dataclass(frozen=True)
class Result:
    """The files that a job wrote, and its warnings."""

    files: tuple[WrittenFile, ...]
    messages: tuple[Message, ...]
    _fields: Mapping[str, Any] = field(default_factory=dict, repr=False, compare=False)

    def json(self) -> dict[str, Any]:
        """Return the object that the command prints with `--json`."""
        plain: dict[str, Any] = json.loads(self._json_text())
        return plain

    def _json_text(self) -> str:
        return json.dumps({**self._fields, "messages": list(map(message_json, self.messages))})
