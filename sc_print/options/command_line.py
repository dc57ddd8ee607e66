"""Writing a command for a person to type, in sh, cmd.exe or PowerShell alike."""

import os
import re
import shlex
from collections.abc import Iterable
from pathlib import PurePath

_PLAIN = re.compile(r"[\w+=:,./-]+")
_SPECIAL_IN_DOUBLE_QUOTES = re.compile(r'["$`!]|\\(?=[\\\n]|$)')


def quote(word: str) -> str:
    """Put double quotes round an argument that needs them. cmd.exe knows no single quotes."""
    if _PLAIN.fullmatch(word):
        return word
    if not _SPECIAL_IN_DOUBLE_QUOTES.search(word):
        return f'"{word}"'
    # No spelling of these letters suits every shell, so use that of this computer.
    return '"' + word.replace('"', '""') + '"' if os.name == "nt" else shlex.quote(word)


def command_line(words: Iterable[object]) -> str:
    """Join the words of a command into one line."""
    return " ".join(quote(str(word)) for word in words)


def sc_print_command(*arguments: object, **options: object) -> str:
    """Write `sc-print` with these arguments and options, as it is printed on a page or in a file.

    An option that is None or False is left out, True is a flag, a tuple is joined by commas, and
    a list repeats its option. A `PurePath` is given without its folder, which may be private.
    """
    words = ["sc-print", *map(_typed, arguments)]
    for name, given in options.items():
        flag = "--" + name.replace("_", "-")
        for value in given if isinstance(given, list) else [given]:
            if value is not None and value is not False:
                words += [flag] if value is True else [flag, _typed(value)]
    return command_line(words)


def _typed(value: object, separator: str = ",") -> str:
    if isinstance(value, PurePath):
        return f"./{value.name}" if value.name.startswith("-") else value.name
    if isinstance(value, tuple):
        return separator.join(_typed(part, ":") for part in value) or "none"
    return f"{value:g}" if isinstance(value, float) else str(value).strip().replace("\n", "/")
