"""What `--lesson` and `--pupil` need to print part of a week again, just as it was.

The week's `teacher.pdf`, which names every pupil's level anyway, holds a note of its options, its
class and who got which codes. So the note moves with the week, and no path is in it.
"""

import html
import json
import os
import re
import unicodedata
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import Any, NamedTuple

from sc_print.messages import Message, OptionError, Position, error, notice, warning
from sc_print.options import Option
from sc_print.options.command_line import command_line
from sc_print.options.language_file import LanguageFile
from sc_print.options.teaching import LessonsOptions
from sc_print.prints.lessons.unit import Unit
from sc_print.prints.worksheets.versions import plain_name
from sc_print.roster.model import Pupil
from sc_print.roster.writer import pupil_row

_KEPT = ("large_print", "two_sided", "two_up", "margin", "ink")
_NOTE = re.compile(rb"<sc-print:note>([^<]*)<")


class WeekNote(NamedTuple):
    """The note of a week that was printed."""

    options: dict[str, Any]
    files: dict[str, str]
    """The names of the files that it cannot be printed again without, by option."""
    column: dict[str, str]
    """The column of names, if one was chosen, by the name of the class list."""
    rows: list[dict[str, Any]]
    dealt: list[list[Any]]
    """For each pupil and lesson: the pupil's name, the lesson's number, and the codes."""


def week_note(unit: Unit) -> str:
    """Write the note for a week's `teacher.pdf`."""
    given = unit.options
    options = {name: getattr(given, name) for name in _KEPT}
    options |= {"seed": unit.seed, "level": unit.level, "paper": given.paper.name}
    options |= {"versions": given.versions or 1, "lang": given.bundled_lang or "en"}
    listed = given.names.name if given.names else ""
    files = {"font": given.font[0].name} if given.font else {}
    if isinstance(given.lang, LanguageFile):
        files["lang"] = given.lang.file.name
    if any(isinstance(pupil.language, LanguageFile) for pupil in unit.pupils):
        files["names"] = listed
    rows = [pupil_row(pupil) for pupil in unit.pupils if pupil.name]
    options |= {} if rows else {"pupils": len(unit.pupils)}
    column = {listed: given.column} if given.column else {}
    return json.dumps(WeekNote(options, files, column, rows, list(_dealt(unit)))._asdict())


def read_note(folder: Path, seed: int | None) -> WeekNote | None:
    """Read the note of the week in `folder`, or of an earlier one there with this `seed`.

    With a seed, the options may be all that the week had, so there need be no week to read.
    """
    week = _note_in(folder)
    if seed is None and week is None:
        raise OptionError(error("no-week", Position(str(folder))))
    if seed is None or (week and week.options["seed"] == seed):
        return week
    return _note_in(folder / "earlier" / str(seed)) or week


def as_it_was(week: WeekNote, options: LessonsOptions) -> LessonsOptions:
    """Return the week's options, but for those that are given now."""
    if options.seed not in (None, week.options["seed"]):
        return options
    given = options.chosen(*options.given)
    if lacking := [(f"--{name}", file) for name, file in week.files.items() if name not in given]:
        words = command_line(word for pair in lacking for word in pair)
        raise OptionError(error("week-needs-files", options=words))
    for option in options.declared():
        if option.name in week.options.keys() - week.files.keys() and is_usual(option, options):
            given.pop(option.name, None)
    before = dict(week.options)
    if options.names is not None:
        before |= {"pupils": None, "column": week.column.get(options.names.name)}
    elif week.rows and "pupils" not in given:
        before["names"] = week.rows
    return LessonsOptions(**before | given)


def chosen_pupils(pupils: Sequence[Pupil], names: Sequence[str]) -> Sequence[Pupil]:
    """Return the pupils that `--pupil` names, in the order of the list; without it, all."""
    if not names:
        return pupils
    listed = list(dict.fromkeys(pupil.name for pupil in pupils if pupil.name))
    if not listed:
        raise OptionError(error("pupil-without-names"))
    found = {name: _meant(name, listed) for name in names}
    if problems := [problem for name in names if (problem := _problem(name, found[name], listed))]:
        raise OptionError(*problems)
    return [pupil for pupil in pupils if any(pupil.name in meant for meant in found.values())]


def changes(week: WeekNote, unit: Unit) -> Iterator[Message]:
    """Warn of other tasks than before, and of pupils whom the week's check and marks lack."""
    before = {json.dumps(each) for each in week.dealt}
    known = {name for name, _, _ in week.dealt}
    other = (each for each in _dealt(unit) if each[0] in known and json.dumps(each) not in before)
    if numbers := sorted({number for _, number, _ in other}):
        yield warning("other-tasks", lessons=", ".join(map(str, numbers)))
    if joined := [p.name for p in unit.pupils if p.name and plain_name(p.name) not in known]:
        yield notice("pupils-joined", names="; ".join(joined), seed=str(unit.seed))


def _note_in(folder: Path) -> WeekNote | None:
    try:
        notes = _NOTE.findall((folder / "teacher.pdf").read_bytes())
        return WeekNote(**json.loads(html.unescape(notes[0].decode())))
    except (OSError, IndexError, TypeError, ValueError):
        return None


def _dealt(unit: Unit) -> Iterator[list[Any]]:
    for lesson in unit.lessons:
        for sheets in zip(*(stack.sheets.dealt for stack in lesson.stacks), strict=True):
            codes = [dealt.version.code for dealt in sheets]
            yield [plain_name(sheets[0].pupil.name), lesson.number, codes]


def is_usual(option: Option[Any], options: LessonsOptions) -> bool:
    """Tell whether an option has the person's usual setting, which yields to the week's."""
    usual = option.variable and os.environ.get(option.variable)
    return bool(usual) and option.read(usual) == getattr(options, option.name)


def _meant(typed: str, listed: Sequence[str]) -> list[str]:
    """Return the names that `typed` is; or else those with all its words, in any order."""
    same = [name for name in listed if plain_name(name) == plain_name(typed)]
    words = _words(typed)
    alike = [name for name in listed if words and words <= _words(name)]
    return same or [name for name in alike if words == _words(name)] or alike


def _words(name: str) -> set[str]:
    """Return the words of a name, without accents, which not every keyboard has."""
    letters = unicodedata.normalize("NFD", plain_name(name).replace(",", " "))
    return set(re.sub("[\u0300-\u036f]", "", letters).split())


def _problem(typed: str, meant: Sequence[str], listed: Sequence[str]) -> Message | None:
    if len(set(map(plain_name, meant))) > 1:
        return error("pupil-unclear", name=typed, names="; ".join(meant))
    if meant:
        return None
    [nearest] = get_close_matches(typed, listed, n=1, cutoff=0)
    return error("pupil-unknown", name=typed, nearest=nearest)
