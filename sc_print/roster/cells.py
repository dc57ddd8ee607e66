"""What a cell says: a heading, a title, a value, or a name with a teacher's notes beside it.

The words are the catalogues' `headings.class.*`.
"""

import re
import unicodedata
from functools import cache, lru_cache
from typing import Literal, get_args

from sc_print.inputs.headings import folded, known_headings, words
from sc_print.locale import catalogue, languages

NamePart = Literal[
    "first", "infix", "last", "second-last", "preferred", "preferred-last", "name", "whole"
]
"""`name` may be the whole name, or the part that no other column has. "van der" is an `infix`."""
Detail = Literal[
    "id", "role", "status", "active", "leaving", "event", "level", "language", "large-print"
]
Meaning = NamePart | Detail | Literal["other", "other-name"]
"""What a column holds. The `other` ones have headings that we know, but are not used."""

NAME_PARTS: tuple[NamePart, ...] = get_args(NamePart)
_DETAILS: tuple[Detail, ...] = get_args(Detail)
_LONGEST_HEADING = 4
"""In words."""
_LIKELIER_NAMES = set(words("Ad Adi Christian Given Ho Ime Ine Lang Neve Nia Stan 성"))
"""Headings that, alone in a cell, are likelier to be somebody's name."""
_NAMES_TOO = _LIKELIER_NAMES | set(words("Žák Child Kid Kinder Schüler Player Last First"))
_TICKS = "✓✔☑✅×✗☒+"
_DATED = re.compile(
    r"\b20\d\d (20)?\d\d\b|\b(spring|summer|autumn|fall|winter|term) \d|^\d ?[a-e]$"
)
_NOTE_ANYWHERE = re.compile(
    r"[(\[{（【][^)\]}）】]*[)\]}）】]?"  # brackets, closed or not
    r"|<?(?:[^\s,;<]+@\S+|https?://\S+)"  # an address
    r"|\b\d{1,4}[-./] ?\d\d?[-./] ?\d{2,4}\b|\b[A-Z]{0,3}\d{5,}\b"  # a date or an ID
    r"|(?<=\w)[*†!]+|(?<!\S)\*+"  # a mark that refers to a note
)
_NOTE_TO_THE_END = re.compile(
    r"(?<=\S)(?: [-–]|[-–] | ?—|:|：| [#=+~]| //)"  # what follows a dash, a colon or the like
    r"|(?<=\S)[,;]? (?!\d{1,4}[A-Za-z]?\.?$)\d"  # a number, but for one as in "Pupil 12"
    r"|,(?=[^,]*[^\W\d]{3}\.? \d[^,]*$)"  # a street and its number
)
_LABEL = re.compile(r"([^\W\d]*) ?(\d\w{0,3})?\.?(?::| [-–—]) (?=\w)")
_BETWEEN_WORDS = " ,;/|"
_WORD = re.compile(f"[^{_BETWEEN_WORDS}]+")
_ALSO_SURNAMES = ("SEN", "BES", "PAP", "PAI", "ELL", "LAC")
_PART_OF_A_NAME = re.compile(r"[IVX]+|[jsml]r\.?|ml\.|st\.", re.IGNORECASE)


def known(key: str) -> frozenset[str]:
    """Return the folded phrases of `headings.class.<key>` in every language."""
    return known_headings(f"class.{key}")


def says(cell: str, key: str) -> bool:
    """Tell whether the cell is one of the phrases of `headings.class.<key>`."""
    return folded(cell) in known(key)


@lru_cache(maxsize=4096)
def meaning(cell: str) -> Meaning | None:
    """Return what a column with this heading holds, or None if we do not know the heading."""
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
    """Tell whether an unknown heading has one for `what` in it, as "Reading level" has."""
    text = f" {' '.join(words(cell[:300]))} "
    return meaning(cell) is None and any(f" {phrase} " in text for phrase in known(what))


def _telling(found: list[str]) -> list[str]:
    """Drop the words that add nothing: "Name of the pupil" is "name"."""
    return [word for word in found if word not in known("filler") and word not in known("pupil")]


@cache
def _phrases() -> dict[tuple[str, ...], Meaning]:
    meanings: tuple[Meaning, ...] = ("other-name", *_DETAILS, *NAME_PARTS)
    return {tuple(_telling(phrase.split())): key for key in meanings for phrase in known(key)}


@cache
def _heading_words() -> set[str]:
    phrases = (*(" ".join(phrase) for phrase in _phrases()), *known("other"))
    return {word for phrase in phrases for word in phrase.split() if not word.isdigit()}


def _name_parts(telling: list[str]) -> list[Meaning]:
    """Return the parts that a heading such as "Surname, first name" lists, if it has no more."""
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
    """Tell whether this heading may also be somebody's name, as Žák and Christian are."""
    return (
        meaning(heading) not in NAME_PARTS
        or set(words(heading)) <= _NAMES_TOO
        or likelier_a_name(heading)
    )


def likelier_a_name(heading: str) -> bool:
    """Tell whether a heading is more often a name, as Neve (Hungarian for "name") is."""
    return without_fillers(heading) in _LIKELIER_NAMES


def without_fillers(heading: str) -> str:
    """Return a heading folded, and without words such as "of" and "the"."""
    return " ".join(word for word in words(heading) if word not in known("filler"))


def like_a_title(text: str) -> bool:
    """Tell whether this looks like the title of a list, or the total under one."""
    name = without_notes(text[:300])
    # "Ann Lee (class rep)" is a pupil.
    plain = folded(name if " " in name else text)
    marked = text.startswith("#") or text.endswith(":")
    return marked or bool(_title_words().search(plain) or _DATED.search(plain))


@cache
def _title_words() -> re.Pattern[str]:
    return re.compile(rf"\b({'|'.join(sorted(known('title')))})\b")


def like_a_name(cell: str) -> bool:
    """Tell whether this could be a name: it has letters, and is no address, code, date or note."""
    name = without_notes(cell[:300])
    odd = re.search(r"[@/]|^\d|[^\W\d]\d|\d[^\W\d]", name) or _is_known_note(name)
    return bool(re.search(r"[^\W\d_]", name)) and not odd


def is_number(cell: str) -> bool:
    """Tell whether the cell starts with a digit."""
    return cell[:1].isdigit()


def level_of(cell: str) -> int | None:
    """Read a level from "2", "2.0", "Level 2", "**" or "medium"."""
    number = re.fullmatch(r"(\D*?)\s*([123])([.,]0*)?", unicodedata.normalize("NFKC", cell))
    if number and (not number[1] or says(number[1], "level")):
        return int(number[2])
    if re.fullmatch("[*★⭐]{1,3}", cell):
        return len(cell)
    return next((level for level in (1, 2, 3) if says(cell, f"level-{level}")), None)


def yes_or_no(cell: str) -> bool | None:
    """Read a tick, a yes or a no from a cell that is not empty."""
    if cell[0] in _TICKS or folded(cell) in known("yes") | known("large-print"):
        return True
    return False if says(cell, "no") else None


def language_of(cell: str) -> str | None:
    """Read a bundled language's code from "de", "de-AT", "German" or "Deutsch"."""
    code = re.fullmatch(r"([a-z]{2,3})([-_][a-z]{2,4})?", cell.lower())
    if code and code[1] in languages():
        return code[1]
    name = folded(cell.partition("(")[0])
    for language in languages():
        own_name = folded(catalogue(language).entries["_name"])
        if name == own_name or name in known_headings(f"language.{language}"):
            return language
    return None


def without_notes(cell: str, capitals_are_usual: bool = False) -> str:
    """Return the name in a cell. A cell that is nothing but a note comes back whole.

    `capitals_are_usual` says that the list has surnames in capitals, so these are no abbreviations.
    """
    first_line = re.split(r"[\n\t]", cell.strip())[0]
    name = " ".join((first_line if " " in first_line.strip() else cell).split())
    bare = " ".join(_NOTE_ANYWHERE.sub(" ", _without_label(name)).split()).replace(" ,", ",")
    if note := _NOTE_TO_THE_END.search(bare):
        bare = bare[: note.start()]
    bare = bare[: _start_of_remark(bare, capitals_are_usual)]
    if bare == name or not re.search(r"[^\W\d]", bare):
        return name
    return bare.strip(_BETWEEN_WORDS + "-–")


def _is_known_note(word: str) -> bool:
    """Tell whether the word is one of `headings.class.note`, as "EHCP" and "dyslexic" are."""
    # Sen and Bes are surnames, so a short word counts only in capitals.
    return (word == word.upper() or len(word) > 4) and says(word, "note")


def _without_label(name: str) -> str:
    """Take off a label such as "4B - ", "Table 1: " or "Name: ", after which the name comes."""
    if not (label := _LABEL.match(name)):
        return name
    is_heading = says(label[1], "name") or says(label[1], "grouping")
    return name[label.end() :] if is_heading or (label[2] and len(label[1]) < 2) else name


def _start_of_remark(name: str, capitals_are_usual: bool) -> int:
    """Return where a remark starts that no sign sets off, or else the name's length.

    That is at a known note, or after two names at an abbreviation or at words in small letters.
    """
    found = list(_WORD.finditer(name))
    words = [word[0] for word in found]
    for number, word in enumerate(words[1:], 1):
        names = sum(before[0].isupper() and not before.isupper() for before in words[:number])
        could_be_surname = capitals_are_usual and word.isupper()
        is_name = (could_be_surname and word in _ALSO_SURNAMES) or (word.isdigit() and number == 1)
        if _is_known_note(word) and not is_name:
            return found[number].start()
        if names < 2 - capitals_are_usual or number < 2 or _PART_OF_A_NAME.fullmatch(word):
            continue
        abbreviation = len(word) > 1 and word.isalpha() and word.isupper() and not could_be_surname
        # "van" and "de la" stand before a name, and a remark ends in small letters.
        set_off = name[: found[number].start()].rstrip()[-1] in _BETWEEN_WORDS
        if abbreviation or (words[-1].islower() and (word.islower() or set_off)):
            return found[number].start()
    return len(name)
