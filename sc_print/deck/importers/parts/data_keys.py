"""The keys of another program's file that are not ours. They get one warning in all."""

import re
from collections.abc import Iterable

from sc_print.deck import keys
from sc_print.deck.importers.parts.shapes import is_drawing
from sc_print.deck.importers.parts.words import slip_for
from sc_print.deck.read.syntax.nodes import Node, Pairs, Text
from sc_print.inputs.report import Report, shortened

_MOST_SHOWN = 8


class OtherKeys:
    """Notes each key that is ignored, or read as one of ours."""

    def __init__(self) -> None:
        self._ignored: dict[str, int] = {}
        self._renamed: dict[str, int] = {}
        self._doubtful: list[Text] = []

    def ignores(self, key: Text, value: Node, known: tuple[str, ...]) -> bool:
        """Whether the key is left out. One that is probably a mistake is kept, to be refused.

        That is one of ours in the wrong place, a slip of the pen, or a piece's name and drawing.
        """
        word = keys.spelt(key.text)
        drawing = isinstance(value, Text) and "X" in value.text and is_drawing(value.text)
        if word in known or word in keys.EVERY or word == "<<" or slip_for(word, known):
            return False
        # What no program would call a key is a line that has lost its colon or its place.
        if not re.fullmatch(r"[\w$@#/][\w .()/%-]*", word) or " - " in word:
            return False
        if drawing and len(getattr(value, "text", "")) > 1:
            return False
        self.ignore(key)
        return True

    def ignore(self, key: Text) -> None:
        """Note that the key is left out."""
        self._ignored.setdefault(shortened(key.text, 25), key.line)

    def read_as(self, key: Text, ours: str) -> Text:
        """Our key in the place of another program's."""
        self._renamed.setdefault(f"{shortened(key.text, 25)} → {ours}", key.line)
        return Text(key.line, ours)

    def doubt(self, key: Text) -> None:
        """Note that a key which is read as a piece's name may be meant as `pieces`."""
        self._doubtful.append(key)

    def report(self, report: Report) -> None:
        """Give the one warning, at the first such key, and one for each key in doubt."""
        for key in self._doubtful:
            report.warn("name-or-pieces", key.line, name=shortened(key.text, 25))
        if lines := [*self._ignored.values(), *self._renamed.values()]:
            code = "other-keys" if not self._renamed else "other-keys-read"
            code = "other-keys-both" if self._ignored and self._renamed else code
            ignored, renamed = _listed(self._ignored), _listed(self._renamed)
            report.warn(code, min(lines), ignored=ignored, renamed=renamed)


def mapping(like: Node, pairs: Iterable[tuple[Text, Node]]) -> Pairs:
    """A mapping with these pairs, at the place of `like`."""
    node = Pairs(like.line, getattr(like, "column", None))
    node.values, node.end = [part for pair in pairs for part in pair], like.end
    return node


def _listed(words: Iterable[str]) -> str:
    listed = list(words)
    return ", ".join(listed[:_MOST_SHOWN]) + (", …" if len(listed) > _MOST_SHOWN else "")
