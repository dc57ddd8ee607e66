"""The options that say how cards look, and which of them to print."""

from sc_print.options import Option, Options, values
from sc_print.options.files import GivenFile
from sc_print.options.values import BadValue, Kind


def _theme(value: object) -> GivenFile:
    if not str(value).strip():
        raise BadValue("value.theme")
    return values.GIVEN_FILE.read(value)


def _cards(value: object) -> tuple[str, ...]:
    given = value if isinstance(value, list | tuple | range) else str(value).split(",")
    words = tuple(filter(None, (str(word).strip() for word in given)))
    if not words:
        raise BadValue("value.cards")
    return words


class FaceOptions(Options):
    """For every job that draws the faces of cards."""

    theme = Option(
        values.optional(Kind(_theme, "file", "NAME|FILE")),
        None,
        "The look: a bundled theme, such as light, halloween or pastel; a theme file; or a photo"
        " for the backs and the box. Default: the deck's own, or classic.",
    )
    cards = Option(
        values.optional(Kind(_cards, "text", "LIST")),
        None,
        "Only these cards, just as they are in the whole deck: names, numbers and ranges, such as"
        " Boot,7,10-12.",
    )
    square = Option(
        values.optional(values.length(1, 100, "11, 9.5mm, 0.4in")),
        None,
        "The side of a piece's square. Default: as large as the biggest piece allows.",
    )
