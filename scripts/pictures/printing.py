"""The pictures of the README and the printing guide."""

from pathlib import Path

from pictures._table import GROUND, in_rows, lay, photographs, save
from PIL import Image, ImageChops

from sc_print import load_deck
from sc_print.drawing.press import Press
from sc_print.jobs.build import JOB
from sc_print.jobs.job import Request
from sc_print.options.exporting import CalibrateOptions
from sc_print.options.printing import CARDS, BuildOptions
from sc_print.page import paths
from sc_print.page.model import Box, Page, box_round
from sc_print.prints.calibration import calibration_pages
from sc_print.prints.kit.cards.card import own_page
from sc_print.prints.kit.cards.faces import Faces

SQUARE = CARDS["square"]


def pages(part: str, **options: object) -> list[Page]:
    settings = BuildOptions(only=part, paper="a4", **options)
    (document,) = JOB.make(Request(settings, load_deck("classic"))).documents.values()
    return list(document.pages)


def faces(ink: str = "colour") -> Faces:
    return Faces(Press(BuildOptions(ink=ink)), load_deck("classic"), SQUARE, 0)


def hero() -> Image.Image:
    """The cut-out game on a table, at 5 pixels to a millimetre."""
    deck = faces()
    table = Image.new("RGB", (2900, 1400), GROUND)
    rules, sheets = photographs([pages("rules")[0], pages("sheets")[0]], 127)
    lay(table, rules.resize((882, 1247), Image.Resampling.LANCZOS), 520, 700, 2)
    lay(table, sheets.crop((25, 70, 1025, 738)), 1530, 410, -1.5)
    by_size = {len(card.drawn[0].shape): card for card in deck.pieces[:-2]}
    laid = [
        (deck.back("piece"), 2290, 255, 3),
        (deck.back("starter"), 2670, 260, -4),
        (by_size[5], 2285, 630, -2),
        (deck.starters[-1], 2665, 640, 2),
        (by_size[3], 1200, 1020, 6),
        (by_size[4], 1530, 1075, 1),
        (by_size[6], 1870, 1040, -4),
        (by_size[7], 2240, 1080, 3),
        (deck.reference[0], 2650, 1070, -3),
    ]
    cards = photographs([own_page(card, SQUARE, 0) for card, *_ in laid], 127)
    for card, (_, *place) in zip(cards, laid, strict=True):
        lay(table, card, *place)
    return table.resize((1450, 700), Image.Resampling.LANCZOS)


def inks() -> Image.Image:
    decks = [faces(ink) for ink in ("colour", "grey", "outline")]
    cards = [deck.pieces[-8] for deck in decks] + [deck.back("piece") for deck in decks]
    mixed = [cards[place] for place in (0, 3, 1, 4, 2, 5)]
    return in_rows(photographs([own_page(card, SQUARE, 0) for card in mixed], 70), 6)


def backs() -> Image.Image:
    front, long_edge = pages("pieces", backs="long-edge")[-2:]
    others = [pages("pieces", backs=kind)[-1] for kind in ("short-edge", "fold")]
    return in_rows(photographs([front, long_edge, *others], 36), 4)


def cutting() -> Image.Image:
    """A page with its cuts drawn over it and numbered."""
    page, press = pages("pieces")[1], Press(BuildOptions())
    boxes = [Box(*item["box"]) for item in page.contents]
    block = box_round(boxes)
    down = [((x, 12), (x, 285)) for x in sorted({x for b in boxes for x in (b.x, b.right)})]
    across = [((4, y), (206, y)) for y in sorted({y for b in boxes for y in (b.y, b.bottom)})]
    red = press.ink.theme.bad
    type = press.type(30, "black", red)
    steps = [
        [paths.lines(down, red, 0.8), press.text("1", block.x + 5, 15, type)],
        [paths.lines(across, red, 0.8), press.text("2", block.x + 5, 15, type)],
    ]
    return in_rows(photographs([page._replace(items=[*page.items, *s]) for s in steps], 48), 2)


def calibration() -> Image.Image:
    """The back of the sheet against the light, from a printer that needs an offset of 1.5 -2."""
    options = CalibrateOptions(paper="a4")
    front, back = photographs(calibration_pages(Press(options), options), 101.6)
    through = ImageChops.offset(front.transpose(Image.Transpose.FLIP_LEFT_RIGHT), 6, -8)
    lit = ImageChops.multiply(back, through.point(lambda v: 150 + v * 105 // 255))
    return in_rows([side.crop((20, 190, 820, 1010)) for side in (front, lit)], 2)


def draw(folder: Path) -> None:
    for picture in (hero, inks, backs, cutting, calibration):
        save(picture(), folder / f"{picture.__name__}.png")
    save(in_rows(photographs(pages("kit"), 27), 5), folder / "kit.png")
