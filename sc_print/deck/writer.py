"""From a `Deck` to plain data, and from that to a file that any YAML or JSON reader reads alike."""

import json
import re
from itertools import groupby
from typing import Any

from sc_print.deck import keys
from sc_print.deck.companions import base_source
from sc_print.deck.duplicates import find_twins
from sc_print.deck.model import Board, Deck, Piece, Scoring, SquareKind, drawn_marks
from sc_print.deck.theme import as_written, theme_data

_PLAIN = re.compile(r"[^\W\d_][\w.'()-]*(?: [\w.'()-]+)*")
_NOT_TEXT = {"y", "n", "yes", "no", "on", "off", "true", "false", "null"}


def deck_data(deck: Deck, duplicates: str | None = None) -> dict[str, Any]:
    """Return the data from which `make_deck` makes this deck. What goes without saying is left out.

    `duplicates` is written as given. Without it, a deck that has twins gets `keep`.
    """
    lists = {key: list(map(piece_data, getattr(deck, key))) for key in keys.LISTS}
    return settings_data(deck, duplicates or _needed_duplicates(deck)) | _given(lists)


def settings_data(deck: Deck, duplicates: str) -> dict[str, Any]:
    """Return a deck's data but for its lists. A key that is not spelt out here is an attribute.

    An expansion's leaves out what is as in its base.
    """
    usual, source = deck.base or Deck("", ()), base_source(deck)
    rules = _changed(deck.rules, usual.rules, keys.RULES)
    if usual.rules.rounds and not deck.rules.rounds:
        rules["rounds"] = False
    if rules.keys() & {"rotate", "flip"}:
        rules = {"rotate": deck.rules.rotate, "flip": deck.rules.flip} | rules
    board = _board_data(deck.board)
    spelt_out = {
        "extends": as_written(source),
        "board": None if deck.base and board == _board_data(usual.board) else board,
        "rules": rules or None,
        "scoring": _scoring_data(deck.scoring, usual.scoring),
        "squares": _squares_data(deck.board, usual.board) or None,
        "theme": None if deck.base else deck.theme and theme_data(deck.theme),
        "duplicates": None if duplicates == "drop" else duplicates,
    }
    attributes = {key: getattr(deck, key, None) for key in keys.DECK if key not in keys.LISTS}
    return _given(attributes | spelt_out)


def _scoring_data(scoring: Scoring | None, usual: Scoring | None) -> dict[str, int] | None:
    if scoring is None or scoring == usual:
        return None
    return {"empty": scoring.empty} | _changed(scoring, usual or Scoring(), keys.SCORING)


def _squares_data(board: Board, usual: Board) -> dict[str, Any]:
    inherited = {kind.key: kind for kind in usual.squares}
    kinds = ((k, inherited.get(k.key, SquareKind(k.key, ()))) for k in board.squares)
    changes = {kind.key: _changed(kind, before, keys.SQUARE) for kind, before in kinds}
    return {key: values for key, values in changes.items() if values or key not in inherited}


def _changed(thing: object, usual: object, known: tuple[str, ...]) -> dict[str, Any]:
    """Return the values of the `known` keys in which `thing` is not the `usual` one."""
    names = {key: key.replace("-", "_") for key in known}
    values = {key: getattr(thing, name) for key, name in names.items()}
    return {
        key: as_written(value)
        for key, value in values.items()
        if value not in (None, getattr(usual, names[key]))
    }


def piece_data(piece: Piece) -> dict[str, Any]:
    """Return a piece's data, with its shape last."""
    attributes = {key: getattr(piece, key, None) for key in keys.ENTRY if key != "shape"}
    spelt_out = {
        "count": None if piece.count == 1 else piece.count,
        "points": piece.points or None,
        "picture": piece.picture and piece.picture.path,
        "loose": None if piece.shape.connected else True,
        "shape": str(piece.shape),
    }
    return _given(attributes | spelt_out)


def write_deck(deck: Deck, *, heading: str = "", duplicates: str | None = None) -> str:
    """Write a deck as YAML. `heading` becomes the comment at its top."""
    shown = ("".join(c if c.isprintable() else " " for c in line) for line in heading.splitlines())
    lines = [*(f"# {line}".rstrip() for line in shown), ""] if heading else []
    lines += yaml_lines(settings_data(deck, duplicates or _needed_duplicates(deck)))
    for key in keys.LISTS:
        if pieces := getattr(deck, key):
            lines += ["", *list_lines(key, pieces)]
    return "\n".join(lines) + "\n"


def write_json(deck: Deck, *, duplicates: str | None = None) -> str:
    """Write a deck as JSON, with an entry on each line."""
    dumps = json.JSONEncoder(ensure_ascii=False).encode
    parts = []
    for key, value in deck_data(deck, duplicates).items():
        entries = ",\n    ".join(map(dumps, value)) if key in keys.LISTS else None
        parts.append(f'"{key}": [\n    {entries}\n  ]' if entries else f'"{key}": {dumps(value)}')
    return "{\n  " + ",\n  ".join(parts) + "\n}\n"


def board_drawing(board: Board) -> str:
    """Draw a board on one line, with no O where the marks are those that it gets anyway."""
    rows = [list(row) for row in str(board.shape).split("/")]
    for kind in board.squares:
        for row, column in kind.cells:
            rows[row][column] = kind.key
    for row, column in drawn_marks(board):
        rows[row][column] = "O"
    return "/".join(map("".join, rows))


def yaml_lines(data: dict[str, Any]) -> list[str]:
    """Write a mapping. A drawing's rows and a theme's keys each get a line of their own."""
    lines = []
    for key, value in data.items():
        if key in ("board", "shape"):
            rows = str(value).split("/")
            is_plain = len(rows) == 1 and re.fullmatch("[XO.]+|[0-9x]+", rows[0])
            lines += [f"{key}: {value}"] if is_plain else [f"{key}: |", *_indented(rows)]
        elif key in ("theme", "squares") and isinstance(value, dict):
            lines += [f"{key}:", *_indented(yaml_lines(value))]
        else:
            lines.append(f"{_quoted(key)}: {_on_one_line(value)}")
    return lines


def list_lines(key: str, pieces: tuple[Piece, ...]) -> list[str]:
    """Write a whole list with its key, under a comment for each size if it comes size by size."""
    groups = [list(group) for _, group in groupby(pieces, lambda piece: len(piece.shape))]
    by_size = len(groups) == len({len(piece.shape) for piece in pieces})
    lines = []
    for group in groups if by_size else [list(pieces)]:
        entries = (line for piece in group for line in entry_lines(piece))
        lines += ["", *_indented([group_heading(group, by_size), *entries])]
    return [f"{key}:", *lines[1:]] if pieces else []


def group_heading(pieces: list[Piece], by_size: bool) -> str:
    """Write the comment that stands over a group of entries."""
    cards = counted(sum(piece.count for piece in pieces), "card")
    return f"# {cards} of {counted(len(pieces[0].shape), 'square')}" if by_size else f"# {cards}"


def entry_lines(piece: Piece) -> list[str]:
    """Write one item of a list, from its dash on."""
    first, *others = yaml_lines(piece_data(piece))
    return [f"- {first}", *_indented(others)]


def named_entry_lines(piece: Piece) -> list[str]:
    """Write one entry of a mapping of names."""
    data = piece_data(piece)
    name, lines = _quoted(data.pop("name")), yaml_lines(data)
    if len(data) == 1:
        return [name + lines[0].removeprefix("shape"), *lines[1:]]
    return [f"{name}:", *_indented(lines)]


def _quoted(text: str) -> str:
    """Write `text` as a YAML value on one line, in quotes unless it is safe without them."""
    if _PLAIN.fullmatch(text) and text.lower() not in _NOT_TEXT:
        return text
    return '"' + "".join(map(_escaped, text)) + '"'


def _escaped(letter: str) -> str:
    if "\ud800" <= letter <= "\udfff":
        return ""  # Half of an emoji, as a browser may send; YAML has no way to write it.
    if letter in '"\\':
        return "\\" + letter
    return letter if letter.isprintable() else ascii(letter)[1:-1]


def _on_one_line(value: object) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_quoted(k)}: {_on_one_line(v)}" for k, v in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(_on_one_line, value))}]"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return _quoted(value) if isinstance(value, str) else str(value)


def _indented(lines: list[str]) -> list[str]:
    return [f"  {line}" for line in lines]


def _given(data: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in data.items() if value not in (None, "", [])}


def _needed_duplicates(deck: Deck) -> str:
    twins = (any(find_twins(pieces, deck.rules)) for pieces in (deck.pieces, deck.starters))
    return "keep" if deck.keep_duplicates or any(twins) else "drop"


def _board_data(board: Board) -> int | str:
    shape, drawing = board.shape, board_drawing(board)
    if set(drawing) <= set("X/"):
        return shape.width if shape.width == shape.height else f"{shape.width}x{shape.height}"
    return drawing


def counted(number: int, thing: str) -> str:
    """Write a number of things in English, such as `3 cards`."""
    return f"{number:,} {thing}{'' if number == 1 else 's'}"
