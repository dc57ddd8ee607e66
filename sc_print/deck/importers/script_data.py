"""A list or mapping copied out of a program: JSON with `//` comments, or `PIECES = [...];`."""

import re
from dataclasses import replace

from sc_print.deck.importers import Source, other_data
from sc_print.deck.read.assembly import Contents
from sc_print.deck.read.syntax.cursor import Cursor
from sc_print.deck.read.syntax.document import read_document, refuse_if_huge
from sc_print.inputs.report import Report

RANK = 15

_COMMENT = re.compile(r"""("(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+')|//.*""")
_ASSIGNMENT = re.compile(r"\A(\s*+)(?:[\w.]++ ++){0,3}+[\w.]*+ *+= *+(?=[\[{])")


def read_file(source: Source, report: Report) -> Contents | None:
    """The deck in the one value that is left without the comments and the assignment."""
    lines = source.lines or []
    bare = [
        _COMMENT.sub(r"\1", line) if "//" in line and len(line) < 1_000 else line for line in lines
    ]
    text = _ASSIGNMENT.sub(r"\1", "\n".join(bare)).rstrip().removesuffix(";")
    if not text.lstrip().startswith(("[", "{")) or text == "\n".join(lines).rstrip():
        return None
    syntax = Report(source.file, [line.rstrip() for line in text.split("\n")])
    refuse_if_huge(syntax)
    tree = read_document(Cursor(syntax, 2))
    if syntax.errors:
        return None
    return other_data.read_file(replace(source, tree=tree, tree_warnings=()), report)
