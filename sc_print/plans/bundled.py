"""The plans that come with sc-print. Their words are the catalogue's `plan.<name>.…`."""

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
    """One of the `OUTLINES`, in a language."""
    words, outline = catalogue(language), OUTLINES[name]
    lessons = []
    for number, sheets in enumerate(outline.lessons, 1):
        stem = f"plan.{name}.{number}"
        title = words(f"{stem}.title")
        lessons.append(Lesson(title, sheets, our_notes(words, stem), our_prompts(words, stem)))
    ages, about = "–".join(map(str, outline.ages)), [words(f"plan.{name}.about")]
    return Plan(words(f"plan.{name}.name"), lessons, outline.level, ages, about)


def our_notes(words: Catalogue, stem: str) -> dict[str, list[str]]:
    """Those of the `NOTES` that the catalogue has as `<stem>.<key>`, a paragraph to a line."""
    known = catalogue().entries
    return {key: words(f"{stem}.{key}").split("\n") for key in NOTES if f"{stem}.{key}" in known}


def our_prompts(words: Catalogue, stem: str) -> list[Prompt]:
    """The catalogue's questions `<stem>.ask-1`, `-2` and so on, each with its `.answer`."""
    prompts: list[Prompt] = []
    while (key := f"{stem}.ask-{len(prompts) + 1}") in catalogue().entries:
        prompts.append(Prompt(words(key), words(f"{key}.answer")))
    return prompts
