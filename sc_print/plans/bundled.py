"""The plans that come with sc-print. Their words are the catalogue's `plan.<name>.…`."""

import json
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sc_print.locale import Catalogue, catalogue
from sc_print.plans.model import NOTES, Lesson, Plan, Prompt, Sheet


class _Outline(NamedTuple):
    ages: tuple[int, int]
    level: int
    lessons: list[list[Sheet]]


def _sheet(kind: str, **settings: str) -> Sheet:
    return Sheet(kind, settings)


# A pupil keeps one level all week, so lessons advance by kinds and moves, and never by levels.
OUTLINES = {
    "first-shapes": _Outline(
        (5, 7),
        1,
        [
            [_sheet("cut-outs", size="3", cell="25mm")],
            [_sheet("same-or-different", size="4")],
            [_sheet("tiling", size="4")],
            [_sheet("find-all", size="4")],
            [_sheet("complete")],
        ],
    ),
    "shape-week": _Outline(
        (8, 11),
        1,
        [
            [_sheet("find-all")],
            [_sheet("symmetry"), _sheet("complete")],
            [_sheet("area-perimeter")],
            [_sheet("measure"), _sheet("construct")],
            [_sheet("nets")],
        ],
    ),
    "transformations": _Outline(
        (11, 14),
        2,
        [
            [_sheet("same-or-different"), _sheet("transform", moves="translate")],
            [_sheet("complete"), _sheet("transform", moves="reflect")],
            [_sheet("symmetry"), _sheet("transform", moves="rotate")],
            [_sheet("transform")],
            [_sheet("enlarge")],
        ],
    ),
}


def bundled_plan(name: str, language: str = "en") -> Plan:
    """Return one of the `OUTLINES`, in a language."""
    words, outline = catalogue(language), OUTLINES[name]
    lessons = []
    for number, sheets in enumerate(outline.lessons, 1):
        stem = f"plan.{name}.{number}"
        title = words(f"{stem}.title")
        lessons.append(Lesson(title, sheets, our_notes(words, stem), our_prompts(words, stem)))
    ages, about = "–".join(map(str, outline.ages)), [words(f"plan.{name}.about")]
    return Plan(words(f"plan.{name}.name"), lessons, outline.level, ages, about)


def our_notes(words: Catalogue, stem: str) -> dict[str, list[str]]:
    """Return the `NOTES` that the catalogue has as `<stem>.<key>`, a paragraph to a line."""
    known = catalogue().entries
    return {key: words(f"{stem}.{key}").split("\n") for key in NOTES if f"{stem}.{key}" in known}


def our_prompts(words: Catalogue, stem: str) -> list[Prompt]:
    """Return the catalogue's questions `<stem>.ask-1`, `-2` and so on, each with its `.answer`."""
    prompts: list[Prompt] = []
    while (key := f"{stem}.ask-{len(prompts) + 1}") in catalogue().entries:
        prompts.append(Prompt(words(key), words(f"{key}.answer")))
    return prompts


def plan_text(name: str, language: str = "en") -> str:
    """Write a bundled plan as YAML, under a comment that explains the format."""
    plan = bundled_plan(name, language)
    lines = [f"# {line}".rstrip() for line in catalogue(language)("plan.comment").split("\n")]
    lines += ["", f"name: {_value(plan.name)}", f"ages: {plan.ages}", f"level: {plan.level}"]
    lines += [*_paragraphs("notes", plan.notes), "lessons:"]
    for lesson in plan.lessons:
        first, *rest = _lesson_lines(lesson)
        lines += [f"  - {first}", *(f"    {line}" for line in rest), ""]
    # A space that looks like any other but is not would puzzle whoever edits the file.
    return "\n".join(lines).replace("\xa0", " ")


def _lesson_lines(lesson: Lesson) -> Iterator[str]:
    yield f"title: {_value(lesson.title or '')}"
    yield "sheets:"
    yield from (f"  - {_sheet_text(sheet)}" for sheet in lesson.sheets)
    for key, texts in lesson.notes.items():
        yield from _paragraphs(key, texts)
    if lesson.ask:
        yield "ask:"
    for prompt in lesson.ask:
        yield f"  - question: {_value(prompt.question)}"
        yield f"    answer: {_value(prompt.answer or '')}"


def _sheet_text(sheet: Sheet) -> str:
    settings = "".join(f", {key}: {value}" for key, value in sheet.settings.items())
    return f"{{kind: {sheet.kind}{settings}}}" if settings else sheet.kind


def _paragraphs(key: str, texts: Sequence[str]) -> list[str]:
    if len(texts) == 1:
        return [f"{key}: {_value(texts[0])}"]
    return [f"{key}:", *(f"  - {_value(text)}" for text in texts)]


def _value(text: str) -> str:
    """Put a text in quotes where another program's YAML would need them."""
    plain = text[:1].isalnum() and ": " not in text and " #" not in text
    return text if plain else json.dumps(text, ensure_ascii=False)
