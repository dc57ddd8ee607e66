"""Reading one worksheet of a plan: its kind, its settings and its deck."""

from collections.abc import Collection

from sc_print import limits
from sc_print.deck.bundled import bundled_decks
from sc_print.deck.keys import nearest
from sc_print.deck.model import Deck
from sc_print.deck.named_files import ThemeFiles, Unavailable, inner_path
from sc_print.deck.read.syntax.cursor import Cursor
from sc_print.deck.read.syntax.nodes import Items, Node, Pairs, Text, is_blank, is_broken
from sc_print.deck.read.values import Field, read_word
from sc_print.deck.reader import load_bundled, read_deck
from sc_print.inputs.report import shortened
from sc_print.locale import Phrase
from sc_print.messages import DeckError
from sc_print.options.teaching import ClassOptions, HandoutOptions
from sc_print.options.values import BadValue
from sc_print.plans.fields import fields_of, paragraphs, prose, spelt
from sc_print.plans.model import Sheet

_SETTINGS = {
    option.name: option
    for option in HandoutOptions.declared()
    if option is HandoutOptions.level or option not in ClassOptions.declared()
}
SHEET_KEYS = ("kind", *_SETTINGS)
_OWN_CODES = {"theme-path-outside": "plan-path-outside", "theme-file-missing": "plan-deck-missing"}


def read_setting(field: Field | None, cursor: Cursor) -> str | None:
    """An option of `handout` as it was typed, if it is given and the option takes it."""
    if field is None:
        return None
    if isinstance(field.node, Items):
        text: str | None = ("\n" if field.key == "instructions" else ",").join(
            paragraphs(field, cursor)
        )
    else:
        text = prose(field, cursor)
    if not text:
        return None
    try:
        _SETTINGS[field.key].read(text)
    except BadValue as bad:
        cursor.report.error("bad-option", field.line, option=field.key, problem=bad.args[0])
        return None
    return text


class SheetReader:
    """Reads the sheets of one plan. `files` are those beside it; `decks` those read, by path."""

    def __init__(self, cursor: Cursor, kinds: Collection[str], files: ThemeFiles) -> None:
        self._cursor, self._report, self._kinds, self._files = cursor, cursor.report, kinds, files
        self.decks: dict[str, Deck | None] = {}

    def is_sheet(self, node: Pairs) -> bool:
        """Whether these keys, which stand where a lesson should, are those of a single sheet."""
        keys = [spelt(key.text) for key, _ in node.pairs]
        return "sheets" not in keys and any(key == "kind" or key in self._kinds for key in keys)

    def read(self, node: Node) -> list[Sheet]:
        """A sheet with its settings, or the names of one or more kinds."""
        where = self._report.where(node.line)
        if isinstance(node, Text):
            names = filter(str.strip, node.text.split(","))
            return [Sheet(self._kind(name, node.line), {}, None, where) for name in names]
        if not isinstance(node, Pairs):
            if not is_broken(node):
                self._report.error("plan-no-kind", node.line)
            return []
        fields = self._fields(node)
        kind = fields.pop("kind", None)
        name = read_word(kind, self._report) if kind else ""
        if name == "" and not node.damaged:
            self._report.error("plan-no-kind", node.line)
        deck = self._deck(fields.pop("deck", None))
        typed = {key: read_setting(field, self._cursor) for key, field in fields.items()}
        settings = {key: text for key, text in typed.items() if text}
        return [Sheet(self._kind(name, kind.line), settings, deck, where)] if kind and name else []

    def _fields(self, node: Pairs) -> dict[str, Field]:
        """The keys of a sheet, which may also be written under or beside its kind: `nets: {…}`."""
        for key, value in node.pairs[:1]:
            if spelt(key.text) in self._kinds and (isinstance(value, Pairs) or is_blank(value)):
                usual = Pairs(node.line)
                inner = value.values if isinstance(value, Pairs) else []
                usual.values = [Text(key.line, "kind"), key, *inner, *node.values[2:]]
                node = usual
        return fields_of(node, SHEET_KEYS, self._report)

    def _kind(self, typed: str, line: int) -> str:
        kind = spelt(typed)
        if kind not in self._kinds:
            near = nearest(kind, self._kinds, {})
            hint = Phrase("deck.did-you-mean", near=near) if near else ""
            values = {"kind": shortened(typed.strip()), "kinds": ", ".join(self._kinds)}
            self._report.error("plan-unknown-kind", line, hint=hint, **values)
        return kind

    def _deck(self, field: Field | None) -> Deck | None:
        """The file of that name beside the plan, or else the bundled deck."""
        typed = prose(field, self._cursor)
        if field is None or typed is None:
            return None
        try:
            return self._deck_file(inner_path(typed))
        except Unavailable as problem:
            if problem.code == "theme-file-missing" and typed.lower() in bundled_decks():
                return load_bundled(typed.lower())
            code = _OWN_CODES.get(problem.code, problem.code)
            values = {"path": shortened(typed), "names": ", ".join(bundled_decks())}
            self._report.error(code, field.line, **values, **problem.values)
            return None

    def _deck_file(self, path: str) -> Deck | None:
        if path not in self.decks:
            files = self._files
            content = files.read(path, limits.ARCHIVE_BYTES)
            try:
                deck = read_deck(content, files.shown(path), files.folder_of(path))
                self._report.include(deck.messages)
                self.decks[path] = deck
            except DeckError as refusal:
                self._report.include(refusal.messages)
                self.decks[path] = None
        return self.decks[path]
