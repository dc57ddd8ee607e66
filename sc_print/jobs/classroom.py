"""The game for a whole class: a sheet for each pupil, slides, and the teacher's page."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from sc_print.deck.model import Deck
from sc_print.drawing.names import deck_title, where_in
from sc_print.drawing.press import Press
from sc_print.jobs.given_deck import GivenDeck, default_folder, playable
from sc_print.jobs.job import Job, Request
from sc_print.jobs.output import Edition, Output, OutputFile
from sc_print.messages import DeckError, Message, OptionError, error, warning
from sc_print.options.classroom import ClassroomOptions
from sc_print.options.command_line import quote
from sc_print.page.model import Document
from sc_print.prints.classroom.words import allowed_moves
from sc_print.prints.kit.sheets.pages import sheet_pages
from sc_print.prints.kit.sheets.score_sheet import Seat
from sc_print.prints.paper import Paper
from sc_print.prints.seeds import chosen_seed
from sc_print.roster.model import ClassList
from sc_print.roster.reader import load_names

if TYPE_CHECKING:
    from sc_print.prints.classroom.deal import ClassGame


def _make(request: Request[ClassroomOptions]) -> Output:
    options = request.options
    try:
        deck = playable(request.deck)
    except DeckError as refusal:
        raise DeckError(*_meant_otherwise(request.deck, refusal.messages)) from None
    # The expert needs NumPy.
    from sc_print.prints.classroom.deal import deal, starts
    from sc_print.prints.classroom.slides import slides
    from sc_print.prints.classroom.teacher_page import teacher_pages

    names = _class_list(options)
    press, paper, seed = Press(options), Paper(options), chosen_seed(options.seed)
    cards = sum(piece.count for piece in deck.pieces)
    if cards < 2:
        raise DeckError(error("class-needs-two-cards", where_in(deck)))
    lesson = deal(deck, seed)
    if cards // 2 > len(lesson.rounds):
        press.warn(warning("class-part-of-deck", where_in(deck), n=len(lesson.rounds), cards=cards))
    instruction = press.say("class.instruction", moves=allowed_moves(deck.rules))
    count = len(names.pupils) if names else options.pupils
    seats = [Seat(None, start, instruction) for start in starts(deck, seed, count)]
    if names:
        pairs = zip(seats, names.pupils, strict=True)
        seats = [seat._replace(name=pupil.name, where=pupil.where) for seat, pupil in pairs]
    foot = press.say("handout.foot", seed=str(seed), command=_command(deck, options, seed, count))
    parts = {
        "class-sheets": sheet_pages(press, deck, options, seats),
        "slides": slides(press, lesson, press.say("class.seed", seed=str(seed))),
        "teacher": teacher_pages(press, paper, lesson, foot),
    }
    title = deck_title(press, deck)
    folder = request.folder(default_folder(deck))
    files = [
        OutputFile(
            folder / f"{name}.pdf",
            name,
            Document(
                f"{title}: {press.say(f'class.file.{name}')}", press.language, pages, deck.author
            ),
        )
        for name, pages in parts.items()
    ]
    game = _game_json(lesson)
    return Output(
        files=files,
        messages=[*deck.messages, *(names.messages if names else ()), *press.messages()],
        facts={"seed": seed, "pupils": count, **game},
        deck=deck,
        edition=Edition(seed, [game, [(seat.name, seat.starter) for seat in seats]]),
    )


JOB = Job(ClassroomOptions, _make)


def _meant_otherwise(deck: GivenDeck, messages: tuple[Message, ...]) -> tuple[Message, ...]:
    """The messages for what is no deck: it may be the size of the class, or its list."""
    given = "" if isinstance(deck, Deck) else str(deck)
    if given.isdigit():
        return (error("pupils-as-deck", value=given),)
    hint = error("names-as-deck", (given, None, None))
    if given.lower().endswith((".csv", ".tsv", ".xlsx", ".xls", ".ods")):
        return (hint,)
    return (*messages, hint) if given.lower().endswith(".txt") else messages


def _class_list(options: ClassroomOptions) -> ClassList | None:
    if options.names is None:
        if options.column is not None:
            raise OptionError(error("column-without-names"))
        return None
    if "pupils" in options.given:
        raise OptionError(error("pupils-and-names"))
    return load_names(options.names, options.column, options.lang, only_names=True)


def _command(deck: Deck, options: ClassroomOptions, seed: int, pupils: int) -> str:
    """The command that deals these cards again. It names files, but not their folders."""
    words = ["sc-print classroom", quote(deck.bundled or Path(deck.file or "deck.yaml").name)]
    words.append(f"--names {quote(options.names.name)}" if options.names else f"--pupils {pupils}")
    if options.column:
        words.append(f"--column {quote(options.column)}")
    if options.lang != "en":
        words.append(f"--lang {options.lang}")
    return " ".join([*words, f"--seed {seed}"])


def _game_json(lesson: ClassGame) -> dict[str, object]:
    rounds = [
        {"offer": [str(first.shape), str(second.shape)], "chance": str(chance.shape)}
        for first, second, chance in lesson.rounds
    ]
    drawn = [
        {"round": number + 1, "shape": str(lesson.rounds[number][card].shape), "squares": squares}
        for number, card, squares in lesson.expert.drawn
    ]
    expert = {"empty": len(lesson.expert.empty), "starter": lesson.start, "moves": drawn}
    return {"rounds": rounds, "expert": expert}
