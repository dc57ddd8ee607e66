"""Pages of cards: fronts with their guides, and backs behind or beside them."""

from collections.abc import Sequence
from functools import cached_property
from itertools import islice, pairwise

from sc_print.drawing.contrast import readable
from sc_print.drawing.names import deck_title
from sc_print.messages import OptionError, error, warning
from sc_print.options.command_line import quote
from sc_print.options.precut import PrecutSheet
from sc_print.options.printing import BuildOptions
from sc_print.page import paths
from sc_print.page.layout import imposition
from sc_print.page.layout.imposition import BACK_BLEED, Layout, Place, Setup, Slot, best_layout
from sc_print.page.model import Box, Group, Item, Page, box_round
from sc_print.prints.kit import margins
from sc_print.prints.kit.cards.card import Card, own_page
from sc_print.prints.kit.cards.faces import Faces
from sc_print.prints.kit.cards.reprints import reprint_command


class CardPages:
    """Lays one deck's cards on paper as the options of `build` ask."""

    def __init__(self, faces: Faces, options: BuildOptions) -> None:
        self._faces, self._press, self._options = faces, faces.press, options
        self._setup = Setup(
            (options.paper.width, options.paper.height),
            faces.size,
            options.margin,
            faces.bleed,
            options.gap,
            options.backs,
            options.back_offset,
            coloured_fronts=bool(faces.ground.items),
        )
        self._guides: dict[tuple[Box, ...], tuple[list[Slot], Item]] = {}

    def pages(self, cards: Sequence[Card]) -> list[Page]:
        """Lay these cards out on pages. A page on which a kind begins has a bookmark."""
        if not cards:
            return []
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
            turn = 0 if imposition.turns_sideways(setup.card, setup.backs) else 180
            pages.append(own_page(self._faces.back(card.kind), setup.card, setup.bleed, turn))
        return pages

    def _shared_pages(self, cards: Sequence[Card]) -> list[Page]:
        setup, kinds, sideways = self._setup, [card.kind for card in cards], False
        if precut := self._options.precut_sheet:
            sheets = imposition.impose_on_grid(kinds, setup, self._cells(precut), precut.columns)
        elif layout := best_layout(setup):
            sheets, sideways = imposition.impose(kinds, layout), layout.sideways
        else:
            raise _too_large(setup, self._options)
        pages, waiting = [], iter(cards)
        for number, places in enumerate(sheets, 1):
            here = list(islice(waiting, len(places)))
            pages += self._sheet(here, places, sideways, f"{number}/{len(sheets)}")
        return pages

    def _cells(self, precut: PrecutSheet) -> list[Box]:
        """Return the cards of a perforated sheet, row by row."""
        (x, y), (across, down) = precut.origin, precut.pitch
        cells = [
            Box(x + column * across, y + row * down, precut.card.width, precut.card.height)
            for row in range(precut.rows)
            for column in range(precut.columns)
        ]
        if _sticks_out(box_round(cells), self._setup.printable):
            self._press.warnings.add(warning("precut-in-margin"))
        return cells

    def _sheet(
        self, cards: Sequence[Card], places: Sequence[Place], sideways: bool, number: str
    ) -> list[Page]:
        """Make the one or two printed sides of a sheet. One to fold may fold `sideways`."""
        setup, here = self._setup, list(zip(cards, places, strict=True))
        captions, guides = self._captions_and_guides(places, sideways)
        fronts = [self._placed_front(card, place) for card, place in here]
        if not self._options.precut_sheet:
            fronts += [guides, *self._waste_strips(here)]
        fronts += self._captions(captions, cards, number)
        front = Page(*setup.paper, fronts, None, [card.on_page(p.front) for card, p in here])
        if setup.backs == "none":
            return [front]
        backs = [self._placed_back(card, place) for card, place in here]
        contents = [self._faces.back(card.kind).on_page(place.back) for card, place in here]
        if setup.backs == "fold":
            items = [*fronts, *backs, self._fold_line(sideways, captions)]
            return [Page(*setup.paper, items, None, [*front.contents, *contents])]
        return [front, Page(*setup.paper, backs, None, contents)]

    def _placed_front(self, card: Card, place: Place) -> Item:
        front = place.front.place(card.items)
        return Group([front], clip=place.front_art) if self._setup.coloured_fronts else front

    def _placed_back(self, card: Card, place: Place) -> Item:
        if any(self._setup.offset) and _sticks_out(place.back.box, place.art):
            self._press.warnings.add(warning("offset-in-margin"))
        return Group([place.back.place(self._faces.back(card.kind).items)], clip=place.art)

    def _captions_and_guides(
        self, places: Sequence[Place], sideways: bool
    ) -> tuple[list[Slot], Item]:
        """Return the slots for up to two captions, and the cut guides. Full pages share them."""
        setup, boxes = self._setup, tuple(place.front.box for place in places)
        if boxes not in self._guides:
            bleed = max(0, setup.bleed - BACK_BLEED) if setup.coloured_fronts else 0
            taken = [box.inset(-bleed) for box in boxes]
            if setup.backs == "fold":
                taken += [place.art.inset(1) for place in places]
            if precut := self._options.precut_sheet:
                taken = self._cells(precut)
            used = box_round(taken)
            # A short row gets the captions of a full one.
            across = min(used.x, setup.paper[0] - used.right)
            used = used._replace(x=across, width=setup.paper[0] - 2 * across)
            captions = margins.caption_slots(used, setup.printable)[:2]
            if not captions and not setup.coloured_fronts:
                captions = margins.caption_slots(used, setup.printable, tight=True)[:2]
            limit = margins.clear_of(captions, setup.printable)
            if setup.backs == "fold":
                halves = (2, 1) if sideways else (1, 2)
                limit = limit.within(setup.printable.split(*halves)[0])
            shows = readable(self._press.ink.dark, self._faces.ground.colour)
            on_art = shows if setup.coloured_fronts else None
            guides = margins.cut_guides(self._press, boxes, limit, on_art)
            self._guides[boxes] = captions, Group(guides)
        return self._guides[boxes]

    def _waste_strips(self, here: Sequence[tuple[Card, Place]]) -> list[Item]:
        """Mark the strip between two kinds, where they stand further apart than other rows."""
        items: list[Item] = []
        usual = 2 * self._setup.bleed + self._setup.gap
        for (card, above), (next_card, below) in pairwise(here):
            if card.kind != next_card.kind:
                top, bottom = above.front.box.bottom, below.front.box.y
                if bottom - top > usual + 0.01:
                    block = box_round([place.front.box for _, place in here])
                    strip = block._replace(y=top, height=bottom - top)
                    items += margins.waste_strip(self._press, strip)
        return items

    def _captions(self, slots: Sequence[Slot], cards: Sequence[Card], number: str) -> list[Item]:
        """Set the page's caption with a ruler, and the command that prints its cards again."""
        press, items = self._press, []
        if slots:
            title, kinds = deck_title(press, self._faces.deck), self._parts([c.kind for c in cards])
            if self._setup.backs == "fold":
                number = f"{number} · {press.say('page.fold')}"
            texts = [f"{title} · {kinds} · {number}", f"{kinds} · {number}", number]
            items.append(margins.caption(press, slots[0], texts, self._options))
        if len(slots) > 1:
            chosen = self._faces.index.option_for(cards)
            command = f"{self._reprint_command} {quote(chosen)}"
            typed = press.say("page.reprint", command=command)
            field = press.say("studio.option.cards")
            in_studio = press.say("page.reprint-studio", field=field, cards=chosen)
            texts = [f"{typed}  ·  {in_studio}", typed, command]
            items.append(margins.small_print(press, slots[1], texts))
        return items

    @cached_property
    def _reprint_command(self) -> str:
        return reprint_command(self._faces.deck, self._faces.square, self._options)

    def _fold_line(self, sideways: bool, captions: Sequence[Slot]) -> Item:
        page = margins.clear_of(captions, self._setup.printable.inset(0.2))
        x, y = self._setup.printable.centre
        down, across = ((x, page.y), (x, page.bottom)), ((page.x, y), (page.right, y))
        ends = down if sideways else across
        return paths.line(*ends, self._press.ink.dark, 0.25, (2, 1.2))


def _sticks_out(box: Box, area: Box) -> bool:
    """Whether a part of `box` lies outside `area`."""
    kept = area.within(box)
    return max(box.width - kept.width, box.height - kept.height) > 0.005


def _too_large(setup: Setup, options: BuildOptions) -> OptionError:
    areas = (area for area, _ in imposition.card_areas(setup))
    area = max(areas, key=lambda area: min(area.width, area.height))
    card = "{:g} × {:g}".format(*setup.card)
    if min(area.width, area.height) < 30:
        return OptionError(error("no-room-for-cards", card=card))
    largest = f"{int(area.width)} × {int(area.height)}"

    def fits(printable: Box) -> Layout | None:
        return best_layout(setup._replace(paper=(printable.width, printable.height), margin=0))

    if paper := margins.smallest_paper(options, fits):
        return OptionError(error("card-needs-paper", card=card, largest=largest, paper=paper))
    return OptionError(error("card-too-large", card=card, largest=largest))
