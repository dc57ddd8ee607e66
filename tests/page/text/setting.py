"""Setting a few lines on a page of their own."""

from sc_print.drawing.press import Press
from sc_print.options.look import LookOptions
from sc_print.page.model import Document, Page, fonts_in
from sc_print.render.pdf import render_pdf
from tests.support.pdf import Raster


class Sample:
    """Lines of text, 20 mm apart, each starting 10 mm from the left."""

    def __init__(self, *lines, weight="regular", size=24, theme=None, **options):
        self.press = press = Press(LookOptions(**options), theme)
        type = press.type(size, weight, "#000000")
        items = [press.text(line, 10, 20 * number, type) for number, line in enumerate(lines, 1)]
        self.page = Page(200, 20 * len(lines) + 10, items)
        self.document = Document("Sample", "en", [self.page])
        self.pdf = render_pdf(self.document)
        self.fonts = fonts_in([self.document])
        self.codes = [message.code for message in press.warnings.messages()]

    def ink_height(self):
        """In thousandths of a type size of 24 points, to the nearest fifty."""
        _, top, _, bottom = Raster(self.pdf, per_mm=10).inked()
        return 50 * round((bottom - top) / (24 * 25.4 / 72) * 20)
