"""Why a picture is refused."""

from sc_print.locale import Phrase

MOST_BYTES = 20_000_000
MOST_PIXELS = 50_000_000
_LONGEST_SIDE = 65_000
"""In pixels. PDF readers give up a little above this."""


class PictureError(ValueError):
    """A picture cannot be printed. `problem` gives the cause and the remedy."""

    def __init__(self, cause: str, /, **values: object) -> None:
        super().__init__(cause)
        self.problem = Phrase(f"picture-problem.{cause}", **values)


def check_size(columns: int, rows: int) -> None:
    """Refuse a picture with no pixels or too many."""
    if not columns or not rows:
        raise PictureError("damaged")
    if columns * rows > MOST_PIXELS:
        most = MOST_PIXELS // 1_000_000
        raise PictureError("too-many-pixels", width=columns, height=rows, most=most)
    if max(columns, rows) > _LONGEST_SIDE:
        raise PictureError("too-long", most=_LONGEST_SIDE)
