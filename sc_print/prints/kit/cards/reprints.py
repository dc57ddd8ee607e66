"""Printing cards again: which cards `--cards` names, and the command that names given cards."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from pathlib import PurePath

from sc_print.deck.model import Deck, cards
from sc_print.inputs.report import shortened
from sc_print.locale import Phrase
from sc_print.messages import OptionError, error
from sc_print.options.command_line import sc_print_command
from sc_print.options.printing import CARDS, BuildOptions
from sc_print.page.text.fonts import our_face
from sc_print.prints.kit.cards.card import KINDS, Card

_NUMBERS = re.compile(r"(?:(piece|starter|reference)[- ]?)?([0-9]{1,6})(?: ?[-–] ?([0-9]{1,6}))?")
"""A number or a range, of piece cards unless it names a kind."""


class CardIndex:
    """Finds a deck's cards by name or number. `of_kind` gives every card of one kind."""

    def __init__(self, deck: Deck, of_kind: Callable[[str], Sequence[Card]]) -> None:
        self._of_kind = of_kind
        self._named: dict[str, list[Card]] = {}
        for kind, pieces in (("piece", deck.pieces), ("starter", deck.starters)):
            for piece, card in zip(cards(pieces), of_kind(kind), strict=True):
                if piece.name and card.name and card.number == card.original:
                    # A bundled piece answers to its name as printed, and as its file has it.
                    for name in dict.fromkeys(map(_plain, (piece.name, card.name))):
                        self._named.setdefault(name, []).append(card)

    def chosen(self, words: Sequence[str]) -> list[Card]:
        """Find the cards that these words name, in their order. Raises `OptionError`."""
        found: list[Card] = []
        waiting = list(words)
        while waiting:
            # A name with a comma in it arrives as several words.
            lengths = range(min(len(waiting), 8), 1, -1)
            length = next((n for n in lengths if _plain(",".join(waiting[:n])) in self._named), 1)
            found += self._named_by(",".join(waiting[:length]))
            del waiting[:length]
        return found

    def option_for(self, wanted: Sequence[Card]) -> str:
        """Write the value of `--cards` that names these cards, such as `37-40,starter-1-5`."""
        runs: list[list[Card]] = []
        for card in wanted:
            last = runs[-1][-1] if runs else None
            if last and (last.kind, last.number + 1) == (card.kind, card.number):
                runs[-1].append(card)
            else:
                runs.append([card])
        return ",".join(map(self._word_for, runs))

    def _word_for(self, run: Sequence[Card]) -> str:
        first, last = run[0], run[-1]
        numbers = str(first.number) if len(run) == 1 else f"{first.number}-{last.number}"
        if first.kind == "piece" and numbers not in self._named:
            return numbers
        return f"{first.kind}-{numbers}"

    def _named_by(self, word: str) -> Sequence[Card]:
        plain = _plain(word)
        if named := self._named.get(plain):
            if len(named) > 1:
                numbers = ", ".join(self._word_for([card]) for card in named[:12])
                raise OptionError(error("cards-share-name", name=shortened(word), numbers=numbers))
            return named
        found = _NUMBERS.fullmatch(plain)
        if not found:
            raise OptionError(error("no-such-card", name=shortened(word), hint=self._near(plain)))
        of_kind = self._of_kind(found[1] or "piece")
        first, last = sorted((int(found[2]), int(found[3] or found[2])))
        if not 1 <= first <= last <= len(of_kind):
            kinds = filter(None, map(self._of_kind, KINDS))
            ranges = ", ".join(map(self._word_for, kinds))
            raise OptionError(error("no-such-card-number", number=word, ranges=ranges))
        return of_kind[first - 1 : last]

    def _near(self, name: str) -> Phrase | str:
        from difflib import get_close_matches

        near = get_close_matches(name[:200], self._named, 1, 0.7)
        return Phrase("deck.did-you-mean", near=self._named[near[0]][0].name) if near else ""


def _plain(name: str) -> str:
    """Normalise a name's letter case and spacing, for comparing."""
    name = " ".join(unicodedata.normalize("NFC", name).casefold().split())
    return re.sub(" ?, ?", ",", name)


def reprint_command(deck: Deck, side: float, options: BuildOptions) -> str:
    """Return the command for cards with squares of this side, up to its last word, `--cards`."""
    card, square = options.card, round(side, 3)
    size = card.name if card.name in CARDS else f"{card.width:g}x{card.height:g}"
    changed = {
        option.name: _file_name(value, option.name.upper())
        for option in (BuildOptions.lang, BuildOptions.ink)
        if (value := getattr(options, option.name)) != option.default
    }
    return sc_print_command(
        "build",
        deck.bundled or _file_name(deck.file, "DECK"),
        card=None if options.precut else size,
        precut=options.precut and _file_name(options.precut, "SHEET"),
        theme=options.theme and _file_name(options.theme, "THEME"),
        square=square if square >= 1 and abs(square - side) < 1e-9 else None,
        **changed,
        backs=options.backs if options.backs != "none" or "backs" in options.given else None,
        font=[_file_name(font, "FONT") for font in options.font],
        cards=True,
    )


def _file_name(file: object, stand_in: str) -> PurePath | str:
    """Return a file's own name, or `stand_in` if it has none that our typeface can print."""
    name = PurePath(str(file or "")).name
    letters = our_face("regular").letters
    if not name or not name.isprintable() or any(ord(letter) not in letters for letter in name):
        return stand_in
    return PurePath(name)
