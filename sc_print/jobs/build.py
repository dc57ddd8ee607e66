"""The job `build`: every printed part of a game, and the kit that holds them all."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from sc_print.deck.model import Deck
from sc_print.drawing.names import deck_title
from sc_print.drawing.press import Press
from sc_print.jobs.given_deck import default_folder, playable
from sc_print.jobs.job import Job, Request
from sc_print.jobs.output import Leftovers, Output, OutputFile
from sc_print.messages import warning
from sc_print.options.printing import PARTS, SHOP_BLEED, BuildOptions
from sc_print.page.model import Document, Page
from sc_print.prints.kit.cards.faces import Faces
from sc_print.prints.kit.cards.pages import CardPages

FILE_NAMES = {
    "sheets": "score-sheets.pdf",
    "pieces": "piece-cards.pdf",
    "starters": "starter-cards.pdf",
    "reference": "reference-cards.pdf",
    "rules": "rules.pdf",
    "kit": "kit.pdf",
}
_TITLES = {"sheets": "sheet", "pieces": "piece", "starters": "starter"}


def _make(request: Request[BuildOptions]) -> Output:
    options, deck = request.options, playable(request.deck)
    folder = request.folder(default_folder(deck))
    game = _Game(deck, options)
    files = [
        OutputFile(
            folder / FILE_NAMES[part], Path(FILE_NAMES[part]).stem, game.document(part, pages)
        )
        for part in options.only
        if (pages := getattr(game, part))
    ]
    messages = [*deck.messages, *game.press.messages()]
    leftovers = []
    if "starters" in options.only and not deck.starters:
        leftovers.append(Leftovers(folder, re.escape(FILE_NAMES["starters"]), "old-starters"))
        if options.only != PARTS:
            messages.append(warning("no-starter-cards", (deck.file, None, None)))
    paper = {"name": options.paper.name, "size": (options.paper.width, options.paper.height)}
    return Output(
        files=files, messages=messages, facts={"paper": paper}, deck=deck, leftovers=leftovers
    )


JOB = Job(BuildOptions, _make)


class _Game:
    """The pages of each part, made when first asked for. Each part is an attribute."""

    def __init__(self, deck: Deck, options: BuildOptions) -> None:
        self.press = Press(options)
        self._deck, self._options = deck, options
        self._duplex = options.backs if options.backs.endswith("-edge") else None
        usual_bleed = SHOP_BLEED if options.one_per_page else 0
        bleed = usual_bleed if options.bleed is None else options.bleed
        self._faces = Faces(self.press, deck, options.card[1:], bleed)
        self._paper = CardPages(self._faces, options)

    def document(self, part: str, pages: Sequence[Page]) -> Document:
        press = self.press
        title = f"{deck_title(press, self._deck)}: {press.say('part.' + _TITLES.get(part, part))}"
        duplex = self._duplex if len(pages) > 1 else None
        return Document(title, press.language, pages, self._deck.author, duplex)

    @cached_property
    def sheets(self) -> list[Page]:
        from sc_print.prints.kit.sheets.pages import blank_sheet_pages

        options = self._options
        count = options.score_sheets
        return blank_sheet_pages(self.press, self._deck, options, count, options.backs)

    @cached_property
    def rules(self) -> list[Page]:
        from sc_print.prints.kit.rules.pages import rules_pages

        return rules_pages(self.press, self._deck, self._options)

    @property
    def pieces(self) -> list[Page]:
        return self._paper.pages(self._faces.pieces)

    @property
    def starters(self) -> list[Page]:
        return self._paper.pages(self._faces.starters) if self._deck.starters else []

    @property
    def reference(self) -> list[Page]:
        return self._paper.pages(self._faces.reference)

    @property
    def kit(self) -> list[Page]:
        cards = [card for cards in self._faces.by_kind().values() for card in cards]
        spacer = [self._spacer()] if self._duplex and len(self.rules) % 2 else []
        return [*self.rules, *spacer, *self._paper.pages(cards), *self.sheets]

    def _spacer(self) -> Page:
        """The other side of the rules."""
        press, (_, width, height) = self.press, self._options.paper
        type = press.type(7, colour=press.ink.soft)
        note, _ = press.paragraph(
            press.say("page.blank"), width / 4, height / 2, width / 2, type, "centre"
        )
        return Page(width, height, note)
