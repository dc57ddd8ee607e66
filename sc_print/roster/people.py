"""Which of a list's rows are pupils: not teachers, pupils who have left, averages or repeats."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from sc_print import limits
from sc_print.inputs.headings import folded, words
from sc_print.inputs.report import Report, listed
from sc_print.inputs.tables import TableRow
from sc_print.roster.headings import Meaning, known, meaning, says
from sc_print.roster.sections import Section

_ADDRESS = re.compile(r"[^@\s]+@[^@\s]+")


class Person(NamedTuple):
    """A row with a name. `details` are its other cells that we use, by their meaning."""

    name: str
    line: int
    details: dict[Meaning, list[str]]
    header: tuple[str, ...] = ()
    """The headings of its section."""

    def detail(self, what: Meaning) -> str:
        """The first cell with this meaning that is not empty."""
        return next(iter(self.details.get(what, ())), "")


def people_of(section: Section, names: Sequence[str]) -> list[Person]:
    """A person for each row of a section."""
    header = section.header.cells if section.header else ()
    meanings = {column: what for column, cell in enumerate(header) if (what := meaning(cell))}
    for column in range(max(len(row.cells) for row in section.rows)):
        if meanings.get(column, "other") == "other" and (
            what := _meaning_by_values(section.rows, column, headed=bool(header))
        ):
            meanings[column] = what
    people = []
    for row, name in zip(section.rows, names, strict=True):
        details: dict[Meaning, list[str]] = {"role": []}
        for column, what in meanings.items():
            if row.cell(column):
                details.setdefault(what, []).append(row.cell(column))
        if says(section.title, "adult"):
            details["role"].append(section.title)
        people.append(Person(name, row.line, details, header))
    return people


def _meaning_by_values(rows: Sequence[TableRow], column: int, headed: bool) -> Meaning | None:
    values = {row.cell(column) for row in rows} - {""}
    if values and not headed and all(map(_ADDRESS.fullmatch, values)):
        return "id"
    roles = all(says(value, "pupil") or says(value, "adult") for value in values)
    return "role" if roles and any(says(value, "pupil") for value in values) else None


def pupils_among(people: list[Person], report: Report) -> list[Person]:
    """Each pupil once. A warning for each reason names the rows that are left out."""
    reasons: dict[str, Callable[[Person], bool]] = {
        "names-not-people": lambda person: says(person.name, "not-pupil"),
        "names-not-pupils": _is_adult,
        "names-removed": _has_left,
    }
    for code, applies in reasons.items():
        left_out = [person for person in people if applies(person)]
        # A list of teachers alone is a class of teachers.
        if len(left_out) < len(people):
            warn_of(code, left_out, report)
            people = [person for person in people if not applies(person)]
    return _each_once(people, report)


def warn_of(code: str, people: Sequence[Person], report: Report) -> None:
    """One warning that names all these people, if there are any."""
    if people:
        report.warn(code, people[0].line, rows=listed([(p.name, p.line) for p in people]))


def _is_adult(person: Person) -> bool:
    roles = person.details.get("role", ())
    found = {word for role in roles for word in (*words(role), folded(role))}
    return not found.isdisjoint(known("adult")) and found.isdisjoint(known("pupil"))


def _has_left(person: Person) -> bool:
    removed = any(says(status, "removed") for status in person.details.get("status", ()))
    return removed or any(says(active, "no") for active in person.details.get("active", ()))


def _each_once(people: list[Person], report: Report) -> list[Person]:
    """Rows of one name are one pupil if an address or ID says so, or the list is a log."""
    owners: dict[str, set[str]] = {}
    for person in people:
        for value in person.details.get("id", ()):
            owners.setdefault(value.casefold(), set()).add(folded(person.name))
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
    warn_of("names-repeats", repeats, report)
    # Two pupils of one name are usual. More than that are likelier to be repeated rows.
    if len(unsure) > 1 and len(kept) <= limits.COPIES:
        warn_of("names-same", unsure, report)
    return kept
