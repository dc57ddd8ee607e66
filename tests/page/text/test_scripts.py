"""Names in other scripts, against Pango's drawing of them in the same font files."""

import subprocess
import unicodedata

import numpy as np
import pytest
from PIL import Image, ImageFilter

from sc_print.page.text.fonts import our_face
from tests.page.text.setting import Sample
from tests.support.fonts import install_only, noto_font
from tests.support.installed import program
from tests.support.pdf import Raster, page_texts

SIZE, PER_MM = 24, 10
ARABIC = ("NotoSansArabic-Regular.ttf", "Noto Sans Arabic")
HEBREW = ("NotoSansHebrew-Regular.ttf", "Noto Sans Hebrew")
NAMES = {
    "محمد عبد السلام": ARABIC,
    "שָׁלוֹם כהן": HEBREW,
    "प्रिया शर्मा क्षत्रिय": ("NotoSansDevanagari-Regular.ttf", "Noto Sans Devanagari"),
    "สมชาย น้ำใจดี": ("NotoSansThai-Regular.ttf", "Noto Sans Thai"),
    "王小明骨": ("NotoSansCJK-Regular.ttc", "Noto Sans CJK SC"),
}
MIXED = {"الصف 3B (2024) Room 12!": ARABIC, "Noa נועה (כיתה 4) 15-3": HEBREW}


@pytest.fixture(autouse=True)
def no_other_fonts(monkeypatch):
    install_only(monkeypatch)


def cropped(ink):
    rows, columns = np.nonzero(ink)
    return ink[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]


def our_ink(text, file):
    sample = Sample(text, size=SIZE, font=noto_font(file))
    assert sample.codes == []
    return cropped(Raster(sample.pdf, per_mm=PER_MM).pixels[:, :, 0] < 128)


def pango_ink(text, file, family, folder):
    """Pango gets only the two fonts, and ours for all that is not a letter of the other."""
    for font in (noto_font(file), our_face("regular").path):
        (folder / font.name).symlink_to(font)
    settings = folder / "fonts.conf"
    settings.write_text(
        f"<fontconfig><dir>{folder}</dir><cachedir>{folder}</cachedir></fontconfig>"
    )
    markup = "".join(
        f'<span face="Source Sans Pro" font_features="kern=0">{c}</span>' if c.isascii() else c
        for c in text
    )
    (folder / "text").write_text(markup, "utf-8")
    command = [program("pango-view"), "-q", "--markup", "--hinting=none", "--hint-metrics=off"]
    command += ["--subpixel-positions", f"--dpi={PER_MM * 25.4:.0f}", f"--font={family} {SIZE}"]
    command += ["-o", folder / "pango.png", folder / "text"]
    subprocess.run(command, check=True, env={"FONTCONFIG_FILE": str(settings), "LANG": "C.UTF-8"})
    with Image.open(folder / "pango.png") as image:
        return cropped(np.asarray(image.convert("L")) < 128)


def stray_share(first, second):
    """The share of either picture's ink that is over 0.2 mm from any of the other's."""
    size = tuple(np.maximum(first.shape, second.shape)[::-1])
    pictures = [Image.fromarray(np.uint8(ink) * 255).crop((0, 0, *size)) for ink in (first, second)]
    near = [np.asarray(picture.filter(ImageFilter.MaxFilter(5))) for picture in pictures]
    return max(
        np.mean(other[np.asarray(one) > 0] == 0)
        for one, other in zip(pictures, near[::-1], strict=True)
    )


@pytest.mark.parametrize(("text", "font"), (NAMES | MIXED).items(), ids=range(7))
def test_a_line_looks_as_pango_draws_it(text, font, tmp_path):
    file, family = font
    right = pango_ink(text, file, family, tmp_path)
    assert stray_share(our_ink(text, file), right) < 0.002
    assert stray_share(our_ink(text[1] + text[0] + text[2:], file), right) > 0.002


@pytest.mark.parametrize(("name", "font"), NAMES.items(), ids=range(5))
def test_a_name_copies_out_as_typed_in_two_readers(name, font):
    pdf = Sample(name, font=noto_font(font[0])).pdf
    poppler = subprocess.run([program("pdftotext"), "-", "-"], input=pdf, capture_output=True)
    for text in (*page_texts(pdf), poppler.stdout.decode().strip("\u202b\u202c\n\f")):
        assert unicodedata.normalize("NFC", text) == unicodedata.normalize("NFC", name)
