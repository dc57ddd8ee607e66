"""What must hold for any deck on any paper, asserted on the display list."""

from itertools import product

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from sc_print import OptionError, Piece, Polyomino, load_deck
from sc_print.deck.bundled import bundled_decks
from sc_print.deck.model import Rules, plain_board
from sc_print.deck.theme import ThemeSettings, bundled_theme_names
from sc_print.drawing.themed import deck_press
from sc_print.jobs.build import JOB
from sc_print.jobs.job import Request
from sc_print.locale import languages
from sc_print.options.printing import CARDS, PAPERS, BuildOptions
from sc_print.page.model import PT, Box, Group, Path, Text
from sc_print.prints.kit.cards.faces import Faces
from tests.support.decks import deck_of, inside
from tests.support.slow import slow_except
from tests.support.strategies import polyominoes

names = st.integers(1, 200).map(lambda n: "W" * n) | st.integers(1, 33).map(lambda n: "ab cd " * n)
pieces = st.builds(Piece, polyominoes(1, 5), st.none() | names, st.sampled_from([1, 3, 30]))
lists = st.lists(pieces, min_size=1, max_size=5, unique_by=lambda p: Polyomino.canonical(p.shape))
options = st.fixed_dictionaries(
    {
        "paper": st.sampled_from([*PAPERS, "297x210", "148x210", "4x6in"]),
        "card": st.sampled_from([*CARDS, "30x30", "88x63", "150x30"]),
        "lang": st.sampled_from(languages()),
        "sheets_per_page": st.sampled_from([1, 2, 4, 6]),
        "backs": st.sampled_from(["none", "long-edge", "fold"]),
        "margin": st.sampled_from([0, 6.35, 15]),
        "only": st.sampled_from(["sheets", "pieces", "starters", "reference", "rules"]),
    }
)


def points(items):
    """The corners of all that is drawn; a clipped group counts as its clip."""
    for item in items:
        if isinstance(item, Group):
            clip = item.clip
            for x, y in [clip[:2], (clip.right, clip.bottom)] if clip else points(item.items):
                for _ in range(item.turn // 90):
                    x, y = -y, x
                yield x + item.x, y + item.y
        elif isinstance(item, Path):
            assert not item.stroke or item.width >= 0.25 * PT
            yield from zip(item.points[::2], item.points[1::2], strict=True)
        else:
            assert item.size >= 6
            yield item.x, item.y
            yield (
                item.x + item.face.width(item.text) * item.size * PT,
                item.y - item.size * PT * 0.66,
            )


def edges(items):
    xs, ys = zip(*points(items), strict=True)
    return min(xs), min(ys), max(xs), max(ys)


@settings(max_examples=80)
@given(lists, lists, names, st.integers(5, 40), st.integers(5, 14), options)
def test_ink_keeps_out_of_the_margin_and_away_from_cuts(
    pieces, starters, name, columns, rows, given
):
    board = plain_board(columns, rows)
    deck = deck_of(*pieces, starters=starters, name=name, notes=name, author=name, board=board)
    try:
        (document,) = JOB.make(Request(BuildOptions(**given), deck)).documents.values()
    except OptionError:
        assume(False)
    for page in document.pages[:2]:
        assert inside(edges(page.items), (0, 0, page.width, page.height), given["margin"])
        for item, drawn in zip(page.contents[:1], page.items, strict=False):
            assert "back" in item["kind"] or inside(edges([drawn]), item["box"], 3)


wordy = st.builds(Piece, polyominoes(1, 5), st.none() | names, text=st.none() | names)
sizes = st.sampled_from([*CARDS.values(), (30, 30), (88, 63), (150, 30), (30, 90), (200, 280)])


@settings(max_examples=100)
@given(wordy, names, sizes, st.sampled_from(bundled_theme_names()), st.booleans())
def test_words_keep_off_the_piece_and_the_cut_on_any_card(piece, name, size, theme, rotate):
    fields = {"name": name, "rules": Rules(rotate), "theme": ThemeSettings(theme)}
    deck = deck_of(piece, starters=[piece], **fields)
    faces = Faces(deck_press(BuildOptions(ink="outline"), deck), deck, size, 0)
    for card in (*faces.all_of("piece"), *faces.all_of("starter"), *faces.all_of("reference")):
        (shape,) = card.drawn
        assert shape.side > 0.1
        assert inside(edges(card.items), (0, 0, *size), 3)
        for words in (item for item in card.items if isinstance(item, Text) and item.text):
            left, top, right, bottom = edges([words])
            assert min(shape.box.within(Box(left, top, right - left, bottom - top))[2:]) == 0


@pytest.mark.parametrize("lang", slow_except(languages(), ["en", "cs"]))
@pytest.mark.parametrize("name", bundled_decks())
def test_bundled_decks_fit_every_named_size_without_a_warning(name, lang):
    deck = load_deck(name)
    choices = [
        {"card": card, "backs": "fold", "only": "pieces,starters,reference"} for card in CARDS
    ]
    for paper, count in product(("a4", "a3"), (1, 2, 4, 6)):
        choices.append({"paper": paper, "sheets_per_page": count, "only": "sheets"})
    for choice in choices:
        assert JOB.make(Request(BuildOptions(lang=lang, **choice), deck)).messages == (), choice
