"""The keywords of the library's functions, typed so that an editor completes them.

Each but `progress` is an option of `sc_print.options`, which checks it. A test keeps them alike.
"""

import os
from collections.abc import Mapping, Sequence
from typing import Literal, TypedDict

from sc_print.deck.model import Deck
from sc_print.progress import Progress

File = str | os.PathLike[str]
Length = float | str
"""Millimetres, or text with a unit, such as "0.25in"."""
Words = str | Sequence[str]
"""A list, or text with commas."""


class _Job(TypedDict, total=False):
    progress: Progress | None
    strict: bool


class _Look(_Job, total=False):
    lang: File
    ink: Literal["colour", "grey", "outline"]
    font: File | Sequence[File] | None


class _Page(_Look, total=False):
    paper: str
    margin: Length


class _Card(TypedDict, total=False):
    card: str
    bleed: Length | None
    theme: File | None
    cards: str | Sequence[str | int] | None
    square: Length | None


class Calibrate(_Page, total=False):
    back_offset: tuple[Length, Length] | str


class Build(Calibrate, _Card, total=False):
    only: Words
    score_sheets: int
    sheets_per_page: Literal[1, 2, 4, 6]
    backs: Literal["none", "long-edge", "short-edge", "fold"]
    gap: Length
    one_per_page: bool
    precut: File | None
    cmyk: File | None
    boxed: bool
    dedication: str | None
    stock: Length
    sides: str | None


class Export(_Look, _Card, total=False):
    dpi: int
    preset: Literal["mpc", "tgc"] | None
    base_url: str | None


class _Class(_Page, total=False):
    seed: int | None
    names: File | Sequence[str | Mapping[str, object]] | None
    column: str | int | None


class Classroom(_Class, total=False):
    pupils: int
    rounds: int | None
    large_print: bool
    sheets_per_page: Literal[1, 2, 4, 6]


class _Sheet(_Class, total=False):
    level: int
    versions: int
    large_print: bool
    two_sided: bool
    two_up: bool


class Lessons(_Sheet, total=False):
    lesson: int | Sequence[int]
    marks: File | None
    pupil: str | Sequence[str]
    pupils: int


class Handout(_Sheet, total=False):
    size: int | Literal["mixed"] | None
    tasks: int | None
    infants: bool
    cell: Length
    deck: Deck | File | None
    title: str | None
    instructions: str | None
    moves: Words


class Playtest(_Page, total=False):
    players: int
    games: int | None
    skill: Literal["random", "tidy", "expert"]
    seed: int
    against: Deck | File
    log: File | None
    report: File | None
    improve: File | None


class Generate(_Job, total=False):
    sizes: Mapping[int, int] | str
    starters: Mapping[int, int] | str
    board: int | str
    target_empty: float | None
    no_rotate: bool
    no_flip: bool
    name: str | None
    seed: int
    force: bool


class Shapes(TypedDict, total=False):
    kind: Literal["free", "one-sided", "fixed"]
    symmetry: Words
    holes: Literal["any", "yes", "no"]
    max_extent: int | None
    force: bool
