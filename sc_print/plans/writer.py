"""Writing a bundled plan as a file for a teacher to change."""

import json
from collections.abc import Iterator, Sequence

from sc_print.locale import catalogue
from sc_print.plans.bundled import bundled_plan
from sc_print.plans.model import Lesson, Sheet


def plan_text(name: str, language: str = "en") -> str:
    """The bundled plan of this name as YAML, under a comment that explains the format."""
    plan = bundled_plan(name, language)
    lines = [f"# {line}".rstrip() for line in catalogue(language)("plan.comment").split("\n")]
    lines += ["", f"name: {_value(plan.name)}", f"ages: {plan.ages}", f"level: {plan.level}"]
    lines += [*_paragraphs("notes", plan.notes), "lessons:"]
    for lesson in plan.lessons:
        first, *rest = _lesson(lesson)
        lines += [f"  - {first}", *(f"    {line}" for line in rest), ""]
    # A space that looks like any other but is not would puzzle whoever edits the file.
    return "\n".join(lines).replace("\xa0", " ")


def _lesson(lesson: Lesson) -> Iterator[str]:
    yield f"title: {_value(lesson.title or '')}"
    yield "sheets:"
    yield from (f"  - {_sheet(sheet)}" for sheet in lesson.sheets)
    for key, texts in lesson.notes.items():
        yield from _paragraphs(key, texts)
    if lesson.ask:
        yield "ask:"
    for prompt in lesson.ask:
        yield f"  - question: {_value(prompt.question)}"
        yield f"    answer: {_value(prompt.answer or '')}"


def _sheet(sheet: Sheet) -> str:
    settings = "".join(f", {key}: {value}" for key, value in sheet.settings.items())
    return f"{{kind: {sheet.kind}{settings}}}" if settings else sheet.kind


def _paragraphs(key: str, texts: Sequence[str]) -> list[str]:
    if len(texts) == 1:
        return [f"{key}: {_value(texts[0])}"]
    return [f"{key}:", *(f"  - {_value(text)}" for text in texts)]


def _value(text: str) -> str:
    """Text in quotes where another program's YAML would need them."""
    plain = text[:1].isalnum() and ": " not in text and " #" not in text
    return text if plain else json.dumps(text, ensure_ascii=False)
