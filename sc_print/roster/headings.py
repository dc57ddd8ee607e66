"""Telling headings and titles from names, in English, Czech and their neighbours."""

import re
import unicodedata
from typing import Literal

Role = Literal["first", "last", "name", "whole", "other"]
"""A column's heading. `name` may be the whole name, or the part that no other column has."""


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


_FIRST = _set(
    "first firstname fname forename forenames given givenname christian krestni krstne vorname"
    " prenom voornaam"
)
_LAST = _set(
    "last lastname lname surname family familyname prijmeni priezvisko nachname familienname"
    " nazwisko apellido apellidos cognome achternaam"
)
_NAME = _set("name names jmeno jmena meno imie nom nombre nome naam")
_PUPIL = _set(
    "pupil pupils student students learner learners child children kid kids participant"
    " participants player players fullname studentname pupilname zak zaci zaka zaku zakyne"
    " studenta studenti dite ditete deti ziak ziaka schuler eleve eleves alumno alumnos"
    " uczen attendee attendees member members person people osoba ucastnik hrac hraci"
)
_FILLER = _set("s of the and full legal display a i cele")
_OTHER = _set(
    "id no nr num number class form grade year group age sex gender dob birth birthday date email"
    " mail phone address note notes comment comments score points teacher parent"
    " guardian mother father room seat team upn username nickname middle city town"
    " c cislo poradi trida rocnik skupina vek pohlavi datum narozeni telefon adresa bydliste"
    " poznamka znamka body ucitel ucitelka rodic zastupce klasse"
)
_GROUPS = _set("boys girls chlapci hosi kluci divky devcata holky")
_SURNAMES_TOO = _set("zak child kid player last first christian")
_TITLE = re.compile(
    r"\b(class|classlist|roster|register|school|academy|grade|year|list of|pupils|students|names"
    r"|teacher|export|exported|generated|report|printed|total|count|points possible"
    r"|vytisteno|vytvoreno|exportovano|vygenerovano"
    r"|seznam|trida|tridy|tridni|skola|zs|rocnik|zaci|zaku|ucitel|ucitelka|celkem|pocet|klasse)\b"
    r"|\b20\d\d (20)?\d\d\b|\b(spring|summer|autumn|fall|winter|term) \d|^\d ?[a-e]$"
)


def words(text: str) -> list[str]:
    """The words of a cell in lower case, without accents or punctuation."""
    parted = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text[:300])
    letters = unicodedata.normalize("NFKD", parted.casefold())
    return re.findall(r"[^\W_]+", "".join(x for x in letters if not unicodedata.combining(x)))


def role(cell: str) -> Role | None:
    """What a column with this heading holds; None if the cell is no heading that we know."""
    if re.search(r"(^| )[A-Za-z]\.?$", cell):
        return None  # "Pupil A" and "Group B" are values.
    found = set(words(re.sub(r"\(.*\)|\[.*\]", "", cell[:300])))
    known = _FIRST | _LAST | _NAME | _PUPIL
    if found & known and found <= known | _FILLER:
        first, last = found & _FIRST, found & _LAST
        if last and (first or found & {"a", "and", "i", "jmeno", "meno"}):
            return "whole"
        if first or last:
            return "first" if first else "last"
        return "name" if found & _NAME and not found & {"full", "cele"} else "whole"
    if cell == "#" or (found & _OTHER and found <= known | _FILLER | _OTHER):
        return "other"
    return None


def is_group(cell: str) -> bool:
    """Whether this heading, such as "Girls", stands over a list of pupils of its own."""
    return " ".join(words(cell)) in _GROUPS


def could_be_a_name(heading: str) -> bool:
    """Whether this heading is also somebody's name, as Žák and Christian are."""
    return role(heading) == "other" or set(words(heading)) <= _SURNAMES_TOO


def like_a_title(text: str) -> bool:
    """Whether this looks like the title of a list, or the total under one."""
    return text.startswith("#") or text.endswith(":") or bool(_TITLE.search(" ".join(words(text))))


def like_a_name(cell: str) -> bool:
    """Whether this could be a name: it has letters, and is no address, code or date."""
    return bool(re.search(r"[^\W\d_]", cell)) and not re.search(
        r"[@/]|^\d|[^\W\d]\d|\d[^\W\d]", cell
    )
