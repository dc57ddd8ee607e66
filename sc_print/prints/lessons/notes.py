"""A lesson's notes: the plan's own words, or else those of its kinds of worksheet.

A kind's words are the catalogue's `notes.<kind>.aim`, `.bring`, `.stuck`, `.quick`, and `.ask-1`
with `.ask-1.answer` and so on. A kind that lacks some gets by on the words of its sheet.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sc_print.drawing.press import Press
from sc_print.plans.bundled import our_notes, our_prompts
from sc_print.plans.model import Prompt
from sc_print.prints.lessons.unit import DealtLesson, Stack
from sc_print.prints.worksheets.statements import ORDER, Statement

_MOST_PROMPTS = 4


class Notes(NamedTuple):
    """Paragraphs by the keys of a plan's `NOTES`, and the questions to ask."""

    texts: Mapping[str, Sequence[str]]
    ask: Sequence[Prompt]


def lesson_notes(press: Press, lesson: DealtLesson) -> Notes:
    """The notes for one lesson. What the plan says under a key replaces what its sheets say."""
    written = lesson.written
    typed = [text for texts in written.notes.values() for text in texts]
    typed += [text for prompt in written.ask for text in prompt if text]
    for text in (lesson.title, *typed):
        press.warnings.note_source(text, written.where)
    sheets = [_sheet_notes(press, stack) for stack in lesson.stacks]
    texts: dict[str, list[str]] = {}
    several = len({stack.sheets.kind for stack in lesson.stacks}) > 1
    for stack, sheet in zip(lesson.stacks, sheets, strict=True):
        for key, paragraphs in sheet.texts.items():
            if several and key in ("stuck", "quick"):
                title = stack.sheets.title
                paragraphs = [
                    press.say("lessons.on-sheet", title=title, text=t) for t in paragraphs
                ]
            texts[key] = list(dict.fromkeys([*texts.get(key, ()), *paragraphs]))
    if "bring" in texts:
        texts["bring"] = [" ".join(texts["bring"])]
    each = max(1, _MOST_PROMPTS // len(sheets))
    ask = dict.fromkeys(prompt for sheet in sheets for prompt in sheet.ask[:each])
    return Notes({**texts, **written.notes}, written.ask or list(ask))


def _sheet_notes(press: Press, stack: Stack) -> Notes:
    say, versions = press.say, stack.levels[0]
    worksheet, stem = versions.worksheet, f"notes.{stack.sheets.kind.name()}"
    texts = {
        "aim": [say(worksheet.wording().do)],
        "stuck": [say(worksheet.phrase(f"mistake.{name}.means")) for name in worksheet.mistakes()],
    } | our_notes(say, stem)
    if stack.sheets.cuts_out:
        texts["bring"] = [*texts.get("bring", ()), say("lessons.scissors")]
    printed = [
        Prompt(say(question.asked), say(question.general_answer))
        for question in worksheet.questions(versions.all[0].tasks)
    ]
    return Notes(texts, our_prompts(say, stem) or printed)


def statements_met(stacks: Sequence[Stack]) -> list[Statement]:
    """Return the curriculum statements that these sheets meet, at their levels and moves.

    A statement is listed once, and as met in part only if no sheet meets it wholly.
    """
    met = [
        statement
        for sheets in (stack.sheets for stack in stacks)
        for statement in sheets.kind.curriculum
        if set(statement.levels) & set(sheets.levels)
        and (not statement.moves or set(statement.moves) & set(sheets.options.moves))
    ]
    listed: dict[str, Statement] = {}
    for statement in sorted(met, key=_rank):
        listed.setdefault(statement.name, statement)
    return list(listed.values())


def _rank(statement: Statement) -> tuple[int, bool]:
    whole = statement.only()
    return ORDER.index(whole) if whole in ORDER else len(ORDER), statement.partly
