"""The job `export`: a picture of each card, or files for Tabletop Simulator."""

import json
import os
from collections.abc import Iterator
from dataclasses import replace
from math import prod
from pathlib import Path
from typing import Literal

from sc_print.deck.model import Deck
from sc_print.drawing.names import deck_title
from sc_print.drawing.press import Press
from sc_print.drawing.themed import deck_press, theme_inputs
from sc_print.game.playability import play_warnings
from sc_print.jobs.decks import deck_digest
from sc_print.jobs.given import default_folder, playable
from sc_print.jobs.job import Job, Request
from sc_print.messages import Message, OptionError, error, warning
from sc_print.options.printing import (
    CARDS,
    FORMATS,
    PRESET_CARD,
    PRESET_DPI,
    PRESETS,
    ExportOptions,
)
from sc_print.options.values import BadValue
from sc_print.output.file_names import safe_name
from sc_print.output.files import check_file_name, writing_to
from sc_print.output.model import Leftovers, Output, OutputFile, PageImage
from sc_print.output.records import digest, read_record, with_record
from sc_print.page.model import Page
from sc_print.prints.kit.cards.card import Card, own_page
from sc_print.prints.kit.cards.faces import Faces
from sc_print.prints.kit.cards.tabletop import SAVED_OBJECT, Tabletop
from sc_print.prints.kit.printed_game import plays_as_its_base
from sc_print.prints.kit.rules.cards import rules_cards
from sc_print.prints.kit.sheets.plan import plan_sheet
from sc_print.prints.kit.sheets.score_sheet import ScoreSheet
from sc_print.render.png import pixel_size

_SHEET = (197.3, 133.35)
"""A score sheet as `build` prints it by default."""
_MOST_PIXELS = 80_000_000
_EXPORTED = (
    r"(piece|starter|reference)-(back|\d+(-.*)?)\.(png|svg)|score-sheet\.(png|svg)"
    r"|rules-(back|\d+)\.png"
    r"|tts-(piece|starter|reference)-(back|sheet-\d+)\.png|tabletop-simulator\.json"
)
"""The names of the files that any export writes."""


def _make(request: Request[ExportOptions]) -> Output:
    options, format = request.options, _format(request.subject)
    deck = playable(request.deck)
    folder = request.folder(default_folder(deck))
    output = _draw(deck, format, options, folder)

    def misleads(path: Path) -> bool:
        # The folder of a preset is uploaded whole, so nothing else may lie in it.
        is_unused = options.preset or (format == "tts" and path.name.startswith("tts-"))
        return bool(is_unused) or read_record(path) != output.record

    leftovers = Leftovers(folder, _EXPORTED, "old-pictures", misleads)
    return replace(output, inputs=theme_inputs(options, deck), leftovers=[leftovers])


JOB = Job(ExportOptions, _make)


def without_a_folder(deck: Deck, format: str, options: ExportOptions) -> Output:
    """Make the files for a front end that hands them over itself. `tts` needs `base_url`."""
    output = _draw(deck, _format(format), options, Path())
    return replace(output, files=with_record(output.files, output.record))


def _draw(deck: Deck, format: str, options: ExportOptions, folder: Path) -> Output:
    press = deck_press(options, deck)
    size, bleed, dpi = _card_geometry(press, format, options)
    faces = Faces(press, deck, size, bleed, square=options.square, only=options.cards)
    others = []
    if format == "tts":
        table = Tabletop(faces, dpi, options.base_url or _folder_url(folder))
        pictures = table.pictures
        saved = json.dumps(table.saved_object, indent=2) + "\n"
        others.append(OutputFile(folder / SAVED_OBJECT, "saved-object", saved.encode()))
    else:
        pictures = [(name, page, pixel_size(page, dpi)) for name, page in _card_pages(faces)]
    unplayable: list[Message] = []
    if options.preset and not options.cards and not plays_as_its_base(deck):
        pictures += [(name, page, pixel_size(page, dpi)) for name, page in _rules_pages(faces)]
        unplayable += play_warnings(deck)
    if not options.preset and not options.cards:
        sheet = _sheet_page(faces)
        pictures.append(("score-sheet", sheet, pixel_size(sheet, dpi)))
    suffix: Literal["png", "svg"] = "svg" if format == "svg" else "png"
    if suffix == "png" and max(prod(pixels) for _, _, pixels in pictures) > _MOST_PIXELS:
        raise OptionError(error("too-many-pixels", dpi=dpi, most=_MOST_PIXELS))
    title, files = deck_title(press, deck), []
    for name, page, pixels in pictures:
        image = PageImage(page, suffix, title, press.language, dpi, pixels)
        files.append(OutputFile(folder / f"{name}.{suffix}", "picture", image))
    messages = [*deck.messages, *press.warnings.messages(), *unplayable]
    # A bundled deck's names, and so those of its files, depend on the language.
    record = {"deck": digest([deck_digest(deck), [card.name for card in faces.all_of("piece")]])}
    return Output(files=[*files, *others], messages=messages, deck=deck, record=record)


def _format(given: str) -> str:
    try:
        return FORMATS.read(given)
    except BadValue as bad:
        raise OptionError(error("bad-option", option="format", problem=bad.args[0])) from None


def _folder_url(folder: Path) -> str:
    """Give the address under which Tabletop Simulator finds the pictures in this folder."""
    check_file_name(folder / SAVED_OBJECT)
    with writing_to(folder):
        return Path(os.path.realpath(folder)).as_uri()


def _card_geometry(
    press: Press, format: str, options: ExportOptions
) -> tuple[tuple[float, float], float, int]:
    """Give a card's size and bleed in mm, and the resolution. A preset overrules the options."""
    if not options.preset:
        return options.card[1:], 0 if format == "tts" else options.bleed or 0, options.dpi
    if format != "png":
        raise OptionError(error("preset-for-tabletop" if format == "tts" else "preset-for-svg"))
    preset = PRESETS[options.preset]
    other_card = "card" in options.given and options.card[1:] != CARDS["poker"]
    if other_card or options.bleed is not None:
        press.warnings.add(warning("preset-sets-size", preset=options.preset))
    dpi = min(max(options.dpi, PRESET_DPI), preset.most_dpi)
    if dpi != options.dpi:
        press.warnings.add(
            warning("preset-sets-dpi", preset=options.preset, asked=options.dpi, dpi=dpi)
        )
    return PRESET_CARD, preset.bleed, dpi


def _card_pages(faces: Faces) -> Iterator[tuple[str, Page]]:
    """Yield each face's file name and page. Copies of a card share the page of the first."""
    for kind, cards in faces.by_kind().items():
        digits = max(2, len(str(len(faces.all_of(kind)))))
        copies: dict[int, dict[int, Card]] = {}
        for card in cards:
            # `--cards` may name a card twice, but it has only one file.
            copies.setdefault(card.original, {})[card.number] = card
        for same in copies.values():
            page = own_page(next(iter(same.values())), faces.size, faces.bleed)
            for number, card in same.items():
                parts = kind, f"{number:0{digits}}", safe_name(card.name or "")
                yield "-".join(filter(None, parts)), page
        yield f"{kind}-back", own_page(faces.back(kind), faces.size, faces.bleed)


def _rules_pages(faces: Faces) -> Iterator[tuple[str, Page]]:
    """Yield the file name and page of each card of the rules, and of their back."""
    for card in rules_cards(faces.deck, faces.ground):
        yield f"rules-{card.number}", own_page(card, faces.size, faces.bleed)
    yield "rules-back", own_page(faces.back("rules"), faces.size, faces.bleed)


def _sheet_page(faces: Faces) -> Page:
    plans = [plan_sheet(faces.deck, size) for size in (_SHEET, _SHEET[::-1])]
    plan = max(plans, key=lambda plan: plan.side)
    return own_page(ScoreSheet(faces.press, faces.deck, plan).blank(), plan.size, 0)
