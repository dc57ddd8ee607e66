"""What is said about a lesson: the plan's own words, and else those of its kinds of worksheet.

A kind's words are the catalogue's `notes.<kind>.aim`, `.bring`, `.stuck`, `.quick`, and `.ask-1`
with `.ask-1.answer` and so on. A kind that lacks some gets by on the words of its sheet.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sc_print.drawing.press import Press
from sc_print.plans.bundled import our_notes, our_prompts
from sc_print.plans.model import Prompt
from sc_print.prints.lessons.unit import DealtLesson, Stack
from sc_print.prints.worksheets.statements import ORDER, Serves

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


def statements_met(stacks: Sequence[Stack]) -> list[Serves]:
    """What these sheets serve, at their levels and with their moves.

    A statement is listed once, and as met in part only if no sheet meets it wholly.
    """
    served = [s for stack in stacks for s in stack.sheets.kind.curriculum if _applies(s, stack)]
    met: dict[str, Serves] = {}
    for serves in sorted(served, key=_rank):
        met.setdefault(serves.statement.name, serves)
    return list(met.values())


def _rank(serves: Serves) -> tuple[int, bool]:
    statement = serves.statement
    return ORDER.index(statement) if statement in ORDER else len(ORDER), serves.partly


def _applies(serves: Serves, stack: Stack) -> bool:
    if serves.moves and not set(stack.sheets.options.moves).intersection(serves.moves):
        return False
    return any(level in serves.levels for level in stack.sheets.levels)
