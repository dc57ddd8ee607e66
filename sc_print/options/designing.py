"""The options of the design tools: `shapes`, `playtest`, `generate` and `studio`."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from sc_print import limits
from sc_print.options import Option, Options, StrictOptions, optional, values
from sc_print.options.printing import PageOptions
from sc_print.options.values import BadValue, Kind
from sc_print.shapes.symmetry import CLASSES

KINDS = {"free": (True, True), "one-sided": (True, False), "fixed": (False, False)}
"""Whether each kind of polyomino may be turned, and flipped."""

LARGEST_PIECE = 30
USUAL_GAMES = 10_000
USUAL_PORT = 8642

Mix = tuple[tuple[int, int], ...]
"""(squares, cards) pairs, smallest first."""


def _read_mix(value: object) -> Mix:
    if isinstance(value, Mapping):
        value = tuple(value.items())
    if isinstance(value, list | tuple) and all(isinstance(v, list | tuple) for v in value):
        value = ",".join(":".join(map(str, pair)) for pair in value) or "none"
    written = str(value).strip()
    if written.lower() in ("none", "0"):
        return ()
    mix: dict[int, int] = {}
    for part in re.split(r"[\s,;]+", re.sub(r"\s*:\s*", ":", written).strip(",; ")):
        found = re.fullmatch(r"([0-9]{1,9}):([0-9]{1,9})", part)
        if not found:
            raise BadValue("value.mix", value=part)
        if not 1 <= int(found[1]) <= LARGEST_PIECE:
            raise BadValue("value.mix-size", value=part, most=LARGEST_PIECE)
        if int(found[1]) in mix:
            raise BadValue("value.mix-twice", size=int(found[1]))
        mix[int(found[1])] = int(found[2])
    return tuple(sorted(pair for pair in mix.items() if pair[1]))


_MIX = Kind(_read_mix, "text", "SQUARES:CARDS,...")


def _read_yaml_path(value: object) -> Path:
    path = values.OUTPUT_FILE.read(value)
    if path.suffix.lower() not in (".yaml", ".yml", ""):
        raise BadValue("value.yaml-name", value=path.name)
    return path


def _read_deck(value: object) -> Any:
    """Accept the name of a bundled deck or of a file, or a `Deck`, which the job checks."""
    return value if hasattr(value, "pieces") else str(values.FILE.read(value))


class DeckFileOptions(Options):
    """For every job that saves a deck."""

    force = Option(values.FLAG, False, "Overwrite the file even if it was typed or edited.")

    def shaping(self) -> dict[str, Any]:
        """Return the options that were given and that shape the deck."""
        return self.chosen(*(o.name for o in self.declared() if o.name not in ("force", "strict")))


class ShapesOptions(DeckFileOptions):
    """The options of `shapes`."""

    kind = Option(
        values.choice(*KINDS),
        "free",
        "Which drawings count as the same: turned or flipped, only turned, or neither.",
    )
    symmetry = Option(
        values.several(*CLASSES),
        CLASSES,
        f"Only shapes of these classes: any of {','.join(CLASSES)}.",
    )
    holes = Option(values.choice("any", "yes", "no"), "any", "Only shapes with holes, or without.")
    max_extent = optional(
        values.whole(1, limits.BOARD_SIDE), "Only shapes at most this many squares wide and high."
    )


class PlaytestOptions(PageOptions):
    """The options of `playtest`. Those of a page are for its report."""

    players = Option(values.whole(1, limits.COPIES), 1, "Players in each game.")
    games = optional(
        values.whole(1, 1_000_000),
        f"Games to play. Default: {USUAL_GAMES}, or fewer if they would take long.",
    )
    skill = Option(
        values.choice("random", "tidy", "expert"),
        "tidy",
        "Any legal move; the shortest outline round the empty squares; or also weighing the"
        " unseen cards.",
    )
    seed = Option(values.SEED, 1, "The same seed plays the same games.")
    log = optional(values.OUTPUT_FILE, "Write every game to this file, as a line of JSON.")
    report = optional(values.OUTPUT_FILE, "Write a PDF page with charts and a sample grid.")
    improve = optional(
        Kind(_read_yaml_path, "output", "FILE"),
        "Write the deck with the advice applied to this new YAML file.",
    )
    against = optional(
        Kind(_read_deck, "file", "DECK"),
        "Compare with this deck, and aim the advice at it. Default: classic, or an expansion's"
        " base; a scored game needs none.",
    )


class GenerateOptions(DeckFileOptions, StrictOptions):
    """The options of `generate`."""

    sizes = Option(_MIX, "1:3,2:3,3:4,4:5,5:9,6:8,7:8", "The piece cards of each size.")
    starters = Option(_MIX, "8:13", "The starters of each size, all different, or none.")
    board = Option(
        Kind(str, "text", "BOARD"),
        "9",
        "As in a deck file: 9, or 7x11, or a drawing such as XXX/XOX/XX. with / between rows.",
    )
    target_empty = optional(
        values.number(0, limits.BOARD_SIDE**2),
        "Search for shapes with which a tidy solo player leaves this many squares empty.",
    )
    no_rotate = Option(values.FLAG, False, "Pieces may not be turned.")
    no_flip = Option(values.FLAG, False, "Pieces may not be flipped.")
    name = optional(values.TEXT, "The deck's name. Default: the file's.")
    seed = Option(values.SEED, 1, "The same seed gives the same deck.")


class StudioOptions(Options):
    """The options of `studio`."""

    port = optional(
        values.whole(0, 65535),
        f"The port to listen on; 0 picks a free one. Default: {USUAL_PORT}, or a free one if that"
        " is taken.",
    )
    no_browser = Option(values.FLAG, False, "Only print the address; do not open a browser.")
