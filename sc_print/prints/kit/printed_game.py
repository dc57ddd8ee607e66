"""One deck with the options of one build: what every part makes its pages from."""

from sc_print.deck.model import Deck
from sc_print.drawing.names import deck_title
from sc_print.drawing.themed import deck_press
from sc_print.options.printing import SHOP_BLEED, BuildOptions
from sc_print.page.layout.imposition import turns_sideways
from sc_print.page.model import Document, Page
from sc_print.prints.kit.cards.faces import Faces
from sc_print.prints.kit.cards.pages import CardPages
from sc_print.prints.kit.papers import printable
from sc_print.prints.kit.parts import parts


class PrintedGame:
    """Makes the pages of each part once, when they are first asked for."""

    def __init__(self, deck: Deck, options: BuildOptions) -> None:
        self.deck, self.options = deck, options
        self.press = deck_press(options, deck)
        usual_bleed = SHOP_BLEED if options.one_per_page else 0
        bleed = usual_bleed if options.bleed is None else options.bleed
        size = options.card.width, options.card.height
        self.faces = Faces(self.press, deck, size, bleed, square=options.square, only=options.cards)
        self.card_pages = CardPages(self.faces, options)
        self._pages: dict[str, list[Page]] = {}

    def pages(self, part: str) -> list[Page]:
        """The pages of the part with this name."""
        if part not in self._pages:
            self._pages[part] = parts()[part].pages(self)
        return self._pages[part]

    def has_made(self, part: str) -> bool:
        """Whether this part has been given pages, for its own file or for the kit."""
        return bool(self._pages.get(part))

    def sheets_of(self, part: str) -> list[Page]:
        """A part's pages, with the empty sides that two-sided printing needs among other parts."""
        pages = self.pages(part)
        if not self.options.flip_edge:
            return pages
        if parts()[part].one_sided:
            return [side for page in pages for side in (page, self._empty_side())]
        return [*pages, self._empty_side()] if len(pages) % 2 else pages

    def documents(self) -> dict[str, Document]:
        """The document of each part that was asked for and has pages, by its file's name."""
        press, options, documents = self.press, self.options, {}
        cards_alone = options.cards and "only" not in options.given
        for name, part in parts().items():
            wanted = name in options.only and (part.has_cards or not cards_alone)
            if wanted and (pages := self._sides_asked_for(name)):
                title = f"{deck_title(press, self.deck)}: {press.say(part.title)}"
                duplex = options.flip_edge if len(pages) > 1 else None
                if options.sides or part.one_sided:
                    duplex = "one-side"
                documents[part.file] = Document(
                    title, press.language, pages, self.deck.author, duplex
                )
        return documents

    def _sides_asked_for(self, part: str) -> list[Page]:
        """With `--sides`, the same page of the fronts and of the backs makes one sheet."""
        pages, sides = self.pages(part), self.options.sides
        if sides is None:
            return pages
        if parts()[part].one_sided:
            return pages if sides == "fronts" else []
        return pages[0::2] if sides == "fronts" else pages[1::2]

    def _empty_side(self) -> Page:
        """Its note lies behind the foot of the front, and so not inside the box."""
        press, paper, area = self.press, self.options.paper, printable(self.options).inset(1)
        size = paper.width, paper.height
        down = 1 if turns_sideways(size, self.options.backs) else 0
        type = press.type(7, colour=press.ink.soft)
        return Page(*size, press.label(press.say("page.blank"), area, type, "centre", down=down))
