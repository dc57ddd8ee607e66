import re
import subprocess
import sys

import pytest
from pypdf import PdfReader

from sc_print import build
from tests.support.decks import built


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    return build("classic", tmp_path_factory.mktemp("game"), lang="cs", backs="short-edge").files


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
        assert pdf.root_object["/Lang"] == "cs"
        assert pdf.viewer_preferences["/PrintScaling"] == "/None"
        assert pdf.outline
        for page in pdf.pages:
            for font in page["/Resources"]["/Font"].values():
                assert "/FontFile2" in font["/DescendantFonts"][0]["/FontDescriptor"]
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
