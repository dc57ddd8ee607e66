"""The game for a whole class: a sheet for each pupil, slides, and the teacher's page."""

from __future__ import annotations

from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from sc_print.deck.model import Deck
from sc_print.drawing.names import deck_title, where_in
from sc_print.drawing.press import Press
from sc_print.drawing.themed import deck_press
from sc_print.jobs.given import GivenDeck, class_list, default_folder, playable
from sc_print.jobs.job import Job, Request
from sc_print.messages import DeckError, Message, Position, error, warning
from sc_print.options.command_line import sc_print_command
from sc_print.options.teaching import ClassroomOptions
from sc_print.output.model import Output, OutputFile
from sc_print.output.records import edition
from sc_print.page.model import Document
from sc_print.prints.kit.sheets.pages import sheet_pages
from sc_print.prints.kit.sheets.score_sheet import Seat
from sc_print.prints.paper import Paper
from sc_print.roster.model import Pupil

if TYPE_CHECKING:
    from sc_print.prints.classroom.deal import ClassGame


@dataclass(frozen=True, kw_only=True)
class ClassroomOutput(Output):
    """The files of `classroom`, and the pupils' names in the order of their list."""

    names: list[str]


def _make(request: Request[ClassroomOptions]) -> Output:
    options = request.options
    try:
        given = playable(request.deck)
    except DeckError as refusal:
        raise DeckError(*_meant_otherwise(request.deck, refusal.messages)) from None
    # The expert needs NumPy.
    from sc_print.prints.classroom.deal import deal, starts
    from sc_print.prints.classroom.slides import slides
    from sc_print.prints.classroom.teacher_page import teacher_pages
    from sc_print.prints.classroom.words import sheet_instruction

    deck = given.whole
    listed = class_list(options, for_game=True)
    press, paper, seed = deck_press(options, deck), Paper(options), options.chosen_seed()
    cards = sum(piece.count for piece in deck.pieces)
    if cards < deck.rules.offer:
        raise DeckError(
            error("class-too-few-cards", where_in(deck), n=deck.rules.offer, cards=cards)
        )
    game = deal(deck, seed, options.rounds)
    _warn_if_shorter(press, game, cards, options.rounds)
    pupils = listed.pupils or [Pupil("")] * options.pupils
    pupils_starts = starts(deck, seed, [pupil.name for pupil in pupils])
    seats = [
        Seat(
            _printed_name(press, pupil, number),
            start.squares,
            sheet_instruction(press, deck, start),
            pupil.where,
            options.large_print or pupil.large_print,
        )
        for number, (pupil, start) in enumerate(zip(pupils, pupils_starts, strict=True), 1)
    ]
    foot = press.say("class.seed", seed=str(seed))
    command = _command(deck, options, seed, len(pupils))
    long_foot = press.say("handout.foot", seed=str(seed), command=command) if command else foot
    # A sheet has boxes for the rounds that the class plays, which may be fewer than the deck's.
    played = replace(deck, rules=replace(deck.rules, rounds=deck.rules.rounds and len(game.rounds)))
    parts = {
        "class-sheets": sheet_pages(press, played, options, seats),
        "slides": slides(press, game, foot),
        "teacher": teacher_pages(press, paper, game, long_foot),
    }
    folder, files = request.folder(default_folder(deck)), []
    for name, pages in parts.items():
        title = f"{deck_title(press, deck)}: {press.say(f'class.file.{name}')}"
        document = Document(title, press.language, pages, deck.author)
        files.append(OutputFile(folder / f"{name}.pdf", name, document))
    dealt = _game_json(game)
    return ClassroomOutput(
        files=files,
        messages=[*deck.messages, *listed.messages, *press.warnings.messages()],
        fields={"seed": seed, "pupils": len(pupils), **dealt},
        deck=given,
        record=edition(seed, [dealt, [pupil.name for pupil in pupils], pupils_starts]),
        names=[seat.name for seat in seats if seat.name],
    )


JOB = Job(ClassroomOptions, _make)


def _meant_otherwise(deck: GivenDeck, messages: tuple[Message, ...]) -> tuple[Message, ...]:
    """Return the messages for what is no deck: it may be the size of the class, or its list."""
    given = "" if isinstance(deck, Deck) else str(deck)
    if given.isdigit():
        return (error("pupils-as-deck", value=given),)
    hint = error("names-as-deck", Position(given))
    like_a_list = given.lower().endswith((".txt", ".csv", ".tsv", ".xlsx", ".xls", ".ods"))
    return (*messages, hint) if like_a_list else messages


def _printed_name(press: Press, pupil: Pupil, number: int) -> str | None:
    """Return the name for a pupil's sheet, or the place in the list if no font has its letters."""
    if pupil.name and not press.can_print(pupil.name, pupil.where):
        return press.say("handout.pupil-number", number=number)
    return pupil.name or None


def _warn_if_shorter(press: Press, game: ClassGame, cards: int, asked: int | None) -> None:
    """Warn if the game has fewer rounds than were asked for, or than the deck has cards for."""
    rounds, where = len(game.rounds), where_in(game.deck)
    if rounds < min(game.deck.rules.most_rounds(cards), asked or cards):
        press.warnings.add(warning("class-part-of-deck", where, n=rounds, cards=cards))
    elif asked and rounds < asked:
        code = "class-rules-rounds" if rounds == game.deck.rules.rounds else "class-fewer-rounds"
        press.warnings.add(warning(code, where, n=rounds, asked=asked))


def _command(deck: Deck, options: ClassroomOptions, seed: int, pupils: int) -> str | None:
    """Write the command that deals these cards again, or None if the deck is in no file."""
    if not (called := deck.bundled or deck.file):
        return None
    # A list that was typed in the studio is in no file.
    names = options.names and options.names.name
    who = {"names": Path(names), "column": options.column} if names else {"pupils": pupils}
    lang = None if options.lang == "en" else Path(options.lang)
    return sc_print_command(
        "classroom",
        Path(called),
        **who,
        rounds=options.rounds,
        large_print=options.large_print,
        lang=lang,
        seed=seed,
    )


def _game_json(game: ClassGame) -> dict[str, object]:
    rounds = [
        {
            "offer": [str(card.shape) for card in offer],
            "chance": chance and str(chance.shape),
            "chance_shown": number in game.chance_rounds,
        }
        for number, (offer, chance) in enumerate(game.rounds)
    ]
    drawn = [
        {"round": n + 1, "shape": str(game.rounds[n].cards[card].shape), "squares": squares}
        for n, card, squares in game.expert.drawn
    ]
    expert = {"empty": len(game.expert.empty), "starter": game.start.squares, "moves": drawn}
    points = {"points": game.score} if game.deck.scored else {}
    return {"rounds": rounds, "expert": expert | points}
