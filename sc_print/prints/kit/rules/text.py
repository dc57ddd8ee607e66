"""The words of the rules as they hold for one deck, and its notes, which run on after them."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

from sc_print.deck.model import Deck, middle
from sc_print.deck.reader import load_bundled
from sc_print.deck.translation import deck_tagline
from sc_print.drawing.figures import around
from sc_print.drawing.names import deck_notes, deck_title, where_in
from sc_print.drawing.press import Press
from sc_print.drawing.scoring import way_icon, way_rule
from sc_print.game.scoring import ways_to_score
from sc_print.locale import Catalogue
from sc_print.messages import Position, warning
from sc_print.page import paths
from sc_print.page.colour import WHITE
from sc_print.page.layout.blocks import Block, DrawItems, paginate
from sc_print.page.model import PT, Box, Item
from sc_print.page.text.typesetter import Type

_MOST_PLAYERS = 6
MOST_PAGES = 20
"""Notes that run past this many pages are cut."""
_MOST_LETTERS = 500_000
"""More than those pages hold, even with several accents on every letter."""
_LINE_SPACING = 1.26

Blocks = list[Block[DrawItems]]


class Section(NamedTuple):
    """A heading and its points. `name` also names its picture."""

    name: str
    heading: str
    points: list[str]
    icons: Sequence[Callable[[Box], Item]] = ()
    """For the ways to score: what draws each point's icon into a box."""


def sections(press: Press, deck: Deck, has_list: bool = False) -> list[Section]:
    """Write the rules in the order of play, without what cannot happen with this deck.

    `has_list` says whether the players' sheets list the pieces to cross off.
    """
    say, game = press.say, deck.whole

    def section(name: str, heading: str, points: list[str]) -> Section:
        return Section(name, say(f"rules.heading.{heading}"), points)

    found = [
        section("start", "start", _set_up(press, deck)),
        section("round", "round", _round(say, game, has_list)),
        section("moves", "moves", _moves(say, game)),
    ]
    if not _most_rounds(game):
        return found
    if _can_go_out(game):
        heading = "second_chance" if game.rules.second_chance else "out"
        found.append(section("second_chance", heading, _nothing_fits(say, game)))
    if not (ways := ways_to_score(game)):
        return [*found, section("scoring", "scoring", _ending(say, game))]
    for kind in game.board.squares:
        press.warnings.note_source(kind.name or kind.key, Position(deck.file, kind.line))
    scoring = section("scoring", "points", [way_rule(press, game, way) for way in ways])
    icons = [partial(way_icon, press, game, way) for way in ways]
    return [*found, scoring._replace(icons=icons), section("end", "scoring", _ending(say, game))]


def aim(press: Press, deck: Deck) -> str:
    """Return the line under the title: the deck's tagline, or else the aim of the game."""
    if tagline := press.say.format_field(deck_tagline(deck), ""):
        press.warnings.note_source(tagline, where_in(deck))
        return " ".join(tagline.split())
    return press.say("rules.aim-points" if deck.scored else "rules.aim")


def solo(say: Catalogue, deck: Deck) -> tuple[str, str] | None:
    """Return the heading and text of the solo rules, unless the deck is too small to play."""
    game = deck.whole
    if not _most_rounds(game):
        return None
    if game.scored:
        goal = "points"
    elif game.rules.usual and _can_go_out(game):
        goal = "classic" if plays_as(deck, "classic") else "other"
    else:
        goal = "one-round"  # Its words set no limit, and so suit any other game.
    keys = [goal, "no-one"] if _can_go_out(game) else [goal]
    return say("rules.heading.solo"), " ".join(say(f"rules.solo.{key}") for key in keys)


def plays_as(deck: Deck, bundled: str) -> bool:
    """Tell whether a deck is that bundled game, whatever its look and its words."""

    def play(game: Deck) -> object:
        piles = ([(p.shape, p.count) for p in pile] for pile in (game.pieces, game.starters))
        return *piles, game.board, game.rules

    if deck.bundled:
        return deck.bundled == bundled
    return not is_own_game(deck) and play(deck.whole) == play(load_bundled(bundled))


def is_own_game(deck: Deck) -> bool:
    """Whether a deck has rules or points of its own, and so is only based on the usual game."""
    return deck.scored or not deck.rules.usual


def authors(press: Press, deck: Deck) -> list[str]:
    """Write a sentence for the deck's author and one for its base's, where they have any."""
    sentences = {}
    for one in filter(None, (deck, _base(deck))):
        if one.author:
            press.warnings.note_source(one.author, where_in(one))
            key = "rules.game-by" if is_own_game(deck) and not _base(one) else "rules.author"
            sentences[one.author] = press.say(key, author=" ".join(one.author.split()))
    return list(sentences.values())


def credit(press: Press, deck: Deck) -> str:
    """Say who made the deck, and whose game it is, or is based on."""
    game = press.say("rules.basis" if is_own_game(deck) else "rules.credit")
    return " ".join([*authors(press, deck), game])


def starts_in_centre(deck: Deck) -> bool:
    """Whether the board's marks are its middle squares, and may be called its centre."""
    return set(deck.board.marked) == set(middle(deck.board.shape))


def numbered_heading(
    press: Press, number: int, text: str, width: float, scale: float
) -> tuple[list[Item], float]:
    """Draw a section's number on a disc with its heading beside it. Also return their height."""
    ink, radius = press.ink, 2.7 * scale
    colour, centre = ink.line(ink.theme.accent), (radius + 0.2, radius)
    digit = press.type(11 * scale, "black", WHITE if ink.filled else colour)
    type = press.type(13.5 * scale, "title", ink.heading)
    indent = 8 * scale
    if (share := (width - indent) / press.setter.width(text, type)) > 0.8:
        type = press.type(type.size * min(1, share - 0.001), "title", ink.heading)
    top = radius - 0.63 * type.size * PT
    lines, bottom = press.paragraph(text, indent, top, width - indent, type)
    disc = paths.circle(centre, radius, ink.fill(ink.theme.accent), colour, 0.3)
    return [disc, press.centred(str(number), *centre, digit), *lines], max(2 * radius, bottom - 0.4)


def bullet(press: Press, centre: paths.Point, scale: float) -> Item:
    """Draw the dot before one of a section's points."""
    return paths.circle(centre, 0.55 * scale, press.ink.line(press.ink.theme.accent))


def marker(press: Press, section: Section, number: int, type: Type) -> tuple[list[Item], float]:
    """Draw the icon or the dot before a section's point, whose top left corner is the origin.

    Also return how far its words are indented. A lone point has no dot.
    """
    em = type.size * PT
    if section.icons:
        return [section.icons[number](around((0.65 * em, 0.66 * em), 1.25 * em))], 1.75 * em
    if len(section.points) == 1:
        return [], 0
    return [bullet(press, (0.2 * em, 0.68 * em), type.size / 10)], 0.83 * em


def _base(deck: Deck) -> Deck | None:
    """Return the deck that an expansion extends, also if it is given as its `whole` game."""
    return deck.extends.deck if deck.extends else deck.base


def _card_count(deck: Deck) -> int:
    return sum(piece.count for piece in deck.pieces)


def _most_rounds(deck: Deck) -> int:
    return deck.rules.most_rounds(_card_count(deck))


def _scores_for_covering(deck: Deck) -> bool:
    """Whether it matters which squares are covered, and not only how many."""
    return any(way.counts == "covered" for way in ways_to_score(deck))


def _can_go_out(deck: Deck) -> bool:
    """Whether anyone can go out. With second chances, that takes a card beyond the offer."""
    return not deck.rules.second_chance or _card_count(deck) > deck.rules.offer


def _cards_can_run_out(deck: Deck) -> bool:
    """Whether the cards can run out before the last round, if everyone needs second chances."""
    rules = deck.rules
    most_in_a_round = rules.offer + _MOST_PLAYERS * rules.second_chance
    return not rules.rounds or _card_count(deck) < rules.rounds * most_in_a_round


def _round(say: Catalogue, deck: Deck, has_list: bool) -> list[str]:
    if not _most_rounds(deck):
        return [say("rules.round.not-enough")]
    points = [
        f"{say('rules.round.offer', n=deck.rules.offer)} {say('rules.round.no-passing')}",
        say("rules.round.where"),
        say("rules.round.shade-lightly" if deck.board.squares else "rules.round.shade"),
    ]
    if has_list:
        points.append(say("rules.round.list"))
    if _most_rounds(deck) > 1:
        points.append(say("rules.round.next"))
    return points


def _moves(say: Catalogue, deck: Deck) -> list[str]:
    moves = {(True, True): "both", (True, False): "turn", (False, True): "flip"}
    points = [say(f"rules.moves.{moves.get((deck.rules.rotate, deck.rules.flip), 'none')}")]
    if not all(piece.shape.connected for piece in (*deck.pieces, *deck.starters)):
        points.append(say("rules.moves.loose"))
    return points


def _nothing_fits(say: Catalogue, deck: Deck) -> list[str]:
    """Write the second chance, if there is one, and what a player who is out does."""
    meaning = say("rules.out.covers-nothing" if _scores_for_covering(deck) else "rules.out.fills")
    the_one = f"{say('rules.out.first')} {meaning}"
    if not deck.rules.second_chance:
        return [say("rules.out.at-once"), the_one]
    out = say("rules.chance.misfit")
    if _cards_can_run_out(deck):
        out += f" {say('rules.chance.no-card')}"
    return [say("rules.chance.extra"), say("rules.chance.fits"), out, the_one]


def _ending(say: Catalogue, deck: Deck) -> list[str]:
    rounds = deck.rules.rounds
    if rounds:
        when = [say("rules.end.rounds", n=rounds)]
        if rounds > 1:
            cards = _cards_can_run_out(deck)
            when.append(say("rules.end.sooner-or-cards" if cards else "rules.end.sooner"))
    else:
        when = [say("rules.end.three-ways" if _most_rounds(deck) > 1 else "rules.end.one-round")]
    return [
        " ".join(when),
        say("rules.end.points" if deck.scored else "rules.end.count"),
        say("rules.end.tie" if _can_go_out(deck) else "rules.end.shared"),
    ]


def _set_up(press: Press, deck: Deck) -> list[str]:
    say, base, deck = press.say, _base(deck), deck.whole
    board = deck.board.shape
    if len(board) == board.width * board.height:
        grid = say("rules.start.grid", columns=board.width, rows=board.height)
    else:
        grid = say("rules.start.drawn-grid", n=len(board))
    points = [grid, say("rules.start.pile", n=_card_count(deck))]
    if base:
        points.insert(0, say("rules.start.expansion", name=deck_title(press, base)))
    starters = sum(piece.count for piece in deck.starters)
    if not starters:
        return [*points, say("rules.start.no-starters")]
    sentences = [say("rules.start.deal", n=starters)]
    if 1 < starters < _MOST_PLAYERS:
        sentences.append(say("rules.start.deal-again"))
    place = "centre" if starts_in_centre(deck) else "mark"
    sentences.append(say(f"rules.start.cover-{place}{'s' if len(deck.board.marked) > 1 else ''}"))
    if _scores_for_covering(deck) or any(starter.points for starter in deck.starters):
        sentences.append(say("rules.start.scores"))
    if any(starter.shape.holes for starter in deck.starters):
        sentences.append(say("rules.start.hole"))
    return [*points, " ".join(sentences)]


def line_blocks(
    press: Press, text: str | Sequence[str], x: float, width: float, type: Type
) -> Blocks:
    """Make a block of each line: of a text wrapped to `width`, or of lines already broken."""
    step = type.size * PT * _LINE_SPACING
    lines = press.setter.wrap(text, width, type) if isinstance(text, str) else text

    def block(line: str) -> Block[DrawItems]:
        return Block(lambda _: [press.line_in(line, x, 0.76 * step, width, type)], step)

    return [block(line) for line in lines]


class WithNotes(NamedTuple):
    """The pages of the rules, and whether the notes had to be cut."""

    pages: list[Blocks]
    cut: bool

    def checked(self, press: Press, deck: Deck) -> list[Blocks]:
        """Return the pages, and warn if the notes were cut."""
        if self.cut:
            press.warnings.add(warning("notes-cut", where_in(deck), n=MOST_PAGES))
        return self.pages


def with_notes(
    press: Press,
    deck: Deck,
    before: Blocks,
    heading: Block[DrawItems],
    after: Blocks,
    column: Box,
    type: Type,
) -> WithNotes:
    """Paginate `before`, the deck's notes under `heading` if it has any, and `after`.

    `column` gives the notes' indent and width, and the height of a page.
    """
    notes = deck_notes(press, deck).strip()
    if not notes:
        return WithNotes(paginate([*before, *after], column.height), False)
    # Only as much is wrapped as could be printed, since notes may be megabytes long.
    most_lines = MOST_PAGES * int(column.height / (type.size * PT * _LINE_SPACING))
    wrapped = press.setter.wrapped(notes[:_MOST_LETTERS], column.width, type)
    lines = list(islice(wrapped, most_lines + 1))
    whole = len(notes) <= _MOST_LETTERS

    def pages(count: int) -> list[Blocks]:
        ending = [] if whole and count == len(lines) else [press.say("rules.notes-cut")]
        shown = line_blocks(press, [*lines[:count], *ending], column.x, column.width, type)
        return paginate([*before, heading, *shown, *after], column.height)

    count = min(len(lines), most_lines)
    while count and (over := pages(count)[MOST_PAGES:]):
        count = max(0, count - sum(map(len, over)))
    press.warnings.note_source("\n".join(lines[:count]), where_in(deck))
    return WithNotes(pages(count), not whole or count < len(lines))
