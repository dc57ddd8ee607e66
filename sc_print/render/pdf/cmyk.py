"""A PDF for a printing press: PDF/X-1a:2001, with its colours converted through an ICC profile."""

from io import BytesIO

from PIL import Image, ImageChops, ImageCms
from reportlab.lib.colors import CMYKColor
from reportlab.lib.rl_accel import fp_str
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from sc_print.page.colour import channels, lightness
from sc_print.page.image import Bitmap
from sc_print.render.pdf.settings import binary_streams

_NEUTRAL = 40
"""A colour whose channels, of 255, lie this close together passes for a grey."""
_BLACK, _DARK, _PALE = 0.25, 0.33, 0.8
"""Lightnesses of such a grey: an area below the first is black, as is text or a line below the
second, which a screen of dots would fray. Above the third it is a tint to keep."""
_CLEAR = (255, 0, 0, 255)
"""Marks the pixels that are left out. No profile mixes full cyan and black with nothing else."""


class Separation:
    """Turns sRGB into the four inks of one ICC profile."""

    def __init__(self, profile: bytes) -> None:
        self._profile = ImageCms.ImageCmsProfile(BytesIO(profile))
        self._content = profile
        self._transform = ImageCms.buildTransform(
            ImageCms.createProfile("sRGB"),
            self._profile,
            "RGB",
            "CMYK",
            ImageCms.Intent.RELATIVE_COLORIMETRIC,
            flags=ImageCms.Flags.BLACKPOINTCOMPENSATION,
        )

    def colour(self, colour: str, is_fine: bool) -> str:
        """Return the operator that fills with a colour.

        Text and lines, which are fine, would blur if four plates had to meet. So they take black
        ink alone if they are nearly grey, and so does any area that is nearly black.
        """
        rgb, light = channels(colour), lightness(colour)
        spread = max(rgb) - min(rgb)
        if not spread or (spread <= _NEUTRAL and light < (_PALE if is_fine else _BLACK)):
            inks = CMYKColor(black=1 if light < (_DARK if is_fine else _BLACK) else 1 - light)
        else:
            pixel = self._convert(Image.frombytes("RGB", (1, 1), rgb))
            inks = CMYKColor(*(ink / 255 for ink in pixel.tobytes()))
        return f"{fp_str([round(ink, 3) for ink in inks.cmyk()])} k"

    def draw_bitmap(self, canvas: Canvas, bitmap: Bitmap) -> None:
        """Draw a bitmap on the unit square. A pixel is opaque, or else left out."""
        with Image.open(BytesIO(bitmap.file)) as opened:
            pixels = opened.convert(bitmap.mode)
        if bitmap.mode == "L":
            none = Image.new("L", pixels.size)
            pixels = Image.merge("CMYK", (none, none, none, ImageChops.invert(pixels)))
        else:
            pixels = self._convert(pixels)
        source: object = pixels
        mask = None
        if bitmap.opacity:
            opacity = Image.frombytes("L", pixels.size, bitmap.opacity)
            pixels.paste(_CLEAR, mask=opacity.point(lambda value: 255 * (value < 128)))
            mask = [bound for ink in _CLEAR for bound in (ink, ink)]
        elif bitmap.format == "jpeg":
            pixels.save(source := BytesIO(), "JPEG", quality=92, icc_profile=None)
        with binary_streams():
            canvas.drawImage(ImageReader(source), 0, 0, 1, 1, mask=mask)

    def declare(self, canvas: Canvas) -> None:
        """Say in the file that it is PDF/X-1a, and embed the profile as its output intent."""
        document = canvas._doc
        name = pdfdoc.PDFString(ImageCms.getProfileDescription(self._profile).strip() or "Custom")
        profile = pdfdoc.PDFStream(
            pdfdoc.PDFDictionary({"N": 4}), self._content, [pdfdoc.PDFZCompress]
        )
        intent = {
            "Type": "/OutputIntent",
            "S": "/GTS_PDFX",
            "OutputConditionIdentifier": pdfdoc.PDFString("Custom"),
            "OutputCondition": name,
            "Info": name,
            "DestOutputProfile": document.Reference(profile),
        }
        intents = pdfdoc.PDFArray([pdfdoc.PDFDictionary(intent)])
        document.Catalog.__Defaults__ = document.Catalog.__Defaults__ | {"OutputIntents": intents}
        document.info = _PdfXInfo()

    def _convert(self, pixels: Image.Image) -> Image.Image:
        return self._transform.apply(pixels)


class _PdfXInfo(pdfdoc.PDFInfo):  # type: ignore[misc]
    """ReportLab's information about a document, with the two entries that it has no setter for."""

    def format(self, document: pdfdoc.PDFDocument) -> bytes:
        entries = b"/GTS_PDFXVersion (PDF/X-1:2001) /GTS_PDFXConformance (PDF/X-1a:2001)"
        return bytes(super().format(document).replace(b"<<", b"<< " + entries, 1))
