"""What the pages of cards add to the cards: guides, bleed, sides and the command to reprint."""

import re
import shlex
from pathlib import Path

import pytest

from sc_print import OptionError, build
from sc_print.page.model import Box
from tests.prints.kit.placed import collisions, holds, made, overlap, pages_of, words_on
from tests.support.decks import built
from tests.support.pdf import Raster, page_texts

DECK = "pieces: [XX, XXX, XX/X., XXXX, XX/XX, XXXXXXX]\nstarters: [XXX/X.X]\n"


@pytest.mark.parametrize(
    "options",
    [
        ["--card", "poker", "--theme", "halloween"],
        ["--card", "2.5x3in", "--lang", "cs", "--ink", "grey"],
    ],
)
def test_the_command_on_a_page_prints_its_cards_again(run, options):
    Path("my deck.yaml").write_text(DECK)
    assert (
        run("build", "my deck.yaml", "--only", "pieces,starters,reference", *options).exit_code == 0
    )
    for name in ("piece-cards.pdf", "starter-cards.pdf", "reference-cards.pdf"):
        whole = Path("output/my deck", name)
        whole = whole if whole.exists() else Path("output/my-deck", name)
        command = re.search(r"sc-print (build .*? --cards \S+)", page_texts(whole)[0])[1]
        result = run(*shlex.split(command))
        assert result.exit_code == 0
        assert all("much longer" in line for line in result.stderr.splitlines())
        again = whole.parent / "reprint" / name
        assert (Raster(again, per_mm=2).pixels == Raster(whole, per_mm=2).pixels).all()
        again.unlink()  # Or the next reprint would warn of it.


def test_a_reprint_is_only_cards():
    documents = made("classic", cards="7,starter-2", boxed=True, backs="none").documents
    assert list(documents) == ["piece-cards.pdf", "starter-cards.pdf", "kit.pdf"]
    (page,) = documents["kit.pdf"].pages
    assert [item["kind"] for item in page.contents] == ["piece", "starter"]


@pytest.mark.parametrize("options", [{}, {"boxed": True, "backs": "short-edge"}], ids=str)
def test_fronts_and_backs_alone_pair_up_page_by_page(options):
    def kit(**more):
        return made("junior", only="kit", **options | more).documents["kit.pdf"]

    both = kit(backs=options.get("backs", "long-edge")).pages
    fronts, backs = kit(sides="fronts"), kit(sides="backs")
    assert len(fronts.pages) == len(backs.pages)
    assert [p.contents for pair in zip(fronts.pages, backs.pages, strict=True) for p in pair] == [
        page.contents for page in both
    ]
    assert fronts.duplex == backs.duplex == "one-side"


def test_a_file_of_an_earlier_reprint_is_pointed_out(run):
    assert run("build", "junior", "--cards", "1,starter-1", "--strict").exit_code == 0
    assert "starter-cards.pdf is left from" in run("build", "junior", "--cards", "2").stderr
    Path("output/junior/reprint/starter-cards.pdf").unlink()
    assert run("build", "junior", "--cards", "2", "--strict").exit_code == 0


def test_backs_do_not_replace_fronts(run):
    for sides in ("fronts", "backs"):
        assert run("build", "junior", "--sides", sides, "--only", "rules,starters").exit_code == 0
    written = sorted(path.as_posix() for path in Path("output/junior").rglob("*.pdf"))
    names = ("backs/starter-cards.pdf", "fronts/rules.pdf", "fronts/starter-cards.pdf")
    assert written == [f"output/junior/{name}" for name in names]
    with pytest.raises(OptionError, match="leave out --sides"):
        build("junior", sides="backs", backs="fold")


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_coloured_fronts_bleed_and_their_guides_show(tmp_path, paper):
    file = built("junior", tmp_path, "starters", theme="halloween", card="poker", paper=paper)
    raster = Raster(file.path, per_mm=10)
    for box in (Box(*item["box"]) for item in file.items):
        for x in (box.x - 2, box.right + 2):
            assert max(raster.at(x, box.y + 40)) < 150
        assert max(raster.at(box.x + 8, box.bottom + 2)) < 150
        for x, y in ((x, y) for x in (box.x, box.right) for y in (box.y, box.bottom)):
            assert raster.within(x - 0.3, y + 0.6, 0.6, 0.4).min(axis=2).max() > 170
    height, width = (pixels / 10 for pixels in raster.pixels.shape[:2])
    assert min(*raster.inked()[:2], width - raster.inked()[2], height - raster.inked()[3]) >= 6.2


def test_the_strip_between_two_kinds_is_marked_as_waste():
    def strips(**options):
        pages = pages_of("junior", "kit", **options)
        return [(p, w) for p in pages for w in words_on(p) if w.text.startswith("waste")]

    assert strips() == []
    marked = strips(backs="long-edge")
    assert marked
    for page, words in marked:
        cards = [(item["kind"], Box(*item["box"])) for item in page.contents]
        above = {kind for kind, box in cards if 1 < words.box.y - box.bottom < 3}
        below = {kind for kind, box in cards if 1 < box.y - words.box.bottom < 3}
        assert len(above) == len(below) == 1 and above != below


@pytest.mark.parametrize("paper", ["a5", "letter", "tabloid"])
@pytest.mark.parametrize("backs", ["none", "fold"])
def test_captions_keep_off_the_cards_the_margin_and_each_other(paper, backs):
    for page in pages_of("junior", "starters", paper=paper, backs=backs, card="poker", lang="cs"):
        cards = [Box(*item["box"]) for item in page.contents]
        for words in words_on(page):
            assert holds(Box(0, 0, page.width, page.height).inset(6.35), words.box)
            if not any(holds(card, words.box) for card in cards):
                assert not any(overlap(card.inset(-3), words.box) for card in cards)
        assert collisions(page) == []
