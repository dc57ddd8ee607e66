"""Which of a list's rows are pupils: not teachers, pupils who have left, averages or repeats."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from sc_print import limits
from sc_print.inputs.headings import folded, words
from sc_print.inputs.report import Report, listed
from sc_print.roster.cells import (
    Meaning,
    known,
    like_a_name,
    like_a_title,
    likelier_a_name,
    meaning,
    says,
    without_notes,
    yes_or_no,
)
from sc_print.roster.sections import Section

_FORMULA_ERROR = re.compile(r"#[A-Z/0]+[!?]|#N/A")
_ADDRESS = re.compile(r"[^@\s]+@[^@\s]+")


class Person(NamedTuple):
    """A row with a name. `details` are its other cells that we use, by their meaning."""

    name: str
    line: int
    details: dict[Meaning, list[str]]
    header: tuple[str, ...] = ()
    """The headings of its section."""

    @property
    def bare_name(self) -> str:
        """The name without the notes beside it."""
        return without_notes(self.name[:300])

    def detail(self, what: Meaning) -> str:
        """Return the first cell with this meaning that is not empty."""
        return next(iter(self.details.get(what, ())), "")


def column_meanings(section: Section) -> dict[int, Meaning]:
    """Return what each column holds, where its heading or its values tell."""
    meanings = {column: what for column, x in enumerate(section.headings) if (what := meaning(x))}
    for column in section.columns:
        values = set(section.values(column)) if meanings.get(column, "other") == "other" else ()
        roles = all(says(value, "pupil") or says(value, "adult") for value in values)
        if values and not section.header and all(map(_ADDRESS.fullmatch, values)):
            meanings[column] = "id"
        elif roles and any(says(value, "pupil") for value in values):
            meanings[column] = "role"
    return meanings


def people_of(section: Section, names: Sequence[str], report: Report) -> list[Person]:
    """Return a person for each row of a section that has a name, and warn of the other rows."""
    meanings = column_meanings(section)
    people = []
    for row, name in zip(section.rows, names, strict=True):
        if not name or _FORMULA_ERROR.fullmatch(name):
            report.warn("names-row-empty", row.line)
            continue
        details: dict[Meaning, list[str]] = {"role": []}
        for column, what in meanings.items():
            if row.cell(column):
                details.setdefault(what, []).append(row.cell(column))
        if says(section.title, "adult"):
            details["role"].append(section.title)
        people.append(Person(name, row.line, details, section.headings))
    return people


def pupils_among(people: list[Person], report: Report) -> list[Person]:
    """Return each pupil once. A warning for each reason names the rows that are left out."""
    reasons: dict[str, Callable[[Person], bool]] = {
        "names-not-people": lambda person: says(person.name, "not-pupil"),
        "names-not-pupils": _is_adult,
        "names-removed": _has_left,
    }
    for code, applies in reasons.items():
        left_out = [person for person in people if applies(person)]
        # A list of teachers alone is a class of teachers.
        if len(left_out) < len(people):
            _warn_of(code, left_out, report)
            people = [person for person in people if not applies(person)]
    if doubtful := [(p, cell) for p in people for cell in _doubtful_statuses(p)[:1]]:
        statuses = [(person.bare_name, f"{person.line}: {cell[:30]}") for person, cell in doubtful]
        report.warn("names-status", doubtful[0][0].line, rows=listed(statuses))
    return _each_once(people, report)


def _warn_of(code: str, people: Sequence[Person], report: Report) -> None:
    """Name all these people in one warning, if there are any."""
    if people:
        report.warn(code, people[0].line, rows=listed([(p.bare_name, p.line) for p in people]))


def _is_adult(person: Person) -> bool:
    roles = person.details.get("role", ())
    found = {word for role in roles for word in (*words(role), folded(role))}
    return not found.isdisjoint(known("adult")) and found.isdisjoint(known("pupil"))


def _has_left(person: Person) -> bool:
    removed = any(_status_is(status, "removed") for status in person.details.get("status", ()))
    return removed or any(says(active, "no") for active in person.details.get("active", ()))


def _doubtful_statuses(person: Person) -> list[str]:
    """Return the cells that may mean that the pupil has left: a date, or an unknown status."""
    statuses = person.details.get("status", []) + person.details.get("active", [])
    unknown = [cell for cell in statuses if not (_status_is(cell, "present") or yes_or_no(cell))]
    return [cell for cell in unknown + person.details.get("leaving", []) if words(cell)]


def _status_is(cell: str, key: str) -> bool:
    """Tell whether a status is one of `headings.class.<key>`, numbers and dates aside."""
    return " ".join(word for word in words(cell) if not word.isdigit()) in known(key)


def _each_once(people: list[Person], report: Report) -> list[Person]:
    """Drop a pupil's further rows, which an address or ID shows, or in a log the name."""
    owners: dict[str, set[str]] = {}
    for person in people:
        for value in person.details.get("id", ()):
            owners.setdefault(value.casefold(), set()).add(folded(person.bare_name))
    kept, repeats, unsure = [], [], []
    seen_ids: set[str] = set()
    first_of_name: dict[str, Person] = {}
    for person in people:
        # A value that people of different names share, such as "n/a", tells nobody apart.
        values = {value.casefold() for value in person.details.get("id", ())}
        ids = {value for value in values if len(owners[value]) == 1 and not says(value, "no")}
        earlier = first_of_name.setdefault(person.name, person)
        untold = earlier.line != person.line and not (ids and earlier.detail("id"))
        logged = bool(person.detail("event")) or earlier.header != person.header
        if ids & seen_ids or (untold and logged):
            repeats.append(person)
        else:
            kept.append(person)
            unsure += [person] * untold
        seen_ids |= ids
    _warn_of("names-repeats", repeats, report)
    # Two pupils of one name are usual. More than that are likelier to be repeated rows.
    if len(unsure) > 1 and len(kept) <= limits.COPIES:
        _warn_of("names-same", unsure, report)
    return kept


def warn_of_odd_names(
    pupils: Sequence[Person], sections: Sequence[Section], report: Report
) -> None:
    """Warn of each name that gets a sheet, but may not be one pupil's."""
    odd = [pupil.line for pupil in pupils if _is_odd(pupil.bare_name)]
    if len(odd) > len(pupils) / 2:
        # Numbers or nicknames throughout are the list's own way, and one warning is enough.
        odd = odd[:1]
    for header, rows, _ in sections:
        if header:
            odd += [row.line for row in rows if any(row.cells[len(header.cells) :])]
        elif _first_stands_apart(pupils):
            odd.append(pupils[0].line)
    for pupil in pupils:
        if pupil.line in odd:
            report.warn("names-odd", pupil.line, name=pupil.bare_name)


def _is_odd(name: str) -> bool:
    several = re.search(r"[;|]|,.*,", name)
    heading = meaning(name) in ("name", "large-print") and not likelier_a_name(name)
    return bool(several or like_a_title(name) or heading or not like_a_name(name))


def _first_stands_apart(pupils: Sequence[Person]) -> bool:
    """Tell whether the first row may be a title or a heading that we do not know.

    That is so if the only blank line follows it, or if it alone is in its script or in capitals,
    or is one word among full names.
    """
    if len(pupils) < 4:
        return False
    gaps = [below.line - above.line > 1 for above, below in pairwise(pupils)]
    if gaps[0] and not any(gaps[1:]):
        return True
    first, *others = (_look(pupil.bare_name) for pupil in pupils)
    return len(set(others)) == 1 and first != others[0] and " " not in pupils[0].bare_name


def _look(name: str) -> tuple[str, bool, bool]:
    script = unicodedata.name(name[0], "").partition(" ")[0]
    return script, name.isupper(), " " in name
