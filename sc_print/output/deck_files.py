"""Saving a deck that sc-print made, without destroying one that somebody typed."""

import hashlib
from pathlib import Path

from sc_print import limits
from sc_print.options import Options
from sc_print.options.command_line import command_line
from sc_print.output.model import OutputFile, Replacing


def is_edited(path: Path) -> bool:
    """Whether a file has anything in it but what `deck_file` wrote."""
    try:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            content = file.read(limits.FILE_BYTES).replace(b"\r\n", b"\n")
    except OSError:
        return True
    body = content[: content.rfind(b"\n#") + 1]
    return bool(content.strip()) and content != _sealed(body)


def replacing(force: bool) -> Replacing:
    """What a made deck may replace, with and without `--force`."""
    return "any-text" if force else "unedited"


def deck_file(path: Path, text: str, force: bool) -> OutputFile:
    """A deck's text, with a last line by which an unedited file is known again."""
    return OutputFile(path, "deck", _sealed(text.encode() + b"\n"), replacing(force))


def _sealed(body: bytes) -> bytes:
    digest = hashlib.sha256(body).hexdigest()[:8]
    return body + f"# Once edited, this file is safe from being overwritten ({digest}).\n".encode()


def options_typed(options: Options) -> str:
    """The options that were given and that shape the deck, as on a command line."""
    words = []
    for option in options.declared():
        value = getattr(options, option.name)
        if option.name in options.given - {"force", "strict"} and value is not False:
            words += [option.flag] if value is True else [option.flag, _typed(value)]
    return command_line(words)


def _typed(value: object, between: str = ",") -> str:
    if isinstance(value, tuple):
        return between.join(_typed(part, ":") for part in value) or "none"
    return f"{value:g}" if isinstance(value, float) else str(value).strip().replace("\n", "/")
