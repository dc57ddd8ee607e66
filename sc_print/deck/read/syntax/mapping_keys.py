"""The key of a mapping, which may have quotes, an anchor or a tag, or be an alias."""

from sc_print.deck.read.syntax import words
from sc_print.deck.read.syntax.cursor import Cursor
from sc_print.deck.read.syntax.nodes import Text
from sc_print.deck.read.syntax.properties import ALIAS, PROPERTY


def read_key(cursor: Cursor, typed: str) -> Text:
    """The key that is typed on the line in hand."""
    anchor, typed = _properties(cursor, typed)
    key = _bare_key(cursor, typed)
    if anchor:
        cursor.anchor(anchor, key)
    return key


def _bare_key(cursor: Cursor, typed: str) -> Text:
    if (alias := ALIAS.fullmatch(typed)) and cursor.has_anchor(alias[1]):
        aliased = cursor.alias(alias[1], cursor.at + 1)
        if isinstance(aliased, Text):
            return aliased
        cursor.report.error("not-one-value", cursor.at + 1, key=typed)
    at = cursor.at
    if typed[0] not in "\"'":
        inside = words.unquoted(typed)
        return Text(at + 1, typed) if inside is None else Text(at + 1, inside, "quoted")
    node = words.read_quoted(cursor, typed, 0, prose=False)
    cursor.at = at
    return node if isinstance(node, Text) else Text(at + 1, typed)


def _properties(cursor: Cursor, typed: str) -> tuple[str | None, str]:
    """The anchor before a key, if any, and the key itself. An unknown tag is reported."""
    anchor = None
    for _ in ("anchor", "tag"):
        if typed[0] in "&!" and (found := PROPERTY.match(typed)) and found.end() < len(typed):
            cursor.check_tag(found[2] or "", cursor.at + 1)
            anchor, typed = found[1] or anchor, typed[found.end() :]
    return anchor, typed
