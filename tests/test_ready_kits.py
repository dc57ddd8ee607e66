"""Pages are compared, not bytes, which differ between versions of zlib and ReportLab."""

from scripts.ready_kits import FOLDER, kits
from tests.support.decks import ROOT
from tests.support.pdf import Raster, page_texts

ADVICE = "out of date: run scripts/ready_kits.py"


def test_the_ready_made_kits_are_what_a_build_makes_today():
    fresh = kits()
    assert set(FOLDER.iterdir()) == set(fresh), ADVICE
    for path, content in fresh.items():
        assert f"(output/ready/{path.name})" in (ROOT / "README.md").read_text("utf-8")
        texts = page_texts(content)
        assert page_texts(path) == texts, ADVICE
        for page in range(1, len(texts) + 1):
            assert (Raster(path, page, 3).pixels == Raster(content, page, 3).pixels).all(), ADVICE
