"""The anchors (`&name`) and tags (`!!str`) that may stand before a value, and aliases (`*name`)."""

import re

from sc_print.deck.read.syntax.cursor import Cursor
from sc_print.deck.read.syntax.lines import NAME, TAG
from sc_print.inputs.report import shortened

PROPERTY = re.compile(rf"(?:&({NAME})|({TAG}|!(?= +['\"])))(?:\s+|$)")
ALIAS = re.compile(rf"\*({NAME})(\s+#.*)?")
_LONGEST = 1_000


def read_properties(
    cursor: Cursor, text: str, column: int, *, prose: bool
) -> tuple[str | None, str]:
    """The anchor before a value, if any, and the rest of `text`. An unknown tag is reported.

    `column` is that of the value's key or dash. Prose that is nothing but `&co` or `!Wow` is text.
    """
    line, anchor, rest = cursor.at + 1, None, text
    while rest.lstrip()[:1] in ("&", "!") and (found := PROPERTY.match(rest.lstrip())):
        after = rest.lstrip()[found.end() :]
        if prose and re.match(r"$|#\s", after) and cursor.next_line(line)[1] <= column:
            cursor.report.warn("tag-like-text", line, value=shortened(found[0].strip()))
            break
        cursor.check_tag(found[2] or "", line)
        anchor, rest = found[1] or anchor, after
        if len(text) - len(rest) > _LONGEST:
            break
    return anchor, rest
