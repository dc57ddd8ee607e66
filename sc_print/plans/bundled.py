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
# Each sheet must serve its lesson's aim at every level, and a lesson must fit two sides.
OUTLINES = {
    "first-shapes": _Outline(
        (5, 7),
        1,
        [
            [_sheet(kind)]
            for kind in ("cut-outs", "same-or-different", "tiling", "find-all", "complete")
        ],
    ),
    "shape-week": _Outline(
        (8, 11),
        1,
        [
            [_sheet("find-all")],
            [_sheet("symmetry", moves="reflect"), _sheet("complete", moves="reflect")],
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
            [_sheet("transform", moves="reflect"), _sheet("complete", moves="reflect")],
            [_sheet("transform", moves="rotate")],
            [_sheet("transform")],
            [_sheet("enlarge")],
        ],
    ),
}

_THREE_MOVES = "X./X./XX .O/.O/OO ..O/OOO O./O./OO"
PICTURES = {
    "plan.first-shapes.1.starter": "X./X./XX O./O./OO OOO/O.. .O/.O/OO",
    "plan.first-shapes.2.starter": "XX/X. XXX .X/XX",
    "plan.first-shapes.3.starter": "OOOO/OO.. XXX XX/X. XX",
    "plan.first-shapes.4.starter": "X X X",
    "plan.first-shapes.5.starter": "..X|.../..X|.../XXX|...",
    "plan.shape-week.1.starter": "XXX XX/X. X/X/X .X/XX",
    "plan.shape-week.2.starter": "XXX/.X. XX./.XX",
    "plan.shape-week.3.starter": "XXXX XX/XX",
    "plan.shape-week.4.starter": "XXOOXX/XXOOXX/OOXXOO/OOXXOO XOX/OXO",
    "plan.shape-week.5.starter": "XXX/.X./.X.",
    "plan.transformations.1.starter": "X....../X....O./XX...O./.....OO",
    "plan.transformations.1.ask-1": "XXXX OO/OO",
    "plan.transformations.1.ask-2": "*X....*O./X....O./XX...OO",
    "plan.transformations.2.starter": "X..|.O./X..|.O./XX.|.OO",
    "plan.transformations.2.ask-1": ".X|O./.X|O./XX|OO",
    "plan.transformations.2.ask-2": "*X......O*/X......O/XX....OO",
    "plan.transformations.3.starter": "X../X../XX./*.../... ...*X./...X./...XX/./.",
    "plan.transformations.3.ask-1": "X../X../XX./*OOO/O..",
    "plan.transformations.3.ask-2": "X.../X.../XX../..*++/...+/...+",
    "plan.transformations.4.starter": _THREE_MOVES,
    "plan.transformations.5.starter": "*XX../..../....",
    "notes.cut-outs.ask-1": "XXXX XX/XX XX./.XX",
    "notes.cut-outs.ask-2": "X./X./XX XXX/X..",
    "notes.same-or-different.ask-1": "XXXX ++/++",
    "notes.same-or-different.ask-2": "XX./.XX .O/OO/O.",
    "notes.tiling.ask-1": "XXX.../XXXXXX/XXX...",
    "notes.tiling.ask-2": "XOXX/OOXX/XXXX",
    "notes.find-all.ask-1": "XXX/X.. .O/.O/OO",
    "notes.find-all.ask-2": "XXXX/. +++/+.. +++/.+.",
    "notes.symmetry.ask-1": "XX|../.X|O./..|OO",
    "notes.symmetry.ask-2": "XXX/.X. XXX/XXX .+./+++/.+.",
    "notes.complete.ask-1": "..|../.X|+./..|..",
    "notes.complete.ask-2": "X.|.+/X.|.+/XX|++",
    "notes.area-perimeter.ask-1": "XX+/XXX",
    "notes.area-perimeter.ask-2": "X XX X../XXX/.XX",
    "notes.measure.ask-1": "OXXX/XXXX/XXXX",
    "notes.measure.ask-2": "XX+++/XX+++/XXXXX/XXXXX",
    "notes.construct.ask-1": "XXX/XXX ++++++",
    "notes.construct.ask-2": "XX/XX XXX/XX. XXXXX",
    "notes.nets.ask-1": "XX../XXXX",
    "notes.nets.ask-2": "XXXXX/.X...",
    "notes.enlarge.ask-1": "X +++/+++/+++",
    "notes.enlarge.ask-2": "X./XX OO../OO../OOOO/OOOO",
    "notes.transform.ask-1": "X./X./XX O./O./OO .O/.O/OO OOO/O..",
    "notes.transform.ask-2": _THREE_MOVES,
}
"""The picture of each starter and question, by its key in the catalogue. See `sketch`."""


def bundled_plan(name: str, language: str = "en") -> Plan:
    """Return one of the `OUTLINES`, in a language."""
    words, outline = catalogue(language), OUTLINES[name]
    lessons = []
    for number, sheets in enumerate(outline.lessons, 1):
        stem = f"plan.{name}.{number}"
        notes, ask = our_notes(words, stem), our_prompts(words, stem)
        notes["start"].insert(0, words(f"{stem}.starter"))
        lessons.append(
            Lesson(words(f"{stem}.title"), sheets, notes, ask, PICTURES[f"{stem}.starter"])
        )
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
        prompts.append(Prompt(words(key), words(f"{key}.answer"), PICTURES.get(key)))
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
    yield f"picture: {_value(lesson.picture or '')}"
    if lesson.ask:
        yield "ask:"
    for prompt in lesson.ask:
        yield f"  - question: {_value(prompt.question)}"
        yield f"    answer: {_value(prompt.answer or '')}"
        yield f"    picture: {_value(prompt.picture or '')}"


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
