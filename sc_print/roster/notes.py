"""Parting a name from the notes, addresses and dates that a teacher has written beside it."""

import re

from sc_print.inputs.headings import folded, known_headings

_ANYWHERE = re.compile(
    r"[(\[{（【][^)\]}）】]*[)\]}）】]?"  # brackets, closed or not
    r"|<?(?:[^\s,;<]+@\S+|https?://\S+)"  # an address
    r"|\b\d{1,4}[-./] ?\d\d?[-./] ?\d{2,4}\b|\b[A-Z]{0,3}\d{5,}\b"  # a date or an ID
    r"|(?<=\w)[*†!]+|(?<!\S)\*+"  # a mark that refers to a note
)
_TO_THE_END = re.compile(
    r"(?<=\S)(?: [-–]|[-–] | ?—|:|：| [#=+~]| //)"  # what follows a dash, a colon or the like
    r"|(?<=\S)[,;]? (?!\d{1,4}[A-Za-z]?\.?$)\d"  # a number, but for one as in "Pupil 12"
    r"|,(?=[^,]*[^\W\d]{3}\.? \d[^,]*$)"  # a street and its number
)
_LABEL = re.compile(r"([^\W\d]*) ?(\d\w{0,3})?\.?(?::| [-–—]) (?=\w)")
_BETWEEN_WORDS = " ,;/|"
_WORD = re.compile(f"[^{_BETWEEN_WORDS}]+")
_ALSO_SURNAMES = ("SEN", "BES", "PAP", "PAI", "ELL", "LAC")
_PART_OF_A_NAME = re.compile(r"[IVX]+|[jsml]r\.?|ml\.|st\.", re.IGNORECASE)


def without_notes(cell: str, capitals_are_usual: bool = False) -> str:
    """Return the name in a cell. A cell that is nothing but a note comes back whole.

    `capitals_are_usual` says that the list has surnames in capitals, so these are no abbreviations.
    """
    first_line = re.split(r"[\n\t]", cell.strip())[0]
    name = " ".join((first_line if " " in first_line.strip() else cell).split())
    bare = " ".join(_ANYWHERE.sub(" ", _without_label(name)).split()).replace(" ,", ",")
    if note := _TO_THE_END.search(bare):
        bare = bare[: note.start()]
    bare = bare[: _start_of_remark(bare, capitals_are_usual)]
    if bare == name or not re.search(r"[^\W\d]", bare):
        return name
    return bare.strip(_BETWEEN_WORDS + "-–")


def has_capitals(name: str) -> bool:
    """Return whether a word of the name is in capitals."""
    return any(len(word) > 1 and word.isupper() for word in name.split())


def is_known_note(word: str) -> bool:
    """Return whether the word is one of `headings.class.note`, as "EHCP" and "dyslexic" are."""
    # Sen and Bes are surnames, so a short word counts only in capitals.
    return (word == word.upper() or len(word) > 4) and folded(word) in known_headings("class.note")


def _without_label(name: str) -> str:
    """Take off a label such as "4B - ", "Table 1: " or "Name: ", after which the name comes."""
    if not (label := _LABEL.match(name)):
        return name
    is_heading = any(folded(label[1]) in known_headings(f"class.{x}") for x in ("name", "grouping"))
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
        if is_known_note(word) and not is_name:
            return found[number].start()
        if names < 2 - capitals_are_usual or number < 2 or _PART_OF_A_NAME.fullmatch(word):
            continue
        abbreviation = len(word) > 1 and word.isalpha() and word.isupper() and not could_be_surname
        # "van" and "de la" stand before a name, and a remark ends in small letters.
        set_off = name[: found[number].start()].rstrip()[-1] in _BETWEEN_WORDS
        if abbreviation or (words[-1].islower() and (word.islower() or set_off)):
            return found[number].start()
    return len(name)
