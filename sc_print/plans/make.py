"""`make_plan`, the one check of a plan, whether from a file, the studio or Python."""

import unicodedata
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path, PurePath
from typing import Any

from sc_print import limits
from sc_print.deck.bundled import bundled_decks
from sc_print.deck.data import BROKEN, Pairs, is_blank, is_broken, line_of, pairs_of, place_of
from sc_print.deck.keys import LISTS, nearest
from sc_print.deck.model import Deck
from sc_print.deck.named_files import MemoryFiles, ThemeFiles, Unavailable, inner_path
from sc_print.deck.reader import load_bundled, read_deck
from sc_print.deck.values import Field, printable, read_word
from sc_print.inputs.report import Report, shortened
from sc_print.locale import Phrase
from sc_print.messages import DeckError, OptionError
from sc_print.options.teaching import ClassOptions, HandoutOptions
from sc_print.options.values import BadValue
from sc_print.plans.model import NOTES, Lesson, Plan, Prompt, Sheet
from sc_print.plans.sketch import MOST_SQUARES, read_sketch

MOST_SHEETS, MOST_PARAGRAPHS, MOST_LETTERS = 100, 8, 500

_SETTINGS = {
    option.name: option
    for option in HandoutOptions.declared()
    if option is HandoutOptions.level or option not in ClassOptions.declared()
}
"""The options of `handout` that a sheet may have."""
_PLAN_KEYS = ("name", "ages", "level", "notes", "lessons")
_LESSON_KEYS = ("title", "sheets", "ask", "picture", *NOTES)
_SHEET_KEYS = ("kind", *_SETTINGS)
_PROMPT_KEYS = ("question", "answer", "picture")
_TITLE_LETTERS, _AGES_LETTERS = 100, 20
_OWN_CODES = {"theme-path-outside": "plan-path-outside", "theme-file-missing": "plan-deck-missing"}
_OTHER_WORDS = {
    "name": "title název",
    "title": "name topic název",
    "lessons": "days weeks hodiny",
    "sheets": "worksheets worksheet handouts handout kind kinds listy",
    "kind": "type worksheet handout sheet druh",
    "aim": "goal objective objectives cíl",
    "bring": "materials resources equipment pomůcky",
    "start": "starter warm-up opening",
    "ask": "questions otázky",
    "stuck": "support help",
    "quick": "extension challenge more",
    "check": "plenary exit assessment",
    "curriculum": "standards codes",
    "notes": "description about",
}


def make_plan(
    data: object,
    kinds: Collection[str],
    report: Report | None = None,
    files: ThemeFiles | None = None,
) -> Plan:
    """Check plain data with the keys of a plan's file, and return its plan. Raises `OptionError`.

    `kinds` are the kinds of worksheet, and `files` those that a sheet's `deck` may name. Problems
    are added to `report`, whose file names a plan that has no name.
    """
    report, files = report or Report(None, refusal=OptionError), files or MemoryFiles({})
    whole = Field("lessons", data, place_of(data), report)
    if data is None or isinstance(data, str):
        report.stop("plan-no-lessons", whole.place)
    if isinstance(data, Mapping) and any(spelt(key) in LISTS for key in data):
        report.stop("deck-as-plan")
    fields = _fields_of(whole, _PLAN_KEYS) if isinstance(data, Mapping) else {"lessons": whole}
    listed = fields.get("lessons")
    if not _members(listed) and not report.errors:
        report.error("plan-no-lessons", listed.place if listed else None)
    reader = _LessonReader(report, kinds, files)
    lessons = list(map(reader.lesson, _members(listed)))
    level = _setting(fields.get("level"))
    name = _prose(fields.get("name"), _TITLE_LETTERS)
    ages, notes = _prose(fields.get("ages"), _AGES_LETTERS), _paragraphs(fields.get("notes"))
    if report.errors:
        raise OptionError(*report.messages)
    return Plan(
        name=name or PurePath(report.file or "plan").stem[: limits.NAME_LENGTH],
        lessons=lessons,
        level=None if level is None else HandoutOptions.level.read(level),
        ages=ages,
        notes=notes,
        inputs=[Path(files.shown(path)) for path in reader.decks],
        messages=report.messages,
    )


class _LessonReader:
    """Reads the lessons of one plan. `decks` are the decks' files read so far, by path."""

    def __init__(self, report: Report, kinds: Collection[str], files: ThemeFiles) -> None:
        self._report, self._kinds, self._files = report, kinds, files
        self._sheets_read = 0
        self.decks: dict[str, Deck | None] = {}

    def lesson(self, item: Field) -> Lesson:
        """Read a lesson with its keys, or one that is nothing but its sheets."""
        report, errors = self._report, self._report.errors
        fields = {"sheets": item._replace(key="sheets")}
        if isinstance(item.value, Mapping) and not self._is_sheet(item.value):
            fields = _fields_of(item, _LESSON_KEYS)
        listed = _members(fields.get("sheets"))
        sheets = [sheet for member in listed for sheet in self._sheets(member)]
        damaged = getattr(item.value, "damaged", False) or any(is_broken(x.value) for x in listed)
        if not sheets and report.errors == errors and not damaged:
            report.error("plan-no-sheets", item.place)
        self._sheets_read += len(sheets)
        if self._sheets_read > MOST_SHEETS:
            report.stop("plan-too-many-sheets", item.place, most=MOST_SHEETS)
        return Lesson(
            title=_prose(fields.get("title"), _TITLE_LETTERS),
            sheets=sheets,
            notes={key: texts for key in NOTES if (texts := _paragraphs(fields.get(key)))},
            ask=[prompt for each in _few_members(fields.get("ask")) if (prompt := _prompt(each))],
            picture=_picture(fields.get("picture")),
            where=report.where(item.place),
        )

    def _is_sheet(self, mapping: Mapping[Any, Any]) -> bool:
        """Whether these keys, which stand where a lesson should, are those of a single sheet."""
        keys = list(map(spelt, mapping))
        return "sheets" not in keys and any(key == "kind" or key in self._kinds for key in keys)

    def _sheets(self, item: Field) -> list[Sheet]:
        """Read a sheet with its settings, or the names of one or more kinds."""
        where = self._report.where(item.place)
        if isinstance(item.value, str):
            names = filter(str.strip, item.value.split(","))
            return [Sheet(self._kind(name, item), {}, None, where) for name in names]
        fields = self._sheet_fields(item) if isinstance(item.value, Mapping) else {}
        kind = fields.pop("kind", None)
        name = kind.read(read_word) if kind else ""
        if name == "" and not (is_broken(item.value) or getattr(item.value, "damaged", False)):
            self._report.error("plan-no-kind", item.place)
        deck = self._deck(fields.pop("deck", None))
        settings = {key: text for key, field in fields.items() if (text := _setting(field))}
        return [Sheet(self._kind(name, kind), settings, deck, where)] if kind and name else []

    def _sheet_fields(self, item: Field) -> dict[str, Field]:
        """Return a sheet's keys, which may also stand under or beside its kind: `nets: {…}`."""
        pairs = pairs_of(item.value)
        for key, value in pairs[:1]:
            if spelt(key) in self._kinds and (isinstance(value, Mapping) or is_blank(value)):
                inner = pairs_of(value) if isinstance(value, Mapping) else []
                item = item._replace(value=Pairs([("kind", key), *inner, *pairs[1:]]))
        return _fields_of(item, _SHEET_KEYS)

    def _kind(self, typed: str, field: Field) -> str:
        kind = spelt(typed)
        if kind not in self._kinds:
            near = nearest(kind, self._kinds, {})
            hint = Phrase("deck.did-you-mean", near=near) if near else ""
            values = {"kind": shortened(typed.strip()), "kinds": ", ".join(self._kinds)}
            self._report.error("plan-unknown-kind", field.place, hint=hint, **values)
        return kind

    def _deck(self, field: Field | None) -> Deck | None:
        """Return the deck in the file of that name beside the plan, or else the bundled one."""
        if field and isinstance(field.value, Deck):
            return field.value
        if field is None or (typed := _prose(field)) is None:
            return None
        try:
            return self._deck_file(inner_path(typed))
        except Unavailable as problem:
            if problem.code == "theme-file-missing" and typed.lower() in bundled_decks():
                return load_bundled(typed.lower())
            code = _OWN_CODES.get(problem.code, problem.code)
            values = {"path": shortened(typed), "names": ", ".join(bundled_decks())}
            self._report.error(code, field.place, **values, **problem.values)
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


def _setting(field: Field | None) -> str | None:
    """Return an option of `handout` as it was typed, if it is given and the option takes it."""
    if field is None:
        return None
    between = "\n" if field.key == "instructions" else ","
    text = between.join(_paragraphs(field))
    try:
        if text:
            _SETTINGS[field.key].read(text)
    except BadValue as bad:
        field.report.error("bad-option", field.place, option=field.key, problem=bad.args[0])
        return None
    return text or None


def _prompt(item: Field) -> Prompt | None:
    """Read a question alone, or one with its answer."""
    fields, value = {"question": item}, item.value
    if isinstance(value, Mapping) and (
        len(value) > 1 or any(spelt(key) in _PROMPT_KEYS for key in value)
    ):
        fields = _fields_of(item, _PROMPT_KEYS)
    errors = item.report.errors
    question, answer = _prose(fields.get("question")), _prose(fields.get("answer"))
    if answer and not question and not errors:
        item.report.error("plan-no-question", item.place)
    return Prompt(question, answer, _picture(fields.get("picture"))) if question else None


def _picture(field: Field | None) -> str | None:
    text = _prose(field)
    if field and text and read_sketch(text) is None:
        field.report.error("plan-picture", field.place, value=shortened(text), most=MOST_SQUARES)
    return text


def spelt(word: object) -> str:
    """Return a key or a kind as we write it: in small letters, with dashes between its words."""
    plain = unicodedata.normalize("NFKC", str(word)[:100])
    return "-".join(plain.lower().replace("_", " ").replace("–", " ").split())


def _fields_of(field: Field, known: Sequence[str]) -> dict[str, Field]:
    """Return a mapping's values by key. A misspelt key is reported, and stands in for ours."""
    fields: dict[str, Field] = {}
    guessed: dict[str, Field] = {}
    for typed, value in pairs_of(field.value):
        key, place, report = spelt(typed), place_of(typed) or field.place, field.report
        if key == "<<" and isinstance(value, Mapping):
            guessed |= _fields_of(field._replace(value=value), known)
        elif key in fields:
            report.error("key-twice", place, key=key, other=fields[key].place)
        elif key in known:
            fields[key] = Field(key, value, place, report)
        else:
            hint = Phrase("deck.keys-are", keys=", ".join(known))
            if near := nearest(key, known, _OTHER_WORDS):
                hint = Phrase("deck.meant", near=near)
                guessed[near] = Field(near, BROKEN, place, report)
            report.error("unknown-key", place, key=shortened(str(typed)), hint=hint)
    return guessed | fields


def _members(field: Field | None) -> list[Field]:
    """Return the items of a list. A single value is a list of one, and a blank item is none."""
    if field is None:
        return []
    items = field.value if isinstance(field.value, list | tuple) else [field.value]
    return [
        field._replace(value=item, place=place_of(item) or field.place)
        for item in items
        if not is_blank(item)
    ]


def _few_members(field: Field | None) -> list[Field]:
    """Return the items of a list that may have at most `MOST_PARAGRAPHS`."""
    items = _members(field)
    if field and len(items) > MOST_PARAGRAPHS:
        field.report.error("plan-list-too-long", field.place, key=field.key, most=MOST_PARAGRAPHS)
    return items[:MOST_PARAGRAPHS]


def _paragraphs(field: Field | None) -> list[str]:
    """Read a text, or a list of texts."""
    return [text for item in _few_members(field) if (text := _prose(item))]


def _as_sentence(item: Field) -> Field:
    """Mend a list's item such as "- Think: why?", which YAML takes for a key and its value."""
    if isinstance(item.value, Mapping) and len(item.value) == 1 and line_of(item.value):
        [(opening, rest)] = item.value.items()
        if isinstance(rest, str):
            return item._replace(value=f"{opening}: {rest}")
    return item


def _prose(field: Field | None, most: int = MOST_LETTERS) -> str | None:
    """Read one paragraph of at most so many letters. Return None if it is blank or wrong."""
    if field is None or is_broken(field.value) or is_blank(field.value):
        return None
    text = _as_sentence(field).read(read_word) or ""
    if len(text) > most:
        field.report.error("plan-text-too-long", field.place, key=field.key, n=len(text), most=most)
        return None
    if " " not in text:
        text = text.replace("\xa0", " ")  # Text copied from a web page could not be wrapped.
    return " ".join(filter(None, printable(text).replace("\n", " ").split(" "))) or None
