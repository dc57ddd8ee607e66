"""PDF/X-1a, by the published summaries of its clauses, and its plates as Ghostscript makes them."""

import re
import subprocess
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageCms
from pypdf import PdfReader

from sc_print import OptionError, build
from tests.support.installed import program


@pytest.fixture(scope="module")
def profile():
    found = Path(program("gs")).resolve().parents[1].glob("share/*/*/*/default_cmyk.icc")
    return next(found)


@pytest.fixture(scope="module")
def files(tmp_path_factory, profile):
    folder = tmp_path_factory.mktemp("shop")
    noise = np.random.default_rng(1).integers(-30, 30, (900, 900, 3))
    Image.fromarray((noise + np.array([40, 90, 200])).astype(np.uint8)).save(folder / "back.jpg")
    logo = Image.new("RGBA", (300, 300))
    logo.paste((220, 30, 30, 255), (100, 100, 200, 200))
    logo.save(folder / "logo.png")
    (folder / "theme.yaml").write_text("back: back.jpg\nlogo: logo.png\n")
    options = {"theme": folder / "theme.yaml", "one_per_page": True, "cmyk": profile}
    return {f.path.stem: f.path for f in build("junior", folder, paper="a4", **options).files}


def plates(pdf, page, folder):
    """Each plate's ink from 0 to 1, at 5 pixels to a millimetre."""
    pages = [f"-dFirstPage={page}", f"-dLastPage={page}"]
    command = ["gs", "-q", "-sDEVICE=tiffsep", "-r127", *pages, "-o", folder / "p.tif", pdf]
    subprocess.run(command, check=True)
    found = {}
    for path in folder.glob("p(*).tif"):
        with Image.open(path) as plate:
            found[path.stem[2:-1]] = 1 - np.asarray(plate) / 255
    assert set(found) == {"Cyan", "Magenta", "Yellow", "Black"}
    return found


def test_the_file_keeps_each_clause(files, profile):
    pdf = PdfReader(files["kit"], strict=True)
    assert pdf.pdf_header == "%PDF-1.3" and not pdf.is_encrypted and pdf.trailer["/ID"]
    info = pdf.metadata
    assert info["/GTS_PDFXVersion"] == "PDF/X-1:2001"
    assert info["/GTS_PDFXConformance"] == "PDF/X-1a:2001"
    assert info.title and info.creation_date and info.modification_date
    assert info["/Trapped"] == "/False"
    (intent,) = pdf.root_object["/OutputIntents"]
    assert intent["/S"] == "/GTS_PDFX" and intent["/OutputConditionIdentifier"] and intent["/Info"]
    assert intent["/DestOutputProfile"]["/N"] == 4
    assert intent["/DestOutputProfile"].get_data() == profile.read_bytes()
    for page in pdf.pages:
        assert {"/TrimBox", "/BleedBox"} <= page.keys() and "/ArtBox" not in page
        assert page.bleedbox == page.mediabox and page.trimbox.width <= page.bleedbox.width
        assert all(
            "/FontFile2" in f["/FontDescriptor"] for f in page["/Resources"]["/Font"].values()
        )
    command = [program("qpdf"), "--qdf", files["kit"], "-"]
    plain = subprocess.run(command, check=True, capture_output=True).stdout
    forbidden = "SMask|ExtGState|Group|DeviceRGB|ICCBased|Annots|OpenAction|AA|JS|LZWDecode|OPI|TR"
    assert re.findall(rf"^ +(?:/\w+ )?/(?:{forbidden})\s".encode(), plain, re.MULTILINE) == []
    assert set(re.findall(rb"/ColorSpace (/\w+)", plain)) == {b"/DeviceCMYK"}
    assert not re.search(rb"[\d.]+ [\d.]+ [\d.]+ (rg|RG) ", plain)


def test_text_and_grids_are_on_the_black_plate_alone(profile, tmp_path):
    parts = build("classic", tmp_path, only="sheets,rules", paper="a4", cmyk=profile).files
    sheet = next(item for item in parts[0].items if item["kind"] == "sheet")
    inks = plates(parts[0].path, 1, tmp_path)
    x, y, side = (round(5 * length) for length in sheet["grid"])
    corner = np.s_[y - 5 : y + 3 * side, x - 5 : x + 3 * side]
    assert {name: plate[corner].max() for name, plate in inks.items()} == {
        **dict.fromkeys(["Cyan", "Magenta", "Yellow"], 0),
        "Black": 1,
    }
    inks = plates(parts[1].path, 1, tmp_path)
    black = inks.pop("Black") > 0.5
    assert black.sum() > 20_000
    assert (sum(inks.values())[black] > 0).mean() < 0.01


@pytest.mark.parametrize("theme", ["classic", "pastel", "halloween"])
def test_the_rules_are_in_solid_black_and_the_command_names_the_shop(run, profile, theme, tmp_path):
    done = run("build", "--only", "rules", "--theme", theme, "--cmyk", str(profile), "-o", "out")
    assert "PDF/X-1a, for the print shop that gave you default_cmyk.icc" in done.stdout
    black = plates("out/rules.pdf", 1, tmp_path)["Black"]
    assert (black == 1).sum() > 0.7 * (black > 0.5).sum()


def test_colours_and_pictures_go_through_the_profile(files, profile, tmp_path):
    def converted(colour):
        srgb = ImageCms.createProfile("sRGB")
        pixel = ImageCms.profileToProfile(
            Image.new("RGB", (1, 1), colour), srgb, str(profile), 1, "CMYK", flags=0x2000
        )
        return np.array(pixel.getpixel((0, 0))) / 255

    def inks(file, page):
        found = plates(files[file], page, tmp_path)
        return np.dstack([found[name] for name in ("Cyan", "Magenta", "Yellow", "Black")])

    assert (abs(inks("piece-cards", 1) - converted("#ffd03e")).max(axis=2) < 0.01).sum() > 500
    assert inks("piece-cards", 2).mean(axis=(0, 1)) == pytest.approx(converted("#285ac8"), abs=0.06)
    rules = inks("rules", 1)
    assert (abs(rules - converted("#dc1e1e")).max(axis=2) < 0.02).sum() > 100, "the logo"
    assert not ((rules[..., 0] == 1) & (rules[..., 3] == 1)).any(), "its clear part"


def test_a_file_that_is_no_press_profile_is_refused(tmp_path):
    (screen := tmp_path / "screen.icc").write_bytes(
        ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    )
    (text := tmp_path / "text.icc").write_text("no profile")
    cases = {screen: "profile-not-cmyk", text: "not-a-profile", tmp_path / "no.icc": "cannot-read"}
    for file, code in cases.items():
        with pytest.raises(OptionError) as refusal:
            build("classic", tmp_path, cmyk=file)
        assert [(m.code, m.file) for m in refusal.value.messages] == [(code, str(file))]
