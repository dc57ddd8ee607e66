"""Card backs: a pattern or a picture, with a plate that names the deck and the kind of card."""

from sc_print.deck.model import Deck
from sc_print.drawing.contrast import readable
from sc_print.drawing.figures import figure
from sc_print.drawing.logo import logo
from sc_print.drawing.names import deck_title, where_in
from sc_print.drawing.pictures import can_cover, place_picture, snapshot
from sc_print.drawing.press import Press
from sc_print.drawing.theme import Back, ThemePicture
from sc_print.page import paths
from sc_print.page.colour import WHITE, mix
from sc_print.page.model import Box, Group, Item, box_round
from sc_print.page.text.typesetter import Fitted
from sc_print.prints.kit.cards.card import SAFE, Card, card_unit, is_tall
from sc_print.prints.kit.cards.corners import Sign
from sc_print.prints.kit.cards.pattern import pattern

_HEADINGS = {"starter": "card.start", "reference": "card.reference"}


def card_back(press: Press, deck: Deck, size: tuple[float, float], kind: str, reach: float) -> Card:
    """Draw the back of one kind of card. It runs `reach` mm past the cut."""
    back = press.ink.theme.backs[kind]
    card = Box(0, 0, *size)
    covered = card.inset(-reach - 0.2)
    plate = _plate(press, deck, card, kind, back)
    if back.picture and press.ink.filled and not can_cover(back.picture, card):
        plate = _with_whole_picture(press, back, back.picture, card, plate)
        ground = pattern(press.ink, back, size, covered, plate.box)
    elif back.picture and press.ink.filled:
        ground = [place_picture(press, back.picture, covered, cover=True)]
    else:
        ground = pattern(press.ink, back, size, covered, plate.box)
    return Card(f"{kind}-back", (*ground, *plate.items))


def _with_whole_picture(
    press: Press, back: Back, picture: ThemePicture, card: Box, plate: Sign
) -> Sign:
    """Draw the whole picture with the plate under it, together in the middle of the card."""
    border = 1.2 * card_unit((card.width, card.height))
    safe = card.inset(SAFE + 0.2)
    room = safe._replace(height=max(4 * border, plate.box.y - safe.y))
    items, box = snapshot(press, picture, room, border, press.ink.line(back.edge or back.ground))
    up = room.bottom - box.bottom
    return Sign([*items, Group(plate.items, 0, -up)], box_round([box, plate.box.moved(0, -up)]))


def _plate(press: Press, deck: Deck, card: Box, kind: str, back: Back) -> Sign:
    """Draw the plate: a logo or target, the kind of card (but not "piece"), and the deck's name.

    Over a picture the plate is small and stands at the foot, to leave the picture in view.
    """
    ink, unit = press.ink, card_unit((card.width, card.height))
    fill = ink.fill(back.plate) if back.plate else mix(WHITE, ink.fill(back.tiles[0]), 0.04)
    edge = ink.line(back.edge or back.ground) if ink.filled else ink.dark
    colour = readable(ink.line(back.text) if back.text and ink.filled else ink.dark, fill)
    pad = (1.5 if back.picture else 3) * unit
    most = card.inset(SAFE + pad + 1)
    lines = _words(press, deck, most, kind, colour, unit * (0.6 if back.picture else 1))
    widths, heights = zip(*map(press.size_of, lines), strict=True)
    own_emblem = kind == "piece" and (ink.theme.logo or ink.theme.art.emblem)
    icon = ((19 if is_tall(card) else 15) if own_emblem else 11) * unit
    if kind == "reference" or back.picture or sum(heights) + icon >= most.height:
        icon = 0
    width, height = max(*widths, icon, 16 * unit), icon + sum(heights)
    top = most.bottom - height if back.picture else (card.height - height) / 2
    words = Box((card.width - width) / 2, top, width, height)
    box = words.inset(-pad - 0.2, -pad)
    items: list[Item]
    if ink.theme.art.plate and not back.picture:
        items = ink.theme.art.plate(ink, words, card.inset(SAFE + 0.5), fill, edge)
    else:
        line = (0.35 if back.outlined or back.picture else 0.8) * unit
        items = [paths.rectangle(box, fill, edge, line, pad)]
    x = card.centre[0]
    if icon and kind == "starter":
        items += figure(ink, "signs/target", (x, words.y + 0.44 * icon), 0.36 * icon, main=colour)
    elif icon:
        items.append(logo(ink, x - 0.42 * icon, words.y + 0.04 * icon, 0.84 * icon))
    y = words.y + icon
    for fitted, tall in zip(lines, heights, strict=True):
        items += press.set(fitted, Box(words.x, y, width, tall), "centre")
        y += tall
    return Sign(items, box.inset(-1))


def _words(
    press: Press, deck: Deck, most: Box, kind: str, colour: str, scale: float
) -> list[Fitted]:
    """The plate's words, from top to bottom."""
    title = deck_title(press, deck)
    over_picture = press.ink.theme.backs[kind].picture
    width = most.width if over_picture else min(most.width, (31 if len(title) < 24 else 46) * scale)
    if kind not in _HEADINGS:
        type = press.type(19 * scale, "title", colour)
        return [press.fit(title, width, most.height * 0.45, type, where_in(deck))]
    large = press.type((19 if kind == "starter" else 14) * scale, "title", colour)
    small = press.type(8.5 * scale, "semibold", colour)
    heading_width = most.width if over_picture else min(most.width, 36 * scale)
    return [
        press.fit(press.say(_HEADINGS[kind]), heading_width, 12 * scale, large),
        press.fit(title, width, most.height * 0.45, small, where_in(deck)),
    ]
