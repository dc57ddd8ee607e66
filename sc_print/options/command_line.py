"""Writing a command for a person to type, in sh, cmd.exe or PowerShell alike."""

import os
import re
import shlex
from collections.abc import Iterable

_PLAIN = re.compile(r"[\w+=:,./-]+")
_SPECIAL_IN_DOUBLE_QUOTES = re.compile(r'["$`!]|\\(?=[\\\n]|$)')


def quote(word: str) -> str:
    """One argument, in double quotes if it needs any: cmd.exe keeps single quotes as letters."""
    if _PLAIN.fullmatch(word):
        return word
    if not _SPECIAL_IN_DOUBLE_QUOTES.search(word):
        return f'"{word}"'
    # No spelling of these letters suits every shell, so use that of this computer.
    return '"' + word.replace('"', '""') + '"' if os.name == "nt" else shlex.quote(word)


def command_line(words: Iterable[object]) -> str:
    """The words of a command as one line."""
    return " ".join(quote(str(word)) for word in words)
