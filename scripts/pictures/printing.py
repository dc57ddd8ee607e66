"""The pictures of the README and the printing guide."""

from pathlib import Path

from pictures._standing_box import cropped, stand
from pictures._table import GROUND, in_rows, lay, photographs, save
from PIL import Image, ImageChops

from sc_print import load_deck
from sc_print.drawing.press import Press
from sc_print.drawing.themed import deck_press
from sc_print.jobs.build import JOB
from sc_print.jobs.job import Request
from sc_print.options.printing import CARDS, BuildOptions, CalibrateOptions
from sc_print.page import paths
from sc_print.page.model import Box, Page, box_round
from sc_print.prints.calibration import calibration_pages
from sc_print.prints.kit.cards.card import own_page
from sc_print.prints.kit.cards.faces import Faces

SQUARE, POKER = CARDS["square"], CARDS["poker"]


def pages(part: str, **options: object) -> list[Page]:
    settings = BuildOptions(only=part, paper="a4", **options)
    (document,) = JOB.make(Request(settings, load_deck("classic"))).documents.values()
    return list(document.pages)


def faces(
    ink: str = "colour", theme: str | None = None, size: tuple[float, float] = SQUARE
) -> Faces:
    deck = load_deck("classic")
    return Faces(deck_press(BuildOptions(ink=ink, theme=theme), deck), deck, size, 0)


def cut_out(page: Page, dpi: float) -> Image.Image:
    """The first thing on a page that is cut out, upright."""
    item = page.contents[0]
    assert isinstance(item["box"], list) and isinstance(item["turn"], int)
    (photograph,) = photographs([page], dpi)
    return cropped(photograph, Box(*item["box"]), dpi).rotate(item["turn"], expand=True)


def hero() -> Image.Image:
    """The boxed game on a table, with two other themes beside it."""
    table = Image.new("RGB", (2900, 1400), GROUND)
    leaflet = cut_out(pages("leaflet")[0], 150)
    width, height = leaflet.width // 4, leaflet.height // 2
    spread = leaflet.crop((2 * width, 0, 4 * width, height)).rotate(180)
    lay(table, spread.crop((2, 2, spread.width - 2, spread.height - 2)), 1480, 340, -3)
    lay(table, cut_out(pages("pad")[0], 150), 1490, 1020, 2.5)
    stand(table, pages("box")[0], 270, 170, 190)
    fans = {
        "classic": (((240, 1150, 7), (530, 1125, 0), (830, 1150, -7)), 118),
        "halloween": (((2530, 400, 5), (2710, 430, -8)), 96),
        "pastel": (((2530, 1070, 5), (2710, 1100, -8)), 96),
    }
    for theme, (places, dpi) in fans.items():
        deck = faces(theme=theme, size=POKER)
        by_size = {len(card.drawn[0].shape): card for card in deck.printed("piece")[:-2]}
        cards = [
            deck.back("piece"),
            by_size[5 if theme == "pastel" else 6],
            by_size[7],
        ]
        if theme != "classic":
            stand(table, pages("box", theme=theme)[0], 1960, places[0][1] - 210, 122)
        shown = photographs([own_page(card, POKER, 0) for card in cards[: len(places)]], dpi)
        for card, (x, y, angle) in zip(shown, places, strict=True):
            lay(table, card, x, y, angle)
    return table.resize((1450, 700), Image.Resampling.LANCZOS)


def boxed() -> Image.Image:
    """The three pages that `--boxed` adds."""
    return in_rows(photographs([pages(part)[0] for part in ("box", "leaflet", "pad")], 54), 3)


def inks() -> Image.Image:
    decks = [faces(ink) for ink in ("colour", "grey", "outline")]
    cards = [deck.printed("piece")[-8] for deck in decks] + [deck.back("piece") for deck in decks]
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
    for picture in (hero, boxed, inks, backs, cutting, calibration):
        save(picture(), folder / f"{picture.__name__}.png")
    save(in_rows(photographs(pages("kit"), 27), 5), folder / "kit.png")
