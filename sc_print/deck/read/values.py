"""Reading a mapping's keys, and the small values: words, numbers, yes and no, colours."""

import re
from typing import NamedTuple

from sc_print.deck import keys
from sc_print.deck.checks import check_card_text, check_name
from sc_print.deck.read.source import composed
from sc_print.deck.read.syntax.nodes import Items, Node, Pairs, Text, is_blank, is_broken
from sc_print.inputs.report import Place, Report, shortened
from sc_print.locale import Phrase

YES = ("yes", "y", "true", "on", "1", "ano")
NO = ("no", "n", "false", "off", "0", "ne")
_HOMES = (("deck", keys.DECK), ("rules", keys.RULES), ("entry", keys.ENTRY))
_HUGE = 10**12


class Field(NamedTuple):
    """A key's value. `line` is the key's; `cell` is set if the value comes from a table."""

    key: str
    line: int
    node: Node
    cell: Place | None = None

    @property
    def place(self) -> int | Place | None:
        """Where its problems are reported."""
        return self.cell or self.line or None


def read_fields(node: Pairs, known: tuple[str, ...], report: Report) -> dict[str, Field]:
    """The values by key. A misspelt key is reported, and its value read as the one meant."""
    fields: dict[str, Field] = {}
    guessed: dict[str, Field] = {}
    merged: dict[str, Field] = {}
    for typed, value in node.pairs:
        key = typed.text if typed.text in known else keys.spelt(typed.text)
        if key == "<<":
            merged = _merged(value, known, report) | merged
        elif key in fields:
            code = "missing-dash" if known is keys.ENTRY and node.column else "key-twice"
            report.error(code, typed.line, key=key, other=fields[key].line)
        elif key in known:
            # JSON has no other way to write that a value is left out.
            absent = typed.style == "quoted" and node.column is None and is_blank(value)
            fields[key] = Field(key, typed.line, Text(value.line, "") if absent else value)
        elif near := report_unknown(typed, known, report):
            guessed[near] = Field(near, typed.line, value if near in keys.LISTS else Node(0))
    return guessed | merged | fields if guessed or merged else fields


def report_unknown(typed: Text, known: tuple[str, ...], report: Report) -> str | None:
    """Report a key that has no place here, and give the one that was probably meant."""
    key = keys.spelt(typed.text)
    home = next((name for name, its in _HOMES if key in its), None)
    near = None if home else keys.nearest(key, known)
    if home:
        hint = Phrase(f"deck.belongs.{home}")
    elif near:
        hint = Phrase("deck.meant", near=near)
    else:
        hint = Phrase("deck.keys-are", keys=", ".join(known))
    report.error("unknown-key", typed.line, key=shortened(typed.text), hint=hint)
    return near


def _merged(node: Node, known: tuple[str, ...], report: Report) -> dict[str, Field]:
    fields: dict[str, Field] = {}
    for part in node.values if isinstance(node, Items) else [node]:
        if isinstance(part, Pairs):
            fields = read_fields(part, known, report) | fields
        elif not is_broken(part):
            report.error("bad-merge", part.line)
    return fields


def read_word(field: Field, report: Report) -> str | None:
    """A single value's text. Anything else is reported."""
    if isinstance(field.node, Text):
        return field.node.text.strip()
    if not is_broken(field.node):
        report.error("not-one-value", field.place, key=field.key)
    return None


def read_name(field: Field | None, report: Report) -> str | None:
    """A name: one line of text, within the limit."""
    text = read_word(field, report) if field else None
    if not text or not field:
        return None
    # A name prints alike with either kind of space, so a word processor's makes no other name.
    lines = printable(text[:10_000].replace("\xa0", " ")).split("\n")
    name = " ".join(filter(None, lines))
    check_name(name if len(text) <= 10_000 else text, field.place, report)
    return name or None


def read_notes(field: Field | None, report: Report) -> str | None:
    """Text of any number of lines. Each item of a list is one."""
    if field is None:
        return None
    parts = field.node.values if isinstance(field.node, Items) else [field.node]
    lines = [read_word(field._replace(node=part), report) or "" for part in parts]
    return printable("\n".join(lines)) or None


def read_card_text(field: Field | None, report: Report) -> str | None:
    """The text on a piece's card, within the limit."""
    text = read_notes(field, report) if field and not is_blank(field.node) else None
    if field:
        check_card_text(text, field.place, report)
    return text


def printable(text: str) -> str:
    """The text without control characters, and with each accent joined to its letter."""
    if not text.isprintable():
        text = re.sub("[\0-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff]", "", text)
        text = "\n".join(line.rstrip() for line in text.replace("\t", " ").splitlines())
    return (text if text.isascii() else composed(text)).strip()


def whole_number(text: str) -> int | None:
    """The whole number that is written, in tens even if it starts with 0. A huge one is capped."""
    if len(text) < 12 and text.isdecimal():
        return int(text)
    found = re.fullmatch(r"([-+−]?)0*?([1-9][0-9]*+|0)(?:[.,]00?)?", text[:5_000])
    if not found:
        return None
    number = int(found[2]) if len(found[2]) < 12 else _HUGE
    return number if found[1] in ("", "+") else -number


def read_count(field: Field | None, report: Report) -> int:
    """The number of copies; 1 if it is left out or wrong."""
    text = read_word(field, report) if field else None
    if text is None or not field:
        return 1
    count = whole_number(text.strip("xX× "))
    if count is None or count < 1:
        report.error("bad-count", field.place, value=shortened(text))
        return 1
    return count


def read_choice(field: Field | None, choices: tuple[str, ...], report: Report) -> str:
    """One of some words; the first if it is left out or wrong."""
    text = read_word(field, report) if field else None
    if text is None or not field:
        return choices[0]
    if text.lower() in choices:
        return text.lower()
    values = {"key": field.key, "value": shortened(text), "choices": ", ".join(choices)}
    report.error("bad-choice", field.place, hint=_did_you_mean(text, choices), **values)
    return choices[0]


def read_flag(field: Field | None, report: Report) -> bool | None:
    """Yes or no; None if it is left out or wrong."""
    text = read_word(field, report) if field else None
    if text is None or not field:
        return None
    if text.lower() not in YES + NO:
        report.error("bad-flag", field.place, key=field.key, value=shortened(text))
        return None
    return text.lower() in YES


def read_colour(field: Field | None, report: Report) -> str | None:
    """A colour as `#rrggbb`, from that, `#rgb`, or a name that web pages know."""
    text = read_word(field, report) if field and not is_blank(field.node) else None
    if not text or not field:
        return None
    word = "".join(text.lower().split())
    if found := re.fullmatch(r"#?([0-9a-f]{6})|#([0-9a-f]{3})", word):
        return "#" + (found[1] or "".join(2 * digit for digit in found[2]))
    from sc_print.deck.read.colour_names import COLOURS

    name = word.replace("-", "").replace("_", "")
    if name in COLOURS:
        return COLOURS[name]
    hint = _did_you_mean(name, tuple(COLOURS))
    report.error("bad-colour", field.place, value=shortened(text), hint=hint)
    return None


def _did_you_mean(text: str, known: tuple[str, ...]) -> Phrase | str:
    near = keys.nearest(text.lower(), known)
    return Phrase("deck.did-you-mean", near=near) if near else ""
