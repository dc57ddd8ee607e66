"""Pages of cards: fronts with their guides, and backs behind or beside them."""

from collections.abc import Mapping, Sequence

from sc_print.drawing.names import deck_title
from sc_print.messages import OptionError, error, warning
from sc_print.options.printing import PAPERS, BuildOptions, in_inches
from sc_print.page import paths
from sc_print.page.layout.imposition import (
    Layout,
    Place,
    Setup,
    Slot,
    best_layout,
    card_areas,
    impose,
    turns_sideways,
)
from sc_print.page.model import Box, Group, Item, Page, box_round
from sc_print.prints.kit.cards.card import Card, own_page
from sc_print.prints.kit.cards.faces import Faces
from sc_print.prints.kit.guides import caption, caption_slot, cut_guides


class CardPages:
    """Lays one deck's cards on paper as the options of `build` ask."""

    def __init__(self, faces: Faces, options: BuildOptions) -> None:
        self._faces, self._press, self._options = faces, faces.press, options
        self._setup = Setup(
            options.paper[1:],
            faces.size,
            options.margin,
            faces.bleed,
            options.gap,
            options.backs,
            options.back_offset,
        )
        self._guides: dict[tuple[Box, ...], Item] = {}

    def pages(self, cards: Sequence[Card]) -> list[Page]:
        """The pages for these cards. A page on which a kind begins has a bookmark."""
        if self._options.one_per_page:
            pages = [page for card in cards for page in self._own_pages(card)]
        else:
            pages = self._shared_pages(cards)
        seen: set[object] = set()
        for number, page in enumerate(pages):
            kinds = dict.fromkeys(str(item["kind"]) for item in page.contents)
            if new := [kind for kind in kinds if kind not in seen and "-back" not in kind]:
                pages[number] = page._replace(bookmark=self._parts(new))
                seen.update(new)
        return pages

    def _parts(self, kinds: Sequence[str]) -> str:
        return ", ".join(self._press.say(f"part.{kind}") for kind in dict.fromkeys(kinds))

    def _own_pages(self, card: Card) -> list[Page]:
        setup = self._setup
        if setup.backs == "fold":
            raise OptionError(error("fold-on-own-page"))
        pages = [own_page(card, setup.card, setup.bleed)]
        if setup.backs != "none":
            turn = 0 if turns_sideways(setup.card, setup.backs) else 180
            pages.append(own_page(self._faces.back(card.kind), setup.card, setup.bleed, turn))
        return pages

    def _shared_pages(self, cards: Sequence[Card]) -> list[Page]:
        setup = self._setup
        layout = best_layout(setup)
        if layout is None:
            raise _too_large(setup)
        sheets = impose([card.kind for card in cards], layout)
        pages, first = [], 0
        for number, places in enumerate(sheets, 1):
            here = list(zip(cards[first : first + len(places)], places, strict=True))
            first += len(places)
            items: list[Item] = [place.front.place(card.items) for card, place in here]
            contents: list[Mapping[str, object]] = [c.on_page(place.front) for c, place in here]
            strip = self._caption_slot(places)
            items.append(self._cut_guides(places, layout, strip))
            if strip:
                kinds = self._parts([card.kind for card, _ in here])
                items.append(self._caption(strip, kinds, f"{number}/{len(sheets)}"))
            if setup.backs not in ("none", "fold"):
                pages.append(Page(*setup.paper, items, None, contents))
                items, contents = [], []
            if setup.backs != "none":
                items += [self._placed_back(card, place) for card, place in here]
                contents += [
                    self._faces.back(card.kind).on_page(place.back) for card, place in here
                ]
            if setup.backs == "fold":
                items.append(self._fold_line(layout, strip))
            pages.append(Page(*setup.paper, items, None, contents))
        return pages

    def _placed_back(self, card: Card, place: Place) -> Item:
        box = place.back.box
        lost = max(
            box.width - place.art.within(box).width, box.height - place.art.within(box).height
        )
        if lost > 0.005:
            self._press.warn(warning("offset-in-margin"))
        return Group([place.back.place(self._faces.back(card.kind).items)], clip=place.art)

    def _cut_guides(self, places: Sequence[Place], layout: Layout, strip: Slot | None) -> Item:
        boxes = tuple(place.front.box for place in places)
        if boxes not in self._guides:
            limit = self._setup.printable
            if self._setup.backs == "fold":
                limit = limit.split(*((2, 1) if layout.sideways else (1, 2)))[0]
            limit = _short_of(strip, limit)
            self._guides[boxes] = Group([cut_guides(self._press, boxes, limit)])
        return self._guides[boxes]

    def _caption_slot(self, places: Sequence[Place]) -> Slot | None:
        setup = self._setup
        boxes = [place.front.box for place in places]
        if setup.backs == "fold":
            boxes += [place.art.inset(1) for place in places]
        used = box_round(boxes)
        # A short row gets the caption of a full one.
        across = min(used.x, setup.paper[0] - used.right)
        used = used._replace(x=across, width=setup.paper[0] - 2 * across)
        return caption_slot(used, setup.printable)

    def _caption(self, strip: Slot, kinds: str, count: str) -> Item:
        title = deck_title(self._press, self._faces.deck)
        if self._setup.backs == "fold":
            count = f"{count} · {self._press.say('page.fold')}"
        texts = [f"{title} · {kinds} · {count}", f"{kinds} · {count}", count]
        return caption(self._press, strip, texts, in_inches(self._options.paper))

    def _fold_line(self, layout: Layout, strip: Slot | None) -> Item:
        page = _short_of(strip, self._setup.printable.inset(0.2))
        x, y = self._setup.printable.centre
        ends = (
            ((x, page.y), (x, page.bottom)) if layout.sideways else ((page.x, y), (page.right, y))
        )
        return paths.line(*ends, self._press.ink.dark, 0.25, (2, 1.2))


def _short_of(strip: Slot | None, box: Box) -> Box:
    """The part of `box` that is clear of the caption."""
    if strip is None:
        return box
    if strip.turn:
        return box._replace(width=min(box.width, strip.box.x - 0.5 - box.x))
    return box._replace(height=min(box.height, strip.box.y - 0.5 - box.y))


def _too_large(setup: Setup) -> OptionError:
    area = max((area for area, _ in card_areas(setup)), key=lambda area: min(area[2:]))
    card = "{:g} × {:g}".format(*setup.card)
    if min(area[2:]) < 30:
        return OptionError(error("no-room-for-cards", card=card))
    largest = f"{int(area.width)} × {int(area.height)}"
    by_size = sorted(PAPERS, key=lambda name: PAPERS[name][0] * PAPERS[name][1])
    for paper in by_size:
        if best_layout(setup._replace(paper=PAPERS[paper])):
            return OptionError(error("card-needs-paper", card=card, largest=largest, paper=paper))
    return OptionError(error("card-too-large", card=card, largest=largest))
