"""Pictures are read, printed, and compared with what Pillow makes of the same file."""

import random
import struct
import subprocess
import zlib
from base64 import b64decode
from io import BytesIO
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image, ImageCms, ImageOps

from sc_print.drawing.pictures import place_picture
from sc_print.drawing.press import Press
from sc_print.drawing.theme import ThemePicture
from sc_print.inputs.pictures import PictureError, read_picture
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

BLOCK = 16
COLOURS = np.uint8(np.random.default_rng(1).integers(0, 256, (3, 5, 4)))
BLOCKS = Image.fromarray(COLOURS).resize((5 * BLOCK, 3 * BLOCK), Image.Resampling.NEAREST)
GROUND = "#20c040"
ADAM7 = [
    (0, 0, 8, 8),
    (4, 0, 8, 8),
    (0, 4, 4, 8),
    (2, 0, 4, 4),
    (0, 2, 2, 4),
    (1, 0, 2, 2),
    (0, 1, 1, 2),
]


def saved(image, format, **settings):
    image.save(file := BytesIO(), format, **settings)
    return file.getvalue()


def jpeg(mode="RGB", orientation=1, **settings):
    exif = Image.Exif()
    exif[0x0112], exif[0x013B] = orientation, "Sample Photographer"
    image = BLOCKS.convert("RGB").convert(mode)
    return saved(image, "JPEG", quality=98, subsampling=0, exif=exif, **settings)


def chunk(name, body):
    return struct.pack(">I4s", len(body), name) + body + struct.pack(">I", zlib.crc32(name + body))


def png_file(width, height, bits, kind, data, interlaced=0, extra=b""):
    header = chunk(b"IHDR", struct.pack(">IIBBxxB", width, height, bits, kind, interlaced))
    return b"\x89PNG\r\n\x1a\n" + header + extra + chunk(b"IDAT", data) + chunk(b"IEND", b"")


def filtered(samples, bits):
    """Rows that take each of PNG's five filters in turn."""
    all_bits = np.unpackbits(samples.astype(">u2")[..., None].view(np.uint8), axis=-1)
    rows = np.packbits(all_bits[..., -bits:].reshape(len(samples), -1), axis=1).astype(int)
    step = max(1, samples.shape[2] * bits // 8)
    padded = np.pad(rows, ((1, 0), (step, 0)))
    left, up, corner = padded[1:, :-step], padded[:-1, step:], padded[:-1, :-step]
    three = np.stack([left, up, corner])
    paeth = np.choose(abs(left + up - corner - three).argmin(axis=0), three)
    guesses = [0 * up, left, up, (left + up) // 2, paeth]
    return b"".join(
        bytes([n % 5, *((row - guesses[n % 5][n]) % 256)]) for n, row in enumerate(rows)
    )


def random_png(kind, bits, interlaced, transparent):
    """A PNG of blocks, and the red, green, blue and opacity of each block."""
    chance = np.random.default_rng(bits)
    values = chance.integers(0, 2**bits, (3, 5, {0: 1, 2: 3, 3: 1, 4: 2, 6: 4}[kind]))
    levels, extra = values * 255 / (2**bits - 1), b""
    rgba = np.full((3, 5, 4), 255.0)
    if kind == 3:
        palette = np.uint8(chance.integers(0, 256, (2**bits, 4)))
        rgba[..., : 3 + transparent] = palette[values[..., 0], : 3 + transparent]
        extra = chunk(b"PLTE", palette[:, :3].tobytes())
        extra += chunk(b"tRNS", palette[:, 3].tobytes()) * transparent
    else:
        rgba[..., :3] = levels[..., : 3 if kind in (2, 6) else 1]
        if kind in (4, 6):
            rgba[..., 3] = levels[..., -1]
        elif transparent:
            extra = chunk(b"tRNS", values[1, 1].astype(">u2").tobytes())
            rgba[(values == values[1, 1]).all(axis=2), 3] = 0
    pixels = values.repeat(BLOCK, 0).repeat(BLOCK, 1)[:-1, :-3]
    passes = (
        [pixels[y::down, x::across] for x, y, across, down in ADAM7] if interlaced else [pixels]
    )
    data = zlib.compress(b"".join(filtered(part, bits) for part in passes))
    return png_file(*pixels.shape[1::-1], bits, kind, data, interlaced, extra), rgba


def page_of(content, grey=False):
    image = read_picture(content)
    box = Box(0, 0, image.width, image.height)
    return Page(box.width, box.height, [rectangle(box, GROUND), Picture(image, box, grey)])


def middles(pixels):
    return np.asarray(pixels, float)[BLOCK // 2 :: BLOCK, BLOCK // 2 :: BLOCK]


def printed(content, grey=False):
    pdf = render_pdf(Document("", "en", [page_of(content, grey)]))
    return middles(Raster(pdf, per_mm=1).pixels)


PNGS = [
    (kind, bits, interlaced, transparent)
    for kind, depths in {
        0: (1, 2, 4, 8, 16),
        2: (8, 16),
        3: (1, 2, 4, 8),
        4: (8, 16),
        6: (8, 16),
    }.items()
    for bits in depths
    for interlaced in (0, 1)
    for transparent in ((0, 1) if kind < 4 else (0,))
]


@pytest.mark.parametrize("form", PNGS, ids=str)
def test_every_kind_of_png_prints_in_its_colours_and_in_grey(form):
    content, rgba = random_png(*form)
    colour, opacity = rgba[..., :3], rgba[..., 3:] / 255
    behind = np.array(list(bytes.fromhex(GROUND[1:]))) * (1 - opacity)
    assert abs(printed(content) - (colour * opacity + behind)).max() < 3
    grey = colour @ [[0.299], [0.587], [0.114]]
    assert abs(printed(content, grey=True) - (grey * opacity + behind)).max() < 3


def test_noise_is_decoded_exactly():
    pixels = np.random.default_rng(3).integers(0, 256, (43, 29, 3))
    data = b"".join(filtered(pixels[y::down, x::across], 8) for x, y, across, down in ADAM7)
    image = read_picture(png_file(29, 43, 8, 2, zlib.compress(data), interlaced=1))
    plain = png_file(29, 43, 8, 2, image.colours.data)
    assert np.array_equal(Image.open(BytesIO(plain)), pixels)


SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
JPEGS = [{"orientation": n} for n in range(1, 9)]
JPEGS += [{"progressive": True}, {"mode": "L"}, {"icc_profile": SRGB}, {"mode": "CMYK"}]


@pytest.mark.parametrize("settings", JPEGS, ids=range(len(JPEGS)))
def test_every_kind_of_jpeg_prints_upright(settings):
    content = jpeg(**settings)
    upright = ImageOps.exif_transpose(Image.open(BytesIO(content))).convert("RGB")
    # A reader shows CMYK as a press would print it, which is duller than Pillow's sums.
    most = 30 if settings.get("mode") == "CMYK" else 2
    assert abs(printed(content) - middles(upright)).mean() < most
    assert abs(printed(content, grey=True) - middles(upright.convert("L"))[..., None]).max() < 4


def test_a_second_reader_shows_the_grey_too():
    pdf = render_pdf(Document("", "en", [page_of(jpeg(), grey=True)]))
    shown = subprocess.run([program("pdftoppm"), "-r", "25.4"], input=pdf, capture_output=True)
    assert shown.stderr == b""
    wanted = middles(BLOCKS.convert("RGB").convert("L"))[..., None]
    assert abs(middles(Image.open(BytesIO(shown.stdout))) - wanted).max() < 4


def test_exports_have_the_picture_and_no_file_has_its_metadata():
    page = page_of(jpeg(orientation=6))
    (png,) = render_pngs(Document("", "en", [page]), 25.4)
    assert abs(middles(Image.open(BytesIO(png))) - printed(jpeg(orientation=6))).max() < 2
    svg = ElementTree.fromstring(render_svg(page))
    stored = b64decode(
        svg.find(".//{*}image").get("{http://www.w3.org/1999/xlink}href").split(",")[1]
    )
    assert Image.open(BytesIO(stored)).tobytes() == Image.open(BytesIO(jpeg())).tobytes()
    assert svg.find("{*}use").get("transform").startswith("matrix(0 80 -48 0 48 0)")
    assert b"Photographer" not in stored + render_pdf(Document("", "en", [page]))


def test_a_picture_on_forty_pages_is_stored_once():
    noise = saved(Image.frombytes("RGB", (300, 300), random.Random(1).randbytes(270_000)), "JPEG")
    pdf = render_pdf(Document("", "en", [page_of(noise) for _ in range(40)]))
    assert len(noise) < len(pdf) < len(noise) + 20_000


def test_a_picture_keeps_its_proportions_and_a_coarse_one_gets_one_warning():
    press, picture = Press(LookOptions()), ThemePicture(read_picture(jpeg()), "a.jpg", NOWHERE)
    assert place_picture(press, picture, Box(0, 0, 10, 10), cover=False).box == (0, 2, 10, 6)
    assert press.warnings.messages() == []
    for side in (30, 60, 45):
        group = place_picture(press, picture, Box(0, 0, side, side), cover=True)
    assert (group.items[0].box, group.clip) == ((-15, 0, 75, 45), (0, 0, 45, 45))
    assert ["20 dpi" in m.text and "591 × 355" in m.text for m in press.warnings.messages()] == [
        True
    ]


def with_frame(marker, **changes):
    """A JPEG whose frame claims to be of another kind or size."""
    frame = {"bits": 8, "rows": 48, "columns": 80} | changes
    start = jpeg().index(b"\xff\xc0")
    claim = struct.pack(">BBHBHH", 0xFF, marker, 17, *frame.values())
    return jpeg()[:start] + claim + jpeg()[start + 9 :]


REFUSED = {
    "20 MB": jpeg() + bytes(20_000_000),
    "60000 × 60000": with_frame(0xC0, rows=60_000, columns=60_000),
    "100000 × 100000": png_file(100_000, 100_000, 8, 2, b""),
    "65,000": png_file(50_000_000, 1, 16, 6, b""),
    "arithmetic": with_frame(0xC9),
    "12-bit": with_frame(0xC1, bits=12),
    "interlaced": png_file(5000, 5000, 8, 2, b"", interlaced=1),
    "GIF": saved(BLOCKS, "GIF"),
    "HEIC": b"\0\0\0\x18ftypheic",
    "neither": b"",
    "damaged": png_file(7000, 7000, 8, 6, zlib.compress(bytes(1000))),
    "incomplete": with_frame(0xC0, rows=7000, columns=7000),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_what_cannot_be_printed_is_refused_by_name(cause):
    with pytest.raises(PictureError) as refusal:
        read_picture(REFUSED[cause])
    assert cause in catalogue()(refusal.value.problem)


@pytest.mark.parametrize("content", [jpeg(), random_png(3, 4, 1, 1)[0]], ids=["jpeg", "png"])
def test_a_file_that_is_cut_short_is_refused_and_no_damage_gives_another_error(content):
    for end in range(0, len(content), 7):
        with pytest.raises(PictureError):
            read_picture(content[:end])
    chance, refused = random.Random(2), 0
    for _ in range(300):
        damaged = bytearray(content)
        damaged[chance.randrange(min(700, len(content)))] = chance.choice([0, 1, 255, 0xC0, 0xDA])
        try:
            read_picture(bytes(damaged))
        except PictureError:
            refused += 1
    assert refused > 5
