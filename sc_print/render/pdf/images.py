"""Pictures on a ReportLab canvas."""

from io import BytesIO

from PIL import Image as Pillow
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from sc_print.page.image import Image
from sc_print.render.pdf.settings import binary_streams


def draw_image(canvas: Canvas, image: Image, grey: bool) -> None:
    """Draw an image on the unit square, with its first row at the top and y going upwards."""
    source: object = BytesIO(image.file)
    if grey:
        source = Pillow.open(BytesIO(image.file)).convert("LA" if image.opacity else "L")
    with binary_streams():
        canvas.drawImage(ImageReader(source), 0, 0, 1, 1, mask="auto")
