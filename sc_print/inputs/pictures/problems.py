"""Why a picture is refused."""

from sc_print.locale import Phrase

MOST_BYTES = 20_000_000
MOST_PIXELS = 50_000_000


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
