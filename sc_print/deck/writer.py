"""Writing a `Deck` as a commented file that reads back equal, with any YAML loader."""

import json
import re
from collections.abc import Iterator
from itertools import groupby

from sc_print.deck.duplicates import find_twins
from sc_print.deck.model import Board, Deck, Piece, Rules, middle
from sc_print.deck.theme import ThemeData, theme_data

SETTINGS = ("name", "author", "notes", "board", "rules")

_PLAIN = re.compile(r"[^\W\d_][\w.'()-]*(?: [\w.'()-]+)*")
_NOT_TEXT = {"y", "n", "yes", "no", "on", "off", "true", "false", "null"}


def write_deck(deck: Deck, *, heading: str = "", duplicates: str | None = None) -> str:
    """The text of a deck's file. `heading` becomes the comment at its top.

    `duplicates` is written as given. Without it, a deck that has twins gets `keep`.
    """
    lines = [*_comments(heading), ""] if heading else []
    for key in (*SETTINGS, "theme"):
        lines += setting_lines(deck, key)
    if word := _duplicates(deck, duplicates):
        lines.append(f"duplicates: {word}")
    for key, pieces in (("pieces", deck.pieces), ("starters", deck.starters)):
        if pieces:
            lines += ["", *list_lines(key, pieces)]
    return "\n".join(lines) + "\n"


def write_json(deck: Deck, *, duplicates: str | None = None) -> str:
    """The text of a deck's file as JSON, with an entry on each line."""
    settings = {
        "name": deck.name,
        "author": deck.author,
        "notes": deck.notes,
        "board": board_drawing(deck.board),
        "rules": {"rotate": deck.rules.rotate, "flip": deck.rules.flip},
        "duplicates": _duplicates(deck, duplicates),
        "theme": deck.theme and theme_data(deck.theme),
    }
    parts = [f'"{key}": {_json(value)}' for key, value in settings.items() if value]
    for key, pieces in (("pieces", deck.pieces), ("starters", deck.starters)):
        if pieces:
            entries = ",\n    ".join(_json(_json_entry(piece)) for piece in pieces)
            parts.append(f'"{key}": [\n    {entries}\n  ]')
    return "{\n  " + ",\n  ".join(parts) + "\n}\n"


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _json_entry(piece: Piece) -> dict[str, object]:
    fields = {
        "name": piece.name,
        "shape": str(piece.shape),
        "count": piece.count > 1 and piece.count,
        "colour": piece.colour,
        "text": piece.text,
        "loose": not piece.shape.connected,
    }
    return {key: value for key, value in fields.items() if value}


def board_drawing(board: Board) -> str:
    """A board on one line, with no O where the marks are those that it would get anyway."""
    rows = [list(row) for row in str(board.shape).split("/")]
    for row, column in board.marked if board.marked != middle(board.shape) else ():
        rows[row][column] = "O"
    return "/".join(map("".join, rows))


def _comments(text: str) -> list[str]:
    """`text` as comments."""
    shown = ("".join(c if c.isprintable() else " " for c in line) for line in text.splitlines())
    return [f"# {line}".rstrip() for line in shown]


def setting_lines(deck: Deck, key: str) -> list[str]:
    """The lines for one of the deck's keys other than its lists; none if it needs none."""
    if key == "board":
        return _board(deck.board)
    if key == "rules":
        rotate, flip = ("yes" if on else "no" for on in (deck.rules.rotate, deck.rules.flip))
        return [] if deck.rules == Rules() else [f"rules: {{rotate: {rotate}, flip: {flip}}}"]
    if key == "duplicates":
        return ["duplicates: keep"] if _duplicates(deck, None) else []
    if key == "theme":
        return _theme(theme_data(deck.theme)) if deck.theme else []
    text = getattr(deck, key)
    return [f"{key}: {quoted(text)}"] if text else []


def _theme(data: ThemeData) -> list[str]:
    if isinstance(data, str):
        return [f"theme: {quoted(data)}"]
    lines = ["theme:"]
    for key, value in data.items():
        typed = quoted(value) if isinstance(value, str) else f"[{', '.join(map(quoted, value))}]"
        lines.append(f"  {key}: {typed}")
    return lines


def _duplicates(deck: Deck, given: str | None) -> str | None:
    """The value of the key `duplicates`, or None if the file needs none."""
    if given:
        return None if given == "drop" else given
    twins = (any(find_twins(pieces, deck.rules)) for pieces in (deck.pieces, deck.starters))
    return "keep" if deck.keep_duplicates or any(twins) else None


def list_lines(key: str, pieces: tuple[Piece, ...]) -> list[str]:
    """A whole list with its key; nothing if it is empty."""
    return [f"{key}:", *_groups(pieces)] if pieces else []


def entry_lines(piece: Piece) -> list[str]:
    """One item of a list, from its dash on."""
    lines = ([f"name: {quoted(piece.name)}"] if piece.name else []) + _fields(piece)
    return [f"- {lines[0]}", *(f"  {line}" for line in lines[1:])]


def named_entry_lines(piece: Piece) -> list[str]:
    """One entry of a mapping of names."""
    name, lines = quoted(piece.name or ""), _fields(piece)
    if lines[0].startswith("shape:"):
        return [name + lines[0].removeprefix("shape"), *lines[1:]]
    return [f"{name}:", *(f"  {line}" for line in lines)]


def _fields(piece: Piece) -> list[str]:
    lines = [f"count: {piece.count}"] if piece.count != 1 else []
    if piece.colour:
        lines.append(f"colour: {quoted(piece.colour)}")
    if piece.text:
        lines.append(f"text: {quoted(piece.text)}")
    if not piece.shape.connected:
        lines.append("loose: yes")
    return lines + _drawing("shape", str(piece.shape).split("/"))


def quoted(text: str) -> str:
    """`text` as a YAML value on one line, in quotes unless it is safe without them."""
    if _PLAIN.fullmatch(text) and text.lower() not in _NOT_TEXT:
        return text
    return '"' + "".join(map(_escaped, text)) + '"'


def _escaped(letter: str) -> str:
    if "\ud800" <= letter <= "\udfff":
        return ""  # Half of an emoji, as a browser may send; YAML has no way to write it.
    if letter in '"\\':
        return "\\" + letter
    return letter if letter.isprintable() else ascii(letter)[1:-1]


def _drawing(key: str, rows: list[str]) -> list[str]:
    return [f"{key}: {rows[0]}"] if len(rows) == 1 else [f"{key}: |", *(f"  {r}" for r in rows)]


def _board(board: Board) -> list[str]:
    shape = board.shape
    if len(shape) == shape.width * shape.height and board.marked == middle(shape):
        size = shape.width if shape.width == shape.height else f"{shape.width}x{shape.height}"
        return [f"board: {size}"]
    rows = [list(row) for row in str(shape).split("/")]
    for row, column in board.marked:
        rows[row][column] = "O"
    return _drawing("board", ["".join(row) for row in rows])


def _groups(pieces: tuple[Piece, ...]) -> Iterator[str]:
    """The entries, under a comment for each size if they come size by size."""
    groups = [list(group) for _, group in groupby(pieces, lambda piece: len(piece.shape))]
    by_size = len(groups) == len({len(piece.shape) for piece in pieces})
    for number, group in enumerate(groups if by_size else [list(pieces)]):
        if number:
            yield ""
        cards = counted(sum(piece.count for piece in group), "card")
        yield (
            f"  # {cards} of {counted(len(group[0].shape), 'square')}"
            if by_size
            else f"  # {cards}"
        )
        for piece in group:
            yield from (f"  {line}" for line in entry_lines(piece))


def counted(number: int, thing: str) -> str:
    """`3 cards`, in English."""
    return f"{number:,} {thing}{'' if number == 1 else 's'}"
