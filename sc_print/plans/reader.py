"""Reading a plan's file, with the outline reader of decks. Every problem is reported by line."""

from collections.abc import Collection
from difflib import get_close_matches
from pathlib import Path, PurePath

from sc_print import limits
from sc_print.deck.named_files import FolderFiles, MemoryFiles, ThemeFiles
from sc_print.deck.read.source import tidy_lines
from sc_print.deck.read.syntax.cursor import Cursor
from sc_print.deck.read.syntax.document import read_document
from sc_print.deck.read.syntax.nodes import Node, Pairs, Text, is_broken
from sc_print.deck.read.values import Field
from sc_print.inputs.report import Report
from sc_print.inputs.text import decode
from sc_print.locale import Phrase
from sc_print.messages import OptionError
from sc_print.options.files import Upload
from sc_print.options.teaching import HandoutOptions
from sc_print.plans.bundled import OUTLINES
from sc_print.plans.fields import few_members, fields_of, members, paragraphs, prose, spelt
from sc_print.plans.model import NOTES, Lesson, Plan, Prompt
from sc_print.plans.sheets import SheetReader, read_setting

MOST_SHEETS = 100
MOST_BYTES = 1_000_000

_PLAN_KEYS = ("name", "ages", "level", "notes", "lessons")
_LESSON_KEYS = ("title", "sheets", "ask", *NOTES)
_PROMPT_KEYS = ("question", "answer")
_TITLE_LETTERS, _AGES_LETTERS = 100, 20
_TAB_WIDTHS = (2, 4, 8)


def load_plan(file: str, kinds: Collection[str]) -> Plan:
    """The plan in a file, whose sheets may be of these `kinds`. Raises `OptionError`."""
    path, report = Path(file), Report(file or None, refusal=OptionError)
    try:
        # Opening a pipe or a device could wait for ever.
        if not path.is_file():
            near = get_close_matches(file.lower(), OUTLINES, 1)
            hint = Phrase("deck.did-you-mean", near=near[0]) if near else ""
            report.stop("no-such-plan", hint=hint, names=", ".join(OUTLINES))
        with path.open("rb") as stream:
            content = stream.read(MOST_BYTES + 1)
    except OSError as failure:
        report.stop("cannot-read", reason=(failure.strerror or str(failure)).lower())
    plan = _read(content, file, kinds, FolderFiles(path.parent))
    return plan._replace(inputs=[path, *plan.inputs])


def read_plan(upload: Upload, kinds: Collection[str]) -> Plan:
    """The same for a plan in memory. Its decks are among the files `beside` it, or bundled."""
    files = MemoryFiles({file.name: file.content for file in upload.beside})
    return _read(upload.content, upload.name, kinds, files)._replace(inputs=())


def _read(content: bytes, file: str, kinds: Collection[str], files: ThemeFiles) -> Plan:
    decoding = Report(file, refusal=OptionError)
    codes = {"not_text": "not-a-plan", "too_large": "plan-too-large"}
    lines = tidy_lines(decode(content, decoding, most_bytes=MOST_BYTES, **codes))
    # A tab's width matters only where tabs and spaces are mixed; take the one that makes sense.
    refused = []
    for tab in _TAB_WIDTHS if b"\t" in content else _TAB_WIDTHS[:1]:
        cursor = Cursor(Report(file, lines, OptionError), tab)
        cursor.report.include(decoding.messages)
        plan = _plan(cursor, SheetReader(cursor, kinds, files), files)
        if not cursor.report.errors:
            return plan
        refused.append(cursor.report)
    raise OptionError(*min(refused, key=lambda report: report.errors).messages)


def _plan(cursor: Cursor, sheets: SheetReader, files: ThemeFiles) -> Plan:
    report = cursor.report
    top = read_document(cursor, "plan")
    if top is None or isinstance(top, Text):
        report.stop("plan-no-lessons", top.line if top else None)
    if not isinstance(top, Pairs):
        fields = {"lessons": Field("lessons", top.line, top)}
    elif any(spelt(key.text) in ("pieces", "starters") for key, _ in top.pairs):
        report.stop("deck-as-plan")
    else:
        fields = fields_of(top, _PLAN_KEYS, report)
    listed = fields.get("lessons")
    if not members(listed) and not report.errors:
        report.error("plan-no-lessons", listed and listed.line)
    lessons, count = [], 0
    for node in members(listed):
        lessons.append(_lesson(node, cursor, sheets))
        count += len(lessons[-1].sheets)
        if count > MOST_SHEETS:
            report.stop("plan-too-many-sheets", node.line, most=MOST_SHEETS)
    level = read_setting(fields.get("level"), cursor)
    name = prose(fields.get("name"), cursor, _TITLE_LETTERS)
    return Plan(
        name=name or PurePath(report.file or "").stem[: limits.NAME_LENGTH],
        lessons=lessons,
        level=None if level is None else HandoutOptions.level.read(level),
        ages=prose(fields.get("ages"), cursor, _AGES_LETTERS),
        notes=paragraphs(fields.get("notes"), cursor),
        inputs=[Path(files.shown(path)) for path in sheets.decks],
        messages=report.messages,
    )


def _lesson(node: Node, cursor: Cursor, reader: SheetReader) -> Lesson:
    """A lesson with its keys, or one that is nothing but its sheets."""
    report, errors = cursor.report, cursor.report.errors
    fields = {"sheets": Field("sheets", node.line, node)}
    if isinstance(node, Pairs) and not reader.is_sheet(node):
        fields = fields_of(node, _LESSON_KEYS, report)
    listed = members(fields.get("sheets"))
    sheets = [sheet for member in listed for sheet in reader.read(member)]
    damaged = getattr(node, "damaged", False) or any(map(is_broken, listed))
    if not sheets and report.errors == errors and not damaged:
        report.error("plan-no-sheets", node.line)
    notes = {key: paragraphs(fields.get(key), cursor) for key in NOTES}
    return Lesson(
        title=prose(fields.get("title"), cursor, _TITLE_LETTERS),
        sheets=sheets,
        notes={key: texts for key, texts in notes.items() if texts},
        ask=_prompts(fields["ask"], cursor) if "ask" in fields else (),
        where=report.where(node.line),
    )


def _prompts(field: Field, cursor: Cursor) -> list[Prompt]:
    prompts = []
    for node in few_members(field, cursor.report):
        fields = {"question": field._replace(node=node)}
        if isinstance(node, Pairs) and (
            len(node.pairs) > 1 or any(spelt(key.text) in _PROMPT_KEYS for key, _ in node.pairs)
        ):
            fields = fields_of(node, _PROMPT_KEYS, cursor.report)
        errors = cursor.report.errors
        question, answer = (prose(fields.get(key), cursor) for key in _PROMPT_KEYS)
        if question:
            prompts.append(Prompt(question, answer))
        elif answer and not errors:
            cursor.report.error("plan-no-question", node.line)
    return prompts
