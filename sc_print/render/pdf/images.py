"""Pictures on a ReportLab canvas."""

from io import BytesIO
from typing import NamedTuple

from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from sc_print.page.image import Bitmap, Size
from sc_print.page.model import Picture
from sc_print.render.pdf.settings import binary_streams


class Need(NamedTuple):
    """What serves all the places of one image in a file: the largest width in mm, and crop."""

    width: float = 0
    crop: Size = (0, 0)

    def including(self, picture: Picture) -> "Need":
        """Give what also serves this place."""
        columns, rows = picture.crop or (picture.image.width, picture.image.height)
        crop = max(self.crop[0], columns), max(self.crop[1], rows)
        return Need(max(self.width, picture.box.width), crop)


def draw_bitmap(canvas: Canvas, bitmap: Bitmap) -> None:
    """Draw a bitmap on the unit square, with its first row at the top and y going upwards."""
    with binary_streams():
        canvas.drawImage(_Reader(bitmap), 0, 0, 1, 1, mask="auto" if bitmap.opacity else None)


class _Reader(ImageReader):  # type: ignore[misc]
    """Hands ReportLab a finished bitmap. Its own reader would decode it again, and needs Pillow."""

    def __init__(self, bitmap: Bitmap) -> None:
        self._bitmap, self.mode, self._dataA = bitmap, bitmap.mode, None
        if bitmap.opacity:
            self._dataA = _Reader(bitmap._replace(mode="L", samples=bitmap.opacity, opacity=b""))

    def getSize(self) -> tuple[int, int]:
        return self._bitmap.size

    def getRGBData(self) -> bytes:
        """Give the samples. Of a JPEG, ReportLab only hashes what this gives."""
        return self._bitmap.samples or self._bitmap.file

    def jpeg_fh(self) -> BytesIO | None:
        return None if self._bitmap.samples else BytesIO(self._bitmap.file)
