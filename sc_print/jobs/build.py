"""The job `build`: every printed part of a game, and the kit that holds them all."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from sc_print import limits
from sc_print.deck.model import Deck
from sc_print.drawing.themed import theme_inputs
from sc_print.game.playability import play_warnings
from sc_print.inputs.report import Report
from sc_print.jobs.decks import deck_digest
from sc_print.jobs.given import default_folder, playable
from sc_print.jobs.job import Job, Request
from sc_print.messages import Message, OptionError, Position, notice, reason_for, warning
from sc_print.options.files import GivenFile, read_at_most
from sc_print.options.printing import BOXED_PARTS, PART_NAMES, BuildOptions
from sc_print.output.model import Leftovers, Output, OutputFile, Record
from sc_print.output.records import digest, read_record
from sc_print.prints.kit.cards.samples import deck_sample, theme_colours, theme_sample, theme_title
from sc_print.prints.kit.printed_game import PARTS, PrintedGame
from sc_print.prints.kit.sheets.pages import sheet_sample

# The studio, which may not draw, takes its samples from here.
__all__ = ["deck_sample", "sheet_sample", "theme_colours", "theme_sample", "theme_title"]


def _make(request: Request[BuildOptions]) -> Output:
    options, deck = request.options, playable(request.deck)
    # A reprint, or one side of the sheets, must not take the place of the whole game.
    folder = request.folder(
        default_folder(deck) / ("reprint" if options.cards else "") / (options.sides or "")
    )
    profile, about_profile = _read_profile(options.cmyk) if options.cmyk else (b"", [])
    game = PrintedGame(deck, options)
    files = [
        OutputFile(folder / name, Path(name).stem, document._replace(icc_profile=profile))
        for name, document in game.documents().items()
    ]
    messages = [*deck.messages, *about_profile, *game.press.warnings.messages()]
    if game.has_made("rules") or game.has_made("leaflet"):
        messages += play_warnings(deck)
    if "stock" in options.given and not options.boxed:
        messages.append(warning("stock-without-box"))
    # A lost card is printed with the present's own options, its dedication among them.
    is_shown = any(map(game.has_made, ("rules", "box", "leaflet")))
    if options.dedication and not is_shown and not options.cards:
        messages.append(warning("dedication-unseen"))
    if options.overruled:
        messages.append(
            notice("precut-overrules", options=", ".join(f"--{name}" for name in options.overruled))
        )
    if options.only != PART_NAMES and _lacks_starters(deck, options):
        messages.append(warning("no-starter-cards", Position(deck.file)))
    record = _record(deck, options)
    paper = {"name": options.paper.name, "size": (options.paper.width, options.paper.height)}
    return Output(
        files=files,
        messages=messages,
        fields={"paper": paper, "backs": game.options.backs},
        deck=deck,
        inputs=theme_inputs(options, deck),
        record=record,
        leftovers=list(_leftovers(folder, deck, options, record)),
    )


JOB = Job(BuildOptions, _make)


def _read_profile(file: GivenFile) -> tuple[bytes, list[Message]]:
    from sc_print.inputs.images import check_profile

    report = Report(str(file), refusal=OptionError)
    try:
        content = read_at_most(file, limits.PICTURE_BYTES)
    except OSError as failure:
        report.stop("cannot-read", reason=reason_for(failure))
    check_profile(content, report)
    return content, report.messages


def _lacks_starters(deck: Deck, options: BuildOptions) -> bool:
    return "starters" in options.only and not deck.starters and not options.cards


def _record(deck: Deck, options: BuildOptions) -> Record:
    """Say which deck the files show, and which part of the game if they do not hold it whole."""
    record = {
        "deck": deck_digest(deck),
        "cards": options.cards and digest(options.cards),
        "sides": options.sides,
    }
    return {key: value for key, value in record.items() if value}


def _leftovers(
    folder: Path, deck: Deck, options: BuildOptions, record: Record
) -> Iterator[Leftovers]:
    """Describe the files of earlier builds that would not belong with the new ones."""

    def names(parts: Iterable[str]) -> str:
        return "|".join(re.escape(PARTS[name].file) for name in parts)

    def shows_other_cards(path: Path) -> bool:
        return read_record(path).get("cards") not in (None, record["cards"])

    def shows_other_deck(path: Path) -> bool:
        return read_record(path).get("deck") != record["deck"]

    if options.only == PART_NAMES and not options.boxed and not options.cards:
        yield Leftovers(folder, names(BOXED_PARTS), "old-box")
    if _lacks_starters(deck, options):
        yield Leftovers(folder, names(["starters"]), "old-starters")
    if options.cards:
        yield Leftovers(folder, names(PARTS), "old-reprint", shows_other_cards)
    yield Leftovers(folder, names(PARTS), "old-deck", shows_other_deck)
