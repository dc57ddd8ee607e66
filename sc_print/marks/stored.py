"""A week as JSON, so that its workbook needs no plan, deck, class list or catalogue beside it."""

import json
from collections.abc import Collection
from typing import Any

from sc_print.deck.model import Deck, Piece
from sc_print.locale import catalogue, languages
from sc_print.marks.model import Question, Sitter, Week
from sc_print.options.files import Upload
from sc_print.options.language_file import LanguageFile
from sc_print.options.teaching import LEVELS, LessonsOptions
from sc_print.plans.make import make_plan
from sc_print.plans.model import Sheet
from sc_print.roster.model import Pupil
from sc_print.shapes import Polyomino

START = '{"sc-print":1,'
"""How the text begins. The number is that of its format."""
OPTIONS = ("seed", "level", "versions", "large_print", "two_sided", "paper", "margin", "ink")
"""The options that a week keeps, besides `lang`. None of them names a file."""


def week_text(week: Week) -> str:
    """Write a week in ASCII with no spaces, which any spreadsheet program leaves as it is."""
    catalogues: dict[str, object] = {}

    def language(given: object) -> object:
        if not isinstance(given, LanguageFile):
            return given
        entries = given.catalogue.entries
        base = catalogue(entries.get("_from", "en")).entries
        catalogues[given.file.name] = {k: v for k, v in entries.items() if v != base.get(k)}
        return given.file.name

    plan = week.plan
    lessons = [
        {"title": each.title, "sheets": list(map(_sheet_data, each.sheets))}
        | {"stuck": each.notes.get("stuck")}
        for each in plan.lessons
    ]
    data = {
        "sc-print": 1,
        "plan": {"name": plan.name, "ages": plan.ages, "level": plan.level, "lessons": lessons},
        "folder": week.folder,
        "options": {name: language(value) for name, value in week.options.items()},
        "questions": week.questions,
        "sitters": [
            [pupil.name, pupil.level, language(pupil.language), pupil.large_print, code, page]
            for pupil, code, page in week.sitters
        ],
        "catalogues": catalogues,
    }
    text = json.dumps(data, separators=(",", ":"), default=sorted)
    # In a workbook, _x0041_ would stand for a letter.
    return text.replace(" ", r"\u0020").replace("_x", r"\u005fx")


def _sheet_data(sheet: Sheet) -> dict[str, object]:
    pieces = (*sheet.deck.pieces, *sheet.deck.starters) if sheet.deck else ()
    shapes = list(dict.fromkeys(str(piece.shape) for piece in pieces))
    return {"kind": sheet.kind, **sheet.settings, "deck": shapes}


def read_week(text: str, kinds: Collection[str]) -> Week:
    """Read what `week_text` wrote. Raises `ValueError` for any other text."""
    try:
        return _week(json.loads(text), kinds)
    except (LookupError, TypeError, AttributeError, RecursionError) as failure:
        raise ValueError(failure) from None


def _week(data: Any, kinds: Collection[str]) -> Week:
    own = {
        name: LanguageFile(Upload(name, json.dumps(entries).encode()))
        for name, entries in data["catalogues"].items()
    }
    spoken = {None: None, **{code: code for code in languages()}, **own}
    for lesson in data["plan"]["lessons"]:
        for sheet in lesson["sheets"]:
            if shapes := sheet.pop("deck"):
                sheet["deck"] = Deck("", tuple(Piece(Polyomino(shape)) for shape in shapes))
    plan = make_plan(data["plan"], kinds)
    options = {name: value for name, value in data["options"].items() if name in OPTIONS}
    options["lang"] = spoken[data["options"]["lang"]]
    LessonsOptions(**options)
    questions = [Question(lesson, sheet, str(title)) for lesson, sheet, title in data["questions"]]
    sheets = {(n, s) for n, each in enumerate(plan.lessons, 1) for s in range(len(each.sheets))}
    sitters = [
        Sitter(Pupil(str(name), level=level, language=spoken[language], large_print=large), *rest)
        for name, level, language, large, *rest in data["sitters"]
    ]
    if any(question[:2] not in sheets for question in questions) or not questions:
        raise ValueError("a question has no sheet")
    if any(sitter.pupil.level not in (None, *LEVELS) for sitter in sitters):
        raise ValueError("a pupil has no such level")
    return Week(plan, str(data["folder"]), options, questions, sitters)
