from dataclasses import replace
from functools import cache
from itertools import chain, combinations
from pathlib import Path
from unittest.mock import patch

import pytest

from sc_print import load_deck
from sc_print.drawing.press import Press
from sc_print.jobs.job import Request
from sc_print.jobs.playtest import play, report_output
from sc_print.locale import catalogue
from sc_print.options.designing import PlaytestOptions
from sc_print.output.contents import pdf_bytes
from sc_print.page.model import PT, Box, Group, Text
from sc_print.page.model import Path as Drawn
from sc_print.prints.playtest_report.sections import score_chart
from sc_print.simulate.advice import budget, search
from sc_print.simulate.outcome import Bars
from tests.support.pdf import opened, page_texts
from tests.support.referee import deck_of

AWKWARD = "X.X.X/XXXXX/X.X.X ..X../XXXXX/..X.. X.X/XXX/X.X X.X.X/XXXXX .X.X./XXXXX/.X.X."
DECKS = {
    "classic": load_deck("classic"),
    "island": load_deck("island"),
    "awkward": replace(
        deck_of(f"{AWKWARD} XXX/XXX*30", f"X XX XXX XXXX/XXXX {AWKWARD}"), name="R&D <1> " * 20
    ),
    "huge": deck_of("XXX/XXX*20", board=40),
}


@cache
def result(name):
    test = play(Request(PlaytestOptions(games=100 if name == "huge" else 2000), DECKS[name]))
    if name == "awkward":
        with patch.object(budget, "MOST_GAMES", 8000):
            test = search.try_edits(test)
        assert test.edits
    return test


def printed(name, **options):
    made = report_output(result(name), PlaytestOptions(**options), Path("report.pdf"))
    assert made.messages == []
    return made.documents["report.pdf"]


def test_the_page_says_what_the_terminal_says(run):
    output = run("playtest", "island", "--games", 2000, "--report", "report.pdf").stdout
    (text,) = page_texts(Path("report.pdf").read_bytes())
    figures = [line for line in output.split("\n\n")[1].splitlines() if "±" in line]
    advice = output.rpartition("Wrote")[0].split("\n  - ")[1:]
    assert len(figures) == 9 and advice
    for words in (*figures, *advice):
        assert "".join(words.split()) in "".join(text.split())


@pytest.mark.parametrize("lang", ["en", "cs"])
def test_the_page_has_every_figure_and_finding_in_its_language(lang):
    (text,) = page_texts(pdf_bytes(printed("island", lang=lang)))
    say, test = catalogue(lang), result("island")
    phrases = [*(part for row in test.rows() for part in row), *(f.phrase for f in test.findings)]
    assert test.findings
    assert all("".join(say(phrase).split()) in "".join(text.split()) for phrase in phrases)


def text_boxes(items, x=0, y=0):
    for item in items:
        if isinstance(item, Group):
            yield from text_boxes(item.items, x + item.x, y + item.y)
        elif isinstance(item, Text) and item.text:
            height, width = 0.7 * item.size * PT, item.face.width(item.text) * item.size * PT
            yield Box(x + item.x, y + item.y - height, width, height)


@pytest.mark.parametrize("name", DECKS)
@pytest.mark.parametrize(
    ("paper", "margin", "lang", "ink"),
    [
        ("a4", 6.35, "en", "colour"),
        ("letter", 25.4, "cs", "grey"),
        ("148x210", 6.35, "cs", "colour"),
        ("148x210", 25.4, "en", "colour"),
    ],
)
def test_no_ink_is_in_the_margin_and_no_words_collide(name, paper, margin, lang, ink):
    document = printed(name, paper=paper, margin=margin, lang=lang, ink=ink)
    with opened(pdf_bytes(document)) as pdf:
        images = [page.render(scale=PT * 2).to_pil().convert("L") for page in pdf]
    for image in images:
        left, top, right, bottom = image.point(lambda value: 255 - value).getbbox()
        assert min(left, top, image.width - right, image.height - bottom) > 2 * margin - 1
    pages = [list(text_boxes(page.items)) for page in document.pages]
    assert sum(map(len, pages)) > 40
    for a, b in chain.from_iterable(combinations(boxes, 2) for boxes in pages):
        assert a.right <= b.x or b.right <= a.x or a.bottom <= b.y or b.bottom <= a.y


def test_a_report_is_one_page_and_on_small_paper_loses_no_advice():
    assert len(printed("island").pages) == 1
    text = "".join("".join(page_texts(pdf_bytes(printed("awkward", paper="100x150")))).split())
    test = result("awkward")
    assert all("".join(catalogue()(f.phrase).split()) in text for f in test.findings)
    assert all(f"×{cards.count}" in text for edit in test.edits for cards in edit.add)


def test_the_sample_is_a_whole_grid_with_a_typical_score():
    test = result("classic")
    squares = [*test.sample.start, *chain(*test.sample.pieces), *test.sample.empty]
    assert sorted(squares) == list(test.deck.board.shape)
    assert len(test.sample.empty) == test.figures.percentile(0.5)


def test_the_bars_are_the_decks_own_scores_and_the_dots_the_other_decks():
    bars = Bars(labels=["0", "1", "2"], own=[0.1, 0.3, 0.6], against=[0.5, 0.3, 0.2])
    items = score_chart(Press(PlaytestOptions()), Box(0, 0, 100, 65.5), bars, compared=True)
    paths = [item for item in items if isinstance(item, Drawn)]
    # The axis runs from 0% at y = 61 to 60% at y = 1.
    tops = [min(path.points[1::2]) for path in paths if path.steps == "MLLLZ"]
    dots = [path.points[1] for path in paths if "C" in path.steps]
    assert tops == pytest.approx([51, 31, 1])
    assert dots == pytest.approx([11, 31, 41])
