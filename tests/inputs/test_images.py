"""Pictures are read and printed, and the page is compared with the colours that were saved."""

import random
import re
import struct
import subprocess
import zlib
from base64 import b64decode
from io import BytesIO
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageCms, ImageOps, PngImagePlugin
from pypdf import PdfReader

from sc_print import limits
from sc_print.drawing.pictures import place_picture
from sc_print.drawing.press import Press
from sc_print.drawing.theme import ThemePicture
from sc_print.inputs.images import PictureError, read_picture
from sc_print.locale import catalogue
from sc_print.messages import NOWHERE
from sc_print.options.look import LookOptions
from sc_print.page.model import Box, Document, Page, Picture
from sc_print.page.paths import rectangle
from sc_print.render.pdf import render_pdf
from sc_print.render.png import render_pngs
from sc_print.render.svg import render_svg
from tests.support.installed import program
from tests.support.pdf import Raster
from tests.support.pictures import (
    AUTHOR,
    BLOCKS,
    COLOURS,
    camera_exif,
    grainy_photo,
    jpeg,
    middles,
    saved,
    tells_who_or_where,
)

GROUND = "#20c040"
RGB = BLOCKS.convert("RGB")
HEIC = Path(__file__).with_name("blocks.heic").read_bytes()
"""The blocks, saved by libheif with a camera's metadata and a quarter turn."""


def page_of(content, grey=False, width=None):
    """A page that the picture fills, with a pixel to a millimetre unless `width` is given."""
    image = read_picture(content)
    width = width or image.width
    box = Box(0, 0, width, width * image.height / image.width)
    return Page(box.width, box.height, [rectangle(box, GROUND), Picture(image, box, grey)])


def pdf_of(*pages):
    return render_pdf(Document("", "en", pages))


def printed(content, grey=False):
    return middles(Raster(pdf_of(page_of(content, grey)), per_mm=1).pixels)


def in_pdf(pdf):
    return [found.image for found in PdfReader(BytesIO(pdf)).pages[0].images]


def in_svg(svg):
    return b64decode(re.search(r"base64,([^\"]+)", svg)[1])


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "AVIF", "GIF", "TIFF", "BMP"])
def test_every_format_prints_in_its_colours(format):
    assert abs(printed(saved(RGB, format)) - middles(RGB)).max() < 12


def test_a_heic_photo_prints_upright():
    assert abs(printed(HEIC) - middles(RGB.rotate(-90, expand=True))).max() < 6


@pytest.mark.parametrize("format", ["PNG", "WEBP", "AVIF", "TIFF"])
def test_other_formats_are_turned_once(format):
    content = saved(RGB, format, exif=camera_exif(6))
    assert abs(printed(content) - middles(RGB.rotate(-90, expand=True))).max() < 12


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_jpeg_prints_upright(orientation):
    content = jpeg(orientation=orientation)
    upright = ImageOps.exif_transpose(Image.open(BytesIO(content)))
    assert abs(printed(content) - middles(upright)).max() < 3


@pytest.mark.parametrize("mode", ["1", "L", "LA", "P", "RGBA"])
def test_every_kind_of_png_prints_over_its_ground_in_colour_and_in_grey(mode):
    content = saved(BLOCKS.convert(mode, dither=Image.Dither.NONE), "PNG")
    rgba = middles(Image.open(BytesIO(content)).convert("RGBA"))
    colour, opacity = rgba[..., :3], rgba[..., 3:] / 255
    behind = np.array(list(bytes.fromhex(GROUND[1:]))) * (1 - opacity)
    assert abs(printed(content) - (colour * opacity + behind)).max() < 3
    grey = colour @ [[0.299], [0.587], [0.114]]
    assert abs(printed(content, grey=True) - (grey * opacity + behind)).max() < 3


def test_sixteen_bit_grey_cmyk_and_a_clear_colour_print():
    grey = np.asarray(RGB.convert("L"))
    deep = saved(Image.fromarray(grey.astype(np.uint16) * 257), "PNG")
    assert abs(printed(deep) - middles(grey)[..., None]).max() < 2
    assert abs(printed(jpeg("CMYK")) - middles(RGB)).max() < 4
    keyed = saved(RGB, "PNG", transparency=tuple(map(int, COLOURS[0, 0, :3])))
    assert bytes(np.uint8(printed(keyed)[0, 0])).hex() == GROUND[1:]


def test_colours_follow_the_profile_unless_it_is_damaged():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = re.sub(b"[rb]XYZ", lambda tag: b"bXYZ" if tag[0] == b"rXYZ" else b"rXYZ", srgb)
    assert abs(printed(jpeg(icc_profile=swapped)) - middles(RGB)[..., ::-1]).max() < 4
    clear = saved(BLOCKS, "PNG", icc_profile=swapped)
    samples = read_picture(clear).bitmap(80, 300, grey=False).samples
    assert abs(np.frombuffer(samples, np.uint8)[:3].astype(int) - COLOURS[0, 0, 2::-1]).max() < 4
    assert abs(printed(jpeg(icc_profile=srgb[:200])) - middles(RGB)).max() < 4


@pytest.mark.parametrize("reader", ["pdftoppm -r 25.4 {}", "mutool draw -q -r 25.4 -F ppm -o - {}"])
def test_grey_is_one_channel_that_other_readers_show(reader, tmp_path):
    photo = page_of(grainy_photo(1200, 1200), grey=True)
    (tmp_path / "grey.pdf").write_bytes(pdf_of(page_of(jpeg(), grey=True), photo))
    assert [(image.mode, image.format) for image in in_pdf(pdf_of(photo))] == [("L", "JPEG")]
    name, *options = (word.format(tmp_path / "grey.pdf") for word in reader.split())
    shown = subprocess.run([program(name), *options], capture_output=True, check=True)
    wanted = middles(RGB.convert("L"))[..., None]
    assert abs(middles(Image.open(BytesIO(shown.stdout))) - wanted).max() < 4


def test_exports_show_the_picture_upright():
    page, wanted = page_of(jpeg(orientation=6)), printed(jpeg(orientation=6))
    (png,) = render_pngs(Document("", "en", [page]), 25.4)
    svg = render_svg(page)
    for content in (png, in_svg(svg)):
        assert abs(middles(Image.open(BytesIO(content))) - wanted).max() < 2
    assert 'transform="matrix(1.00000000 0 0 1.00000000 0 0)"' in svg


def test_a_grey_svg_holds_a_grey_picture():
    stored = Image.open(BytesIO(in_svg(render_svg(page_of(jpeg(), grey=True)))))
    assert stored.mode == "L" and abs(middles(stored) - middles(RGB.convert("L"))).max() < 3


def test_no_output_has_a_pictures_metadata():
    text = PngImagePlugin.PngInfo()
    text.add_text("Author", AUTHOR)
    photo = Image.open(BytesIO(grainy_photo(800, 800)))
    commented = saved(photo, "JPEG", exif=camera_exif(), comment=AUTHOR, xmp=AUTHOR.encode())
    for content in (commented, HEIC, saved(BLOCKS, "PNG", pnginfo=text, exif=camera_exif())):
        page = page_of(content, width=70)
        (png,) = render_pngs(Document("", "en", [page]), 20)
        assert tells_who_or_where(content)
        assert not tells_who_or_where(pdf_of(page) + in_svg(render_svg(page)) + png)


def test_a_pdf_stores_a_picture_once_at_300_dpi_in_its_largest_place():
    photo = grainy_photo(1600, 1200)
    pdf = pdf_of(*(page_of(photo, width=width) for width in [25.4, 50.8, 10] * 13))
    assert pdf.count(b"/Subtype /Image") == 1
    assert [image.size for image in in_pdf(pdf)] == [(600, 450)]


def test_a_finer_export_gets_more_of_the_pictures_pixels():
    stripes = Image.fromarray(np.tile(np.uint8([0, 255]), (2400, 1200)))
    page = page_of(saved(stripes, "PNG"), width=25.4)
    (png,) = render_pngs(Document("", "en", [page]), 2400)
    for content in (png, in_svg(render_svg(page, pixels=(2400, 2400)))):
        assert np.asarray(Image.open(BytesIO(content)).convert("L"))[9, 10:12].tolist() == [0, 255]


def test_a_phones_largest_photo_is_decoded_once_and_small(monkeypatch):
    photo = saved(Image.new("L", (8160, 6144), 99), "JPEG", exif=camera_exif(6))
    opened, open_image = [], Image.open
    monkeypatch.setattr(
        Image, "open", lambda *a, **k: opened.append(open_image(*a, **k)) or opened[-1]
    )
    image = read_picture(photo)
    assert (image.width, image.height) == (6144, 8160)
    assert [image.bitmap(width, 254, False).size for width in (70, 48)] == [(700, 930), (480, 638)]
    assert image.bitmap(70, 254, False) is image.bitmap(70, 254, False)
    assert [each.size for each in opened] == [(2040, 1536)]


def test_a_picture_keeps_its_proportions_and_a_coarse_one_gets_one_warning():
    press, picture = Press(LookOptions()), ThemePicture(read_picture(jpeg()), "a.jpg", NOWHERE)
    assert place_picture(press, picture, Box(0, 0, 10, 10), cover=False).box == (0, 2, 10, 6)
    assert press.warnings.messages() == []
    for side in (30, 60, 45):
        group = place_picture(press, picture, Box(0, 0, side, side), cover=True)
    assert (group.items[0].box, group.clip) == ((-15, 0, 75, 45), (0, 0, 45, 45))
    (warning,) = press.warnings.messages()
    assert "20 dpi" in warning.text and "591 × 355" in warning.text


def test_what_is_cropped_off_is_not_stored_unless_the_file_shows_it_elsewhere():
    press, picture = Press(LookOptions()), ThemePicture(read_picture(jpeg()), "a.jpg", NOWHERE)
    cropped = Page(48, 48, [place_picture(press, picture, Box(0, 0, 48, 48), cover=True)])
    for pages, size in (([cropped], (48, 48)), ([cropped, page_of(jpeg())], (80, 48))):
        pdf = pdf_of(*pages)
        assert [image.size for image in in_pdf(pdf)] == [size]
        assert abs(middles(Raster(pdf, per_mm=1).pixels) - middles(RGB)[:, 1:4]).max() < 3
    svg = render_svg(cropped)
    assert abs(middles(Image.open(BytesIO(in_svg(svg)))) - middles(RGB)[:, 1:4]).max() < 3
    assert 'transform="matrix(1.00000000 0 0 1.00000000 0 0)"' in svg


def claiming(width, height):
    """A small PNG whose header claims this size."""
    png = saved(RGB, "PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + png[24:29]
    return png[:12] + header + zlib.crc32(header).to_bytes(4) + png[33:]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (jpeg() + bytes(limits.PICTURE_BYTES), "40 MB"),
        (claiming(9_000, 9_000), "80 million"),
        (claiming(10_000, 10_000), "80 million"),
        (claiming(100_000, 100_000), "80 million"),
        (claiming(50_000_000, 1), "65,000"),
        (claiming(7_000, 7_000), "incomplete"),
        (saved(RGB, "EPS"), "as a JPEG or a PNG"),
        (b"", "as a JPEG or a PNG"),
    ],
    ids=range(8),
)
def test_what_cannot_be_printed_is_refused_with_its_cause(content, cause):
    with pytest.raises(PictureError) as refusal:
        read_picture(content)
    assert cause in catalogue()(refusal.value.problem)


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "AVIF", "GIF", "TIFF", "BMP", "HEIC"])
def test_a_file_that_is_cut_short_is_refused_and_other_damage_gives_no_other_error(format):
    content = HEIC if format == "HEIC" else saved(RGB, format, exif=camera_exif(6))
    for end in range(0, len(content) * 3 // 4, len(content) // 10):
        with pytest.raises(PictureError):
            read_picture(content[:end])
    chance = random.Random(2)
    for _ in range(40):
        damaged = bytearray(content)
        damaged[chance.randrange(min(400, len(content)))] = chance.choice([0, 1, 255, 0xC0])
        try:
            image = read_picture(bytes(damaged))
        except PictureError:
            continue
        assert image.bitmap(2, 300, grey=False).file
