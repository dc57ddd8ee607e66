"""One deck with the options of one build: what every part makes its pages from."""

from sc_print.deck.model import Deck
from sc_print.drawing.names import deck_title
from sc_print.drawing.themed import deck_press
from sc_print.options.printing import SHOP_BLEED, BuildOptions
from sc_print.page.model import Document, Page
from sc_print.prints.kit.cards.faces import Faces
from sc_print.prints.kit.cards.pages import CardPages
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
        self._duplex = options.backs if options.backs.endswith("-edge") else None
        self._pages: dict[str, list[Page]] = {}

    def pages(self, part: str) -> list[Page]:
        """The pages of the part with this name."""
        if part not in self._pages:
            self._pages[part] = parts()[part].pages(self)
        return self._pages[part]

    def documents(self) -> dict[str, Document]:
        """The document of each part that was asked for and has pages, by its file's name."""
        press, documents = self.press, {}
        for name, part in parts().items():
            if name in self.options.only and (pages := self.pages(name)):
                title = f"{deck_title(press, self.deck)}: {press.say(part.title)}"
                duplex = self._duplex if len(pages) > 1 else None
                documents[part.file] = Document(
                    title, press.language, pages, self.deck.author, duplex
                )
        return documents

    def on_whole_sheets(self, pages: list[Page]) -> list[Page]:
        """These pages, and an empty one if two-sided printing would leave a side over."""
        return [*pages, self._empty_side()] if self._duplex and len(pages) % 2 else pages

    def _empty_side(self) -> Page:
        press, paper = self.press, self.options.paper
        type = press.type(7, colour=press.ink.soft)
        note, _ = press.paragraph(
            press.say("page.blank"),
            paper.width / 4,
            paper.height / 2,
            paper.width / 2,
            type,
            "centre",
        )
        return Page(paper.width, paper.height, note)
