import re
from dataclasses import replace

import pytest

from sc_print import OptionError, load_deck
from sc_print.drawing.themed import deck_press
from sc_print.locale import catalogue
from sc_print.options.look import LookOptions
from sc_print.page.layout.imposition import Slot
from sc_print.page.model import Box
from sc_print.prints.kit.rules.text import sections
from tests.prints.kit.placed import collisions, holds, made, overlap, pages_of, words_on
from tests.support.decks import built
from tests.support.pdf import Raster, letters


def folded_up(sheet):
    """The words of each page, as a reader meets them in the finished booklet.

    Folding lengthways puts the upper row behind the lower one, upside down. Pushing the ends in
    opens the slit, and the pages then follow each other round the outside: along the front layer
    from left to right, and back along the other. The leaf at the right end is the first.
    """
    (item,) = sheet.contents
    block, (width, height) = Slot(Box(*item["box"]), item["turn"]), item["folded"]
    front = [(Box(column * width, height, width, height), 0) for column in range(4)]
    behind = [(Box(column * width, 0, width, height), 180) for column in range(4)]
    ring = front + behind[::-1]
    pages = []
    for place, turn in ring[3:] + ring[:3]:
        box = block.onto_page(place)
        words = [word for word in words_on(sheet) if overlap(word.box, box)]
        assert all(word.turn == (item["turn"] + turn) % 360 for word in words), "not upright"
        assert all(holds(box.inset(3), word.box) for word in words), "too near a fold"
        pages.append([word.text for word in words])
    return pages


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"lang": "cs", "paper": "letter", "theme": "pastel"},
        {"card": "square", "lang": "cs"},
        {"card": "mini", "lang": "cs"},
        {"card": "tarot"},
        {"card": "bridge", "paper": "297x210"},
    ],
    ids=str,
)
def test_the_folded_leaflet_has_all_the_rules_in_order_and_upright(options):
    sheets = pages_of("classic", "leaflet", **options)
    pages = [page for sheet in sheets for page in folded_up(sheet)]
    assert [page[-1] for page in pages[1:-1]] == [str(n) for n in range(2, len(pages))]
    say = catalogue(options.get("lang", "en"))
    assert say("part.rules") in pages[0]
    assert say("leaflet.lost-card")[:12] in " ".join(pages[-1])
    text = " ".join(" ".join(line for page in pages for line in page[:-1]).split())
    deck = load_deck("classic")
    rules = sections(deck_press(LookOptions(lang=say.language), deck), deck)
    places = [text.index(" ".join(point.split())) for part in rules for point in part.points]
    assert places == sorted(places)
    for sheet in sheets:
        assert collisions(sheet) == []
        assert min(words.size for words in words_on(sheet)) >= 7
        assert say("leaflet.step.close")[:8] in " ".join(words.text for words in words_on(sheet))
    assert len(sheets) == 1


def test_the_slit_is_solid_and_lies_between_the_middle_pages(tmp_path):
    file = built("classic", tmp_path, "leaflet", paper="297x210", ink="grey")
    x, y, width, height = file.items[0]["box"]
    raster = Raster(file.path, per_mm=8)
    lines = [raster.within(x + n * width / 4 + 1, y + height / 2 - 0.3, 55, 0.6) for n in range(4)]
    assert [bool(line.min(axis=(0, 2)).max() < 100) for line in lines] == [False, True, True, False]
    assert min(letter[1] for letter in letters(file.path)) >= 7


def test_long_notes_run_into_more_booklets_and_the_box_grows_for_them():
    deck = replace(load_deck("classic"), notes=" ".join(f"note{n}" for n in range(1700)))
    output = made(deck, only="box,leaflet")
    sheets = output.documents["leaflet.pdf"].pages
    assert [message.code for message in output.messages] == ["long-leaflet"]
    text = " ".join(line for sheet in sheets for page in folded_up(sheet) for line in page)
    assert re.findall(r"note\d+", text) == deck.notes.split()
    assert len(sheets) == 3
    depths = [pages_of(d, "box")[0].contents[0]["inside"][2] for d in (deck, "classic")]
    assert depths[0] == depths[1] + 1


def test_cards_or_paper_too_small_for_a_leaflet_say_what_would_do():
    with pytest.raises(OptionError, match="larger --card, such as mini"):
        made("classic", only="leaflet", card="30x30")
    with pytest.raises(OptionError, match="--paper a5"):
        made("classic", only="leaflet", paper="100x150")
    assert pages_of("classic", "leaflet", paper="a5")
