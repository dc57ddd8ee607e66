"""The parts of a printed game, each of which is one PDF, and how their pages are made."""

from typing import NamedTuple

from sc_print.deck.model import Deck
from sc_print.drawing.names import deck_title
from sc_print.drawing.themed import deck_press
from sc_print.messages import notice
from sc_print.options.printing import BOXED_PARTS, PART_NAMES, BuildOptions
from sc_print.page.layout.imposition import turns_sideways
from sc_print.page.model import Document, Page
from sc_print.prints.kit.cards.card import KINDS
from sc_print.prints.kit.cards.faces import Faces
from sc_print.prints.kit.cards.pages import CardPages
from sc_print.prints.kit.margins import printable
from sc_print.prints.kit.sheets.pages import blank_sheet_pages, pad_pages


class Part(NamedTuple):
    """One PDF that `build` can write. A part with no pages gets no file."""

    file: str
    kind: str
    """What it holds. Its title is the catalogue's `part.<kind>`."""
    has_cards: bool = False
    one_sided: bool = False
    """Whether it is printed on one side even where the rest has two."""


PARTS = {
    "sheets": Part("score-sheets.pdf", "sheet"),
    "pieces": Part("piece-cards.pdf", "piece", has_cards=True),
    "starters": Part("starter-cards.pdf", "starter", has_cards=True),
    "reference": Part("reference-cards.pdf", "reference", has_cards=True),
    "rules": Part("rules.pdf", "rules"),
    "box": Part("box.pdf", "box", one_sided=True),
    "leaflet": Part("leaflet.pdf", "leaflet", one_sided=True),
    "pad": Part("pad.pdf", "pad"),
    "kit": Part("kit.pdf", "kit", has_cards=True),
}
"""Every part by its name in `--only`, in the order in which the files are written."""


def plays_as_its_base(deck: Deck) -> bool:
    """Tell whether a deck is an expansion that needs no rules or score sheets of its own."""
    if not (base := deck.base):
        return False
    # The sheets have a line for cards' points only if some card has any.
    points = any(piece.points for piece in (*base.whole.pieces, *base.whole.starters))
    first_points = not points and any(piece.points for piece in (*deck.pieces, *deck.starters))
    first_starters = deck.starters and not base.whole.starters
    same = (deck.board, deck.rules, deck.scoring) == (base.board, base.rules, base.scoring)
    return same and not (first_points or first_starters or deck.notes)


class PrintedGame:
    """One deck with the options of one build. Makes each part's pages when first asked for."""

    def __init__(self, deck: Deck, options: BuildOptions) -> None:
        self.press = deck_press(options, deck)
        ink = self.press.ink
        if ink.filled and any(back.picture for back in ink.theme.backs.values()):
            options = options.with_default_backs("long-edge")
        self.deck, self.options = deck, options
        size, bleed = (options.card.width, options.card.height), options.card_bleed
        self.faces = Faces(self.press, deck, size, bleed, square=options.square, only=options.cards)
        self.card_pages = CardPages(self.faces, options)
        self._pages: dict[str, list[Page]] = {}

    def pages(self, part: str) -> list[Page]:
        """Return the pages of the part with this name."""
        if part not in self._pages:
            absent = part in BOXED_PARTS and not self.options.boxed
            absent |= part in ("rules", "sheets") and self._has_those_of_base()
            self._pages[part] = pages = [] if absent else self._make(PARTS[part].kind)
            if pages and not PARTS[part].has_cards:
                pages[0] = pages[0]._replace(bookmark=self.press.say(f"part.{PARTS[part].kind}"))
        return self._pages[part]

    def has_made(self, part: str) -> bool:
        """Tell whether this part has been given pages, for its own file or for the kit."""
        return bool(self._pages.get(part))

    def sheets_of(self, part: str) -> list[Page]:
        """Return a part's pages, padded with empty sides to whole sheets for two-sided printing."""
        pages = self.pages(part)
        if not self.options.flip_edge:
            return pages
        if PARTS[part].one_sided:
            return [side for page in pages for side in (page, self._empty_side())]
        return [*pages, self._empty_side()] if len(pages) % 2 else pages

    def documents(self) -> dict[str, Document]:
        """Return the document of each part that was asked for and has pages, by file name."""
        press, options, documents = self.press, self.options, {}
        cards_alone = options.cards and "only" not in options.given
        for name, part in PARTS.items():
            wanted = name in options.only and (part.has_cards or not cards_alone)
            if wanted and (pages := self._sides_asked_for(name)):
                title = f"{deck_title(press, self.deck)}: {press.say(f'part.{part.kind}')}"
                duplex = options.flip_edge if len(pages) > 1 else None
                if options.sides or part.one_sided:
                    duplex = "one-side"
                documents[part.file] = Document(
                    title, press.language, pages, self.deck.author, duplex
                )
        return documents

    def _has_those_of_base(self) -> bool:
        """Tell whether the base's rules and sheets serve an expansion, and none are asked for."""
        only = self.options.only
        asked_for = only != PART_NAMES and {"rules", "sheets"} & set(only)
        # Without a box, a dedication stands on the rules.
        dedicated = self.options.dedication and not self.options.boxed
        return plays_as_its_base(self.deck) and not (asked_for or dedicated)

    def _make(self, kind: str) -> list[Page]:
        """Make one part's pages. The rules and the box are imported only when they are printed."""
        press, deck, options = self.press, self.deck.whole, self.options
        if kind in KINDS:
            return self.card_pages.pages(self.faces.printed(kind))
        if kind == "sheet":
            return blank_sheet_pages(press, deck, options)
        if kind == "kit":
            return self._kit()
        if kind == "rules":
            from sc_print.prints.kit.rules.pages import rules_pages

            return rules_pages(press, deck, options)
        from sc_print.prints.kit.boxed import box_page, leaflet, net

        if kind == "leaflet":
            return leaflet.leaflet_pages(press, self.deck, options)
        if kind == "pad":
            return pad_pages(press, deck, options, net.folded_size(options))
        counts = {kind: len(cards) for kind, cards in self.faces.all_by_kind().items()}
        # Making the leaflet is the only way to count its booklets. Without notes it has one or two.
        booklets = len(self.pages("leaflet")) if deck.notes else 1
        return box_page.box_pages(press, self.deck, options, counts, booklets)

    def _kit(self) -> list[Page]:
        """Put the whole game in one file, or only the cards that `--cards` names."""
        options, sheets_of = self.options, self.sheets_of
        cards = self.card_pages.pages([c for some in self.faces.by_kind().values() for c in some])
        if options.cards or (self._has_those_of_base() and not options.boxed):
            return cards
        if options.one_per_page:
            face = {"width": cards[0].width, "height": cards[0].height}
            paper = {"across": options.paper.width, "down": options.paper.height}
            self.press.warnings.add(notice("kit-mixes-sizes", **face, **paper))
        if options.boxed:
            # What needs stiff card comes first, and what needs plain paper last.
            return [*sheets_of("box"), *cards, *sheets_of("leaflet"), *self.pages("pad")]
        return [*sheets_of("rules"), *cards, *self.pages("sheets")]

    def _sides_asked_for(self, part: str) -> list[Page]:
        """Return a part's pages, or only the fronts or the backs if `--sides` is given."""
        pages, sides = self.pages(part), self.options.sides
        if sides is None:
            return pages
        if PARTS[part].one_sided:
            return pages if sides == "fronts" else []
        return pages[0::2] if sides == "fronts" else pages[1::2]

    def _empty_side(self) -> Page:
        """Make a blank page. Its note lies behind the front's foot, and so not inside the box."""
        press, paper, area = self.press, self.options.paper, printable(self.options).inset(1)
        size = paper.width, paper.height
        down = 1 if turns_sideways(size, self.options.backs) else 0
        type = press.type(7, colour=press.ink.soft)
        return Page(*size, press.label(press.say("page.blank"), area, type, "centre", down=down))
