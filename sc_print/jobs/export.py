"""The job `export`: a picture of each card, or files for Tabletop Simulator."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from sc_print.drawing.names import deck_title
from sc_print.drawing.press import Press
from sc_print.jobs.given_deck import GivenDeck, default_folder, playable
from sc_print.jobs.printout import Folder, Result, WrittenFile, page_items, passed
from sc_print.jobs.tabletop import Tabletop
from sc_print.jobs.writing.file_names import safe_name
from sc_print.jobs.writing.files import write_files
from sc_print.messages import Message, OptionError, error, warning
from sc_print.options.exporting import PRESET_BLEEDS, PRESET_CARD, ExportOptions
from sc_print.options.printing import CARDS
from sc_print.page.model import Document, Page
from sc_print.prints.kit.cards.card import Card, own_page
from sc_print.prints.kit.cards.faces import Faces
from sc_print.prints.kit.sheets.plan import plan_sheet
from sc_print.prints.kit.sheets.score_sheet import ScoreSheet
from sc_print.progress import Progress, silent
from sc_print.render.png import pixel_size, render_pngs

_SHEET = (197.3, 133.35)
"""A score sheet as `build` prints it by default."""
_MOST_PIXELS = 80_000_000
_CARD_FILE = re.compile(r"(piece|starter|reference)-\d+(-.*)?")


class _Picture(NamedTuple):
    """One page, the names of the files that show it, and its size in pixels."""

    page: Page
    names: list[str]
    size: tuple[int, int]


def export(
    format: str,
    deck: GivenDeck,
    out: Folder | None,
    options: ExportOptions,
    progress: Progress = silent,
) -> Result:
    """Write a deck as `png`, `svg` or `tts` into the folder `out`."""
    deck = playable(deck)
    folder = default_folder(deck) if out is None else Path(out)
    press = Press(options)
    faces = Faces(press, deck, *_card_size(press, format, options))
    others: dict[Path, bytes] = {}
    if format == "tts":
        table = Tabletop(faces, options.dpi, options.base_url or folder.resolve().as_uri())
        pictures = [_Picture(page, [name], size) for name, page, size in table.pictures]
        saved = json.dumps(table.saved_object, indent=2) + "\n"
        others[folder / "tabletop-simulator.json"] = saved.encode()
    else:
        pictures = list(_card_pictures(faces, options.dpi))
    if not options.preset:
        pictures.append(_sheet_picture(faces, options.dpi))
    suffix = "svg" if format == "svg" else "png"
    if suffix == "png" and max(p.size[0] * p.size[1] for p in pictures) > _MOST_PIXELS:
        raise OptionError(error("too-many-pixels", dpi=options.dpi, most=_MOST_PIXELS))
    files = [
        WrittenFile(folder / f"{name}.{suffix}", 1, page_items([picture.page]))
        for picture in pictures
        for name in picture.names
    ]
    left_over = [] if format == "tts" else _left_over(folder, suffix, files)
    messages = passed([*deck.messages, *press.messages(), *left_over], options.strict)
    document = Document(deck_title(press, deck), press.language, [p.page for p in pictures])

    def contents() -> Iterator[tuple[Path, bytes]]:
        drawn = _drawn(document, suffix, options.dpi, [picture.size for picture in pictures])
        for done, (picture, content) in enumerate(zip(pictures, drawn, strict=True), 1):
            yield from ((folder / f"{name}.{suffix}", content) for name in picture.names)
            progress(done, len(pictures))
        yield from others.items()

    write_files(contents())
    return Result((*files, *(WrittenFile(path, 0) for path in others)), messages)


def _card_size(
    press: Press, format: str, options: ExportOptions
) -> tuple[tuple[float, float], float]:
    """A card's size and its bleed."""
    if format == "tts":
        if options.preset:
            raise OptionError(error("preset-for-tabletop"))
        return options.card[1:], 0
    if not options.preset:
        return options.card[1:], options.bleed or 0
    if options.bleed is not None or (
        "card" in options.given and options.card[1:] != CARDS["poker"]
    ):
        press.warn(warning("preset-sets-size", preset=options.preset))
    return PRESET_CARD, PRESET_BLEEDS[options.preset]


def _card_pictures(faces: Faces, dpi: int) -> Iterator[_Picture]:
    def picture(card: Card) -> _Picture:
        page = own_page(card, faces.size, faces.bleed)
        return _Picture(page, [], pixel_size(page, dpi))

    for kind, cards in faces.by_kind().items():
        made: dict[int, _Picture] = {}
        for number, card in enumerate(cards, 1):
            if id(card) not in made:
                made[id(card)] = picture(card)
            parts = kind, f"{number:0{max(2, len(str(len(cards))))}}", safe_name(card.name or "")
            made[id(card)].names.append("-".join(filter(None, parts)))
        yield from made.values()
        yield picture(faces.back(kind))._replace(names=[f"{kind}-back"])


def _sheet_picture(faces: Faces, dpi: int) -> _Picture:
    plans = [plan_sheet(faces.deck.board.shape, size) for size in (_SHEET, _SHEET[::-1])]
    plan = max(plans, key=lambda plan: plan.side)
    page = own_page(ScoreSheet(faces.press, faces.deck, plan).blank(), plan.size, 0)
    return _Picture(page, ["score-sheet"], pixel_size(page, dpi))


def _drawn(
    document: Document, suffix: str, dpi: int, sizes: list[tuple[int, int]]
) -> Iterator[bytes]:
    if suffix == "png":
        return render_pngs(document, dpi, sizes)
    from sc_print.render.svg import render_svg

    return (render_svg(page, document.title).encode() for page in document.pages)


def _left_over(folder: Path, suffix: str, files: list[WrittenFile]) -> list[Message]:
    """A warning about cards of an earlier export, which would be uploaded with the new ones."""
    with suppress(OSError):
        earlier = {path for path in folder.glob(f"*.{suffix}") if _CARD_FILE.fullmatch(path.stem)}
        if old := sorted(earlier.difference(file.path for file in files)):
            return [
                warning("old-pictures", (str(folder), None, None), n=len(old), name=old[0].name)
            ]
    return []
