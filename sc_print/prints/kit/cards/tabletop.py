"""A deck for Tabletop Simulator: sheets of cards, and the saved object that cuts them up."""

from math import ceil, isqrt

from sc_print.drawing.names import deck_title
from sc_print.page.model import Box, Group, Page
from sc_print.prints.kit.cards.card import Card, own_page
from sc_print.prints.kit.cards.faces import Faces

SAVED_OBJECT = "tabletop-simulator.json"

_COLUMNS, _ROWS = 10, 7
_PIXELS = 4096
_FEWEST = 2
"""The smallest number of columns, and of rows, that a sheet may have."""

Json = dict[str, object]


class Tabletop:
    """Lays a deck out as sheets of cards, for pictures that will lie in the folder `address`.

    `pictures` has each one's name, page and size in pixels, and `saved_object` the JSON.
    """

    def __init__(self, faces: Faces, dpi: int, address: str) -> None:
        self._faces, self._address = faces, address.rstrip("/")
        per_mm = min(dpi / 25.4, _PIXELS / _FEWEST / max(faces.size))
        self._pixels = round(faces.size[0] * per_mm), round(faces.size[1] * per_mm)
        self._sheets = 0
        self.pictures: list[tuple[str, Page, tuple[int, int]]] = []
        kinds = enumerate(faces.by_kind().items())
        self.saved_object: Json = {
            "SaveName": _without_markup(deck_title(faces.press, faces.deck)),
            "ObjectStates": [self._pile(kind, cards, 3.5 * (n - 1)) for n, (kind, cards) in kinds],
        }

    def _pile(self, kind: str, cards: list[Card], x: float) -> Json:
        faces = self._faces
        back = f"tts-{kind}-back"
        self.pictures.append((back, own_page(faces.back(kind), faces.size, 0), self._pixels))
        different = list({card.original: card for card in cards}.values())
        most = min(_COLUMNS, _PIXELS // self._pixels[0]), min(_ROWS, _PIXELS // self._pixels[1])
        sheets: dict[str, Json] = {}
        ids: dict[int, int] = {}
        for first in range(0, len(different), most[0] * most[1]):
            some = different[first : first + most[0] * most[1]]
            self._sheets += 1
            name = f"tts-{kind}-sheet-{len(sheets) + 1}"
            sheets[str(self._sheets)] = self._sheet(name, back, some, most)
            ids |= {card.original: 100 * self._sheets + slot for slot, card in enumerate(some)}
        # Reference cards lie face up, the others face down.
        place = _transform(x, 0 if kind == "reference" else 180)
        contained: list[Json] = [
            {
                "Name": "Card",
                "Transform": place,
                "Nickname": _without_markup(card.name or ""),
                "CardID": ids[card.original],
                "CustomDeck": {(sheet := str(ids[card.original] // 100)): sheets[sheet]},
            }
            for card in cards
        ]
        if len(cards) == 1:
            return contained[0]
        return {
            "Name": "DeckCustom",
            "Transform": place,
            "Nickname": faces.press.say(f"part.{kind}"),
            "ColorDiffuse": {"r": 1.0, "g": 1.0, "b": 1.0},
            "DeckIDs": [ids[card.original] for card in cards],
            "CustomDeck": sheets,
            "ContainedObjects": contained,
        }

    def _sheet(self, name: str, back: str, cards: list[Card], most: tuple[int, int]) -> Json:
        columns = max(_FEWEST, min(most[0], isqrt(len(cards) - 1) + 1), ceil(len(cards) / most[1]))
        rows = max(_FEWEST, ceil(len(cards) / columns))
        width, height = self._faces.size
        whole = Box(0, 0, columns * width, rows * height)
        slots = zip(cards, whole.split(columns, rows), strict=False)
        cut = Box(0, 0, width, height)
        placed = [Group(card.items, box.x, box.y, clip=cut) for card, box in slots]
        page = Page(whole.width, whole.height, placed)
        self.pictures.append((name, page, (columns * self._pixels[0], rows * self._pixels[1])))
        return {
            "FaceURL": f"{self._address}/{name}.png",
            "BackURL": f"{self._address}/{back}.png",
            "NumWidth": columns,
            "NumHeight": rows,
            "BackIsHidden": True,
            "UniqueBack": False,
        }


def _transform(x: float, roll: float) -> Json:
    place = {"posX": x, "posY": 1.0, "posZ": 0.0, "rotX": 0.0, "rotY": 180.0, "rotZ": roll}
    return {**place, "scaleX": 1.0, "scaleY": 1.0, "scaleZ": 1.0}


def _without_markup(name: str) -> str:
    """Replace square brackets, which Tabletop Simulator reads as formatting."""
    return name.replace("[", "(").replace("]", ")")
