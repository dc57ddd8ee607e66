"""Telling headings and titles from names. The words are the catalogues' `headings.class.*`."""

import re
from functools import cache, lru_cache
from typing import Literal, get_args

from sc_print.inputs.headings import folded, known_headings, words
from sc_print.roster.other_languages import HEADINGS

NamePart = Literal["first", "last", "second-last", "preferred", "preferred-last", "name", "whole"]
"""`name` may be the whole name, or the part that no other column has."""
Detail = Literal["id", "role", "status", "active", "event", "level", "language", "large-print"]
Meaning = NamePart | Detail | Literal["other"]
"""What a column holds. `other` is a heading that we know, of a column that we do not use."""

NAME_PARTS: tuple[NamePart, ...] = get_args(NamePart)
_DETAILS: tuple[Detail, ...] = get_args(Detail)
_LONGEST_HEADING = 4
"""In words."""
_LIKELIER_NAMES = frozenset(
    map(
        folded,
        [
            "Ad",
            "Adi",
            "Christian",
            "Given",
            "Ho",
            "Ime",
            "Ine",
            "Lang",
            "Neve",
            "Nia",
            "Stan",
            "성",
        ],
    )
)
"""Headings that, alone in a cell, are likelier to be somebody's name."""
_NAMES_TOO = _LIKELIER_NAMES | {
    "zak",
    "child",
    "kid",
    "kinder",
    "schuler",
    "player",
    "last",
    "first",
}
_DATED = re.compile(
    r"\b20\d\d (20)?\d\d\b|\b(spring|summer|autumn|fall|winter|term) \d|^\d ?[a-e]$"
)


@cache
def known(key: str) -> frozenset[str]:
    """The folded phrases of `headings.class.<key>` in every language."""
    more = {folded(heading) for heading in HEADINGS.get(key, "").split(",")} - {""}
    return known_headings(f"class.{key}") | more


def says(cell: str, key: str) -> bool:
    """Whether the cell is one of the phrases of `headings.class.<key>`."""
    return folded(cell) in known(key)


@lru_cache(maxsize=4096)
def meaning(cell: str) -> Meaning | None:
    """What a column with this heading holds; None if the cell is no heading that we know."""
    if re.search(r"(^| )[A-Za-z]\.?$", cell):
        return None  # "Pupil A" and "Group B" are values.
    found = words(re.sub(r"\(.*\)|\[.*\]", "", cell[:300]))
    telling = _telling(found)
    about_pupil = not known("pupil").isdisjoint(found)
    if not telling:
        return "whole" if about_pupil else "other" if cell in ("#", "№") else None
    if exact := _phrases().get(tuple(telling)):
        return exact
    if _phrases().get(tuple(word for word in telling if word not in known("maths"))) == "level":
        return "level"
    if parts := _name_parts(telling):
        return parts[0] if len(set(parts)) == 1 else "whole"
    unused = not (known("other") | known("id")).isdisjoint(telling)
    return "other" if unused and set(telling) <= _heading_words() else None


def mentions(cell: str, what: Meaning) -> bool:
    """Whether a heading that we do not know has one for `what` in it, as "Reading level" has."""
    text = f" {' '.join(words(cell[:300]))} "
    return meaning(cell) is None and any(f" {phrase} " in text for phrase in known(what))


def _telling(found: list[str]) -> list[str]:
    """The words without those that add nothing: "Name of the pupil" is "name"."""
    return [word for word in found if word not in known("filler") and word not in known("pupil")]


@cache
def _phrases() -> dict[tuple[str, ...], Meaning]:
    meanings: tuple[Meaning, ...] = (*_DETAILS, *NAME_PARTS)
    return {tuple(_telling(phrase.split())): key for key in meanings for phrase in known(key)}


@cache
def _heading_words() -> set[str]:
    phrases = (*(" ".join(phrase) for phrase in _phrases()), *known("other"))
    return {word for phrase in phrases for word in phrase.split() if not word.isdigit()}


def _name_parts(telling: list[str]) -> list[Meaning]:
    """The parts that a heading such as "Surname, first name" lists; none if it has other words."""
    parts: list[Meaning] = []
    while telling:
        for length in range(_LONGEST_HEADING, 0, -1):
            part = _phrases().get(tuple(telling[:length]))
            if part is not None and part in NAME_PARTS:
                break
        else:
            return []
        parts.append(part)
        telling = telling[length:]
    return parts


def could_be_a_name(heading: str) -> bool:
    """Whether this heading may also be somebody's name, as Žák and Christian are."""
    return (
        meaning(heading) not in NAME_PARTS
        or set(words(heading)) <= _NAMES_TOO
        or likelier_a_name(heading)
    )


def likelier_a_name(heading: str) -> bool:
    """Whether this heading is more often a name, as Christian is, or Neve (Hungarian: "name")."""
    return (
        " ".join(word for word in words(heading) if word not in known("filler")) in _LIKELIER_NAMES
    )


def like_a_title(text: str) -> bool:
    """Whether this looks like the title of a list, or the total under one."""
    plain = folded(text)
    marked = text.startswith("#") or text.endswith(":")
    return marked or bool(_title_words().search(plain) or _DATED.search(plain))


@cache
def _title_words() -> re.Pattern[str]:
    return re.compile(rf"\b({'|'.join(sorted(known('title')))})\b")


def like_a_name(cell: str) -> bool:
    """Whether this could be a name: it has letters, and is no address, code or date."""
    return bool(re.search(r"[^\W\d_]", cell)) and not re.search(
        r"[@/]|^\d|[^\W\d]\d|\d[^\W\d]", cell
    )
