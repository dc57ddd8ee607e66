"""Designing a deck for a mix of sizes."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from sc_print import __version__, limits
from sc_print.deck.make import make_deck
from sc_print.deck.model import Deck, Rules
from sc_print.deck.writer import write_deck
from sc_print.game.playability import cards_can_cover
from sc_print.inputs.report import Report
from sc_print.jobs.job import Job, Request
from sc_print.locale import Phrase
from sc_print.messages import DeckError, Message, OptionError, error, warning
from sc_print.options.command_line import sc_print_command
from sc_print.options.designing import GenerateOptions
from sc_print.output.model import Output
from sc_print.output.seals import deck_file
from sc_print.output.write import check_output
from sc_print.simulate.generate.design import first_design

if TYPE_CHECKING:
    from sc_print.simulate.figures import Figures

_TOLERANCE = 0.3
"""In empty squares: how near the target a deck must come, and its starters to each other."""

_HELP = """\
In a drawing X is a square and . is none. Add `name` or `colour` to any entry.
Try it with `sc-print playtest FILE`, and print it with `sc-print build FILE`."""


@dataclass(frozen=True, kw_only=True)
class GenerateOutput(Output):
    """A new deck, and its file if one was named."""

    deck: Deck
    figures: Figures | None
    """After a search: how the deck played in fresh tidy solo games."""


def _make(request: Request[GenerateOptions]) -> GenerateOutput:
    """Design a deck. It has no name unless the options give one."""
    options, progress = request.options, request.progress
    path = None if request.out is None else Path(request.out)
    if path:
        check_output(Output(files=[deck_file(path, "", options.force)]))
    design = first_design(_blank(options), options.sizes, options.starters, options.seed)
    command = sc_print_command("generate", **options.shaping())
    heading = [f"Made by sc-print {__version__}: {command}"]
    figures, messages = None, _too_few_cards(design.deck)
    if (target := options.target_empty) is not None:
        from sc_print.simulate.generate.search import Search

        design, figures = Search(design, target, options.seed, progress).run()
        messages = _judge(figures, target)
        heading.append(summary(figures))
    text = write_deck(design.deck, heading="\n".join([*heading, "", _HELP]))
    fields: dict[str, object] = {}
    for key, pieces in (("pieces", design.deck.pieces), ("starters", design.deck.starters)):
        fields[key] = [{"shape": str(piece.shape), "count": piece.count} for piece in pieces]
    if figures:
        fields |= {"games": figures.games, "empty": figures.empty._asdict()}
    files = [deck_file(path, text, options.force)] if path else []
    return GenerateOutput(
        files=files, messages=messages, fields=fields, deck=design.deck, figures=figures
    )


JOB = Job(GenerateOptions, _make, making_share=1)


def summary(figures: Figures) -> str:
    """Say how a generated deck played, in a line or two."""
    mean, standard_error = figures.empty
    text = (
        f"A tidy solo player leaves {mean:.2f} +/- {2 * standard_error:.2f} squares empty"
        f" ({figures.games:,} fresh games)."
    )
    if len(figures.starters) > 1:
        gap, margin = figures.starter_gap(), 2 * standard_error * len(figures.starters) ** 0.5
        text += f"\nThe best and worst starter were {gap:.2f} squares apart, each +/- {margin:.2f}."
    return text


def _blank(options: GenerateOptions) -> Deck:
    """Make a deck with no cards yet. The board is read just as it is in a deck file."""
    name = " ".join((options.name or "").split())
    if len(name) > limits.NAME_LENGTH:
        problem = Phrase("value.long-name", most=limits.NAME_LENGTH)
        raise OptionError(error("bad-option", option="--name", problem=problem))
    try:
        deck = make_deck({"board": options.board, "pieces": ["X"]}, Report("--board"))
    except DeckError as refusal:
        raise OptionError(*refusal.messages) from None
    return Deck(name, (), (), deck.board, Rules(not options.no_rotate, not options.no_flip))


def _too_few_cards(deck: Deck) -> list[Message]:
    """Warn if even the largest half of the cards, one a round, could not fill the board."""
    most = cards_can_cover(deck)
    squares = len(deck.board.shape)
    return (
        [warning("too-few-cards-for-board", most=most, squares=squares)] if most < squares else []
    )


def _judge(figures: Figures, target: float) -> list[Message]:
    mean, standard_error = figures.empty
    if abs(mean - target) > _TOLERANCE:
        code = "target-too-low" if mean > target else "target-too-high"
        raise OptionError(error(code, target=target, reached=mean))
    found = []
    if abs(mean - target) + 2 * standard_error > _TOLERANCE:
        found.append(
            warning("target-unsure", target=target, reached=mean, error=2 * standard_error)
        )
    if figures.starter_gap(errors=2) > _TOLERANCE:
        found.append(warning("starters-uneven", gap=figures.starter_gap()))
    return found
