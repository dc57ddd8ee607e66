import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pytest
from pypdf import PdfReader
from reportlab import rl_config

from sc_print import build
from sc_print.options.files import Upload
from sc_print.page.model import Document
from sc_print.render.pdf import render_pdf
from tests.page.text.setting import Sample
from tests.support.decks import built
from tests.support.fonts import font_bytes
from tests.support.installed import program
from tests.support.pdf import page_texts


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("game")
    return build("classic", folder, paper="a4", lang="cs", backs="short-edge").files


def streams(page):
    yield page.get_contents().get_data()
    for form in page["/Resources"].get("/XObject", {}).values():
        assert form["/Subtype"] == "/Form", "vector only"
        yield form.get_object().get_data()


def test_every_file_is_print_ready(files):
    for file in files:
        pdf = PdfReader(file.path, strict=True)
        assert pdf.pdf_header == "%PDF-1.7"
        assert pdf.metadata.title.startswith("Druhá šance: ")
        assert pdf.metadata.producer.startswith("ReportLab")
        assert pdf.root_object["/Lang"] == "cs"
        assert pdf.viewer_preferences["/PrintScaling"] == "/None"
        assert pdf.outline
        for page in pdf.pages:
            for font in page["/Resources"]["/Font"].values():
                assert "/FontFile2" in font["/FontDescriptor"]
            assert "/ExtGState" not in page["/Resources"]
            widths = re.findall(rb"([\d.]+) w ", b"".join(streams(page)))
            assert all(float(width) >= 0.25 for width in widths)


def test_the_kit_has_a_bookmark_for_each_part(files):
    titles = " ".join(entry.title for entry in PdfReader(files[-1].path).outline)
    for part in ("Pravidla", "Karty dílků", "Startovní karty", "Přehledové karty", "Hrací listy"):
        assert part in titles


def test_another_process_writes_the_same_bytes(files, tmp_path):
    options = ["--lang", "cs", "--backs", "short-edge", "--only", "kit", "-o", tmp_path]
    subprocess.run([sys.executable, "-m", "sc_print", "build", *options], check=True)
    assert (tmp_path / "kit.pdf").read_bytes() == files[-1].path.read_bytes()


def test_what_repeats_is_stored_once(tmp_path):
    assert built("classic", tmp_path, "kit").path.stat().st_size < 150_000
    assert built("classic", tmp_path, "sheets", score_sheets=1000).path.stat().st_size < 500_000


def test_many_letters_and_those_above_the_basic_plane_copy_out_as_typed():
    ours = "".join(map(chr, [*range(0x410, 0x450), *range(0x100, 0x140), 0x3A9, 0xB5, 0x1F16A]))
    others = "".join(map(chr, [*range(0x4E00, 0x4F00), 0x20BB7, 0x1F600]))
    lines = [text[n : n + 20] for text in (ours, others) for n in range(0, len(text), 20)]
    pdf = Sample(*lines, font=Upload("bars.ttf", font_bytes(others))).pdf
    page = PdfReader(BytesIO(pdf), strict=True).pages[0]
    assert page_texts(pdf)[0].split() == page.extract_text().split() == lines


def test_any_title_stays_text_and_the_file_is_clean(tmp_path):
    sample = Sample("Ann 马", font=Upload("bars.ttf", font_bytes("马", "Odd (name) /F1")))
    page = sample.page._replace(bookmark="\u2068😀\u2069 )")
    document = Document("a) /Author (b \\", "en", [page], keywords="edition=1")
    (path := tmp_path / "odd.pdf").write_bytes(render_pdf(document))
    pdf = PdfReader(path, strict=True)
    assert (pdf.metadata.title, pdf.outline[0].title) == (document.title, "😀 )")
    assert b"/Keywords (edition=1)" in path.read_bytes()
    subprocess.run([program("qpdf"), "--check", path], check=True, capture_output=True)


def test_threads_write_the_same_bytes_and_leave_reportlabs_settings_alone():
    document = Sample("Žofie 马", font=Upload("bars.ttf", font_bytes("马"))).document
    with ThreadPoolExecutor(4) as threads:
        assert len(set(threads.map(render_pdf, [document] * 20))) == 1
    assert b"ASCII85" not in render_pdf(document)
    assert rl_config.useA85
