"""Tidying the names of a list, and warning of those that look wrong."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import pairwise

from sc_print import limits
from sc_print.inputs.report import Report
from sc_print.roster.headings import like_a_name, like_a_title, likelier_a_name, meaning
from sc_print.roster.people import Person
from sc_print.roster.sections import Section

_BULLET = re.compile(r"(\d{1,4}[.)]?\s+|\d{1,4}[.)]|[-–•*·]\s*)(?=[^\W\d])")
_DAMAGED = re.compile("[?\ufffd]|[ÃÄÅ][\x80-\xbf™šŒ›ˆ‡]")
"""A letter that was lost or garbled before the file was saved."""
_FORMULA_ERROR = re.compile(r"#[A-Z/0]+[!?]|#N/A")


def without_bullets(names: list[str]) -> list[str]:
    """The names without the numbers or dashes that most of them start with."""
    if sum(bool(_BULLET.match(name)) for name in names) <= len(names) / 2:
        return names
    return [name[found.end() :] if (found := _BULLET.match(name)) else name for name in names]


def with_names(people: Sequence[Person], report: Report) -> list[Person]:
    """The people whose row has a name."""
    named = []
    for person in people:
        if len(person.name) > limits.NAME_LENGTH:
            report.stop("names-too-long", person.line, most=limits.NAME_LENGTH)
        if person.name and not _FORMULA_ERROR.fullmatch(person.name):
            named.append(person)
        else:
            report.warn("names-row-empty", person.line)
    return named


def tidy(name: str) -> str:
    """The name as it is printed: on one line, with its accents joined to their letters."""
    return unicodedata.normalize("NFC", " ".join(name.split()))


def warn_of_odd_names(
    pupils: Sequence[Person], sections: Sequence[Section], report: Report
) -> None:
    """Warn of each name that gets a sheet, but may be damaged or no pupil's."""
    odd = [pupil.line for pupil in pupils if _is_odd(pupil.name)]
    if len(odd) > len(pupils) / 2:
        # Numbers or nicknames throughout are the list's own way, and one warning is enough.
        odd = odd[:1]
    for header, rows, _ in sections:
        if header:
            odd += [row.line for row in rows if any(row.cells[len(header.cells) :])]
        elif _first_stands_apart(pupils):
            odd.append(pupils[0].line)
    for pupil in pupils:
        if _DAMAGED.search(pupil.name):
            report.warn("names-damaged", pupil.line, name=tidy(pupil.name))
        elif pupil.line in odd:
            report.warn("names-odd", pupil.line, name=tidy(pupil.name))


def _is_odd(name: str) -> bool:
    several = re.search(r"[\n\t;|]|,.*,", name)
    heading = meaning(name) == "name" and not likelier_a_name(name)
    return bool(several or like_a_title(name) or heading or not like_a_name(name))


def _first_stands_apart(pupils: Sequence[Person]) -> bool:
    """Whether the first row may be a title or a heading that we do not know.

    That is so if the only blank line follows it, or if it alone is in its script or in capitals,
    or is one word among full names.
    """
    if len(pupils) < 4:
        return False
    gaps = [below.line - above.line > 1 for above, below in pairwise(pupils)]
    if gaps[0] and not any(gaps[1:]):
        return True
    first, *others = (_look(pupil.name) for pupil in pupils)
    return len(set(others)) == 1 and first != others[0] and " " not in pupils[0].name


def _look(name: str) -> tuple[str, bool, bool]:
    script = unicodedata.name(name[0], "").partition(" ")[0]
    return script, name.isupper(), " " in name
