import re
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sc_print import Deck, Piece, Polyomino, Rules, load_deck
from sc_print.deck.bundled import bundled_decks
from sc_print.deck.model import SIGNS, Scoring, SquareKind, plain_board
from sc_print.locale import languages
from sc_print.prints.kit.rules.example_game import example_game
from tests.prints.kit.placed import collisions, made, pages_of, words_on
from tests.prints.kit.test_rules import check_example, rules_words
from tests.support.strategies import polyominoes

GARDEN = load_deck("treasure-garden")
POINTS = st.sampled_from([0, 0, 1, 3, -4, 12, -99])


@st.composite
def own_games(draw):
    """A deck with any rules and any ways to score, and cards for at least two rounds."""
    board = plain_board(draw(st.integers(4, 8)), draw(st.integers(4, 8)))
    free = draw(st.permutations(board.shape.cells))
    kinds = tuple(
        SquareKind(key, tuple(sorted(free[n::4])), f"Kind {key}", SIGNS[n], None, *worth)
        for n, (key, worth) in enumerate(
            zip("abc", draw(st.lists(st.tuples(POINTS, POINTS), max_size=3)), strict=False)
        )
    )
    shapes = draw(
        st.lists(polyominoes(1, 5), min_size=3, max_size=5, unique_by=Polyomino.canonical)
    )
    on_cards = draw(st.sampled_from([POINTS, st.just(0)]))
    pieces = tuple(Piece(s, count=draw(st.integers(3, 7)), points=draw(on_cards)) for s in shapes)
    starters = tuple(
        Piece(Polyomino("XX/X."), points=draw(on_cards)) for _ in "x" * draw(st.booleans())
    )
    rounds = draw(st.none() | st.integers(2, 9))
    rules = Rules(True, True, draw(st.integers(1, 4)), draw(st.booleans()), rounds)
    return Deck(
        "Any",
        pieces,
        starters,
        replace(board, squares=kinds),
        rules,
        author=draw(st.sampled_from([None, "Class 4B"])),
        tagline=draw(st.sampled_from([None, "Dig in."])),
        scoring=draw(st.none() | st.builds(Scoring, POINTS, POINTS, POINTS)),
    )


@settings(max_examples=35)
@given(own_games())
def test_the_page_mentions_a_rule_exactly_when_the_deck_has_it(deck):
    (page,) = pages_of(deck, "rules")
    assert collisions(page) == []
    text, rules = " ".join(words.text for words in words_on(page)), deck.rules
    scoring = deck.scoring or Scoring()
    on_cards = any(card.points for card in (*deck.pieces, *deck.starters))
    on_board = (
        scoring.row or scoring.column or any(k.points or k.filled for k in deck.board.squares)
    )
    scored = bool(deck.scoring or on_cards or on_board)
    pile = sum(piece.count for piece in deck.pieces)
    enough = rules.rounds and pile >= rules.rounds * (rules.offer + 6 * rules.second_chance)
    expected = {
        "Turn up one piece card": rules.offer == 1,
        **{f"Turn up {n} piece cards": rules.offer == n for n in (2, 3, 4)},
        "pick": rules.offer > 1,
        "Second chance": rules.second_chance,
        "one more card, for you": rules.second_chance,
        "If you cannot draw a piece, you are out": not rules.second_chance,
        "Count the rounds": rules.rounds,
        f"after round {rules.rounds}.": rules.rounds,
        "too few cards": not enough,
        "If no card is left": rules.second_chance and not enough,
        "most points wins": scored,
        "fewest empty squares": not scored,
        "full grid always wins": not scored,
        "Full rows:": scoring.row,
        "Full columns:": scoring.column,
        "Points on cards:": on_cards,
        "Empty squares:": scored and (scoring.empty or not (on_cards or on_board)),
        "covers and completes nothing": on_board,
        "The 1 fills": not on_board,
        "Under 10": rules.usual and not scored,
        "Dig in.": deck.tagline,
        "and you win!": not deck.tagline,
        "Class 4B": deck.author,
        "Based on Second Chance": scored or not rules.usual,
    }
    assert {words for words in expected if words in text} == {w for w in expected if expected[w]}
    for kind in deck.board.squares:
        stated = re.findall(rf"{kind.name}: (\S+) points? for each (of|patch)", text)
        worth = (kind.points, "of"), (kind.filled, "patch")
        assert [(number(n), what) for n, what in stated] == [pair for pair in worth if pair[0]]
    assert text.find("Class 4B") < text.index("Uwe Rosenberg")


def number(text):
    return int(text.replace("−", "-"))


def patches(squares):
    found = []
    for r, c in squares:
        near = [patch for patch in found if patch & {(r - 1, c), (r, c - 1)}]
        found = [patch for patch in found if patch not in near] + [{(r, c)}.union(*near)]
    return found


@settings(max_examples=25)
@given(own_games().filter(lambda deck: deck.scored))
def test_the_printed_score_is_that_of_the_pictured_game_and_adds_up(deck):
    game, scoring, board = check_example(deck), deck.scoring or Scoring(), set(deck.board.shape)
    moves = list(filter(None, [game.start, *game.steps]))
    covered = {square for move in moves for square in move.squares}
    total = sum(move.piece.points for move in moves)
    total += scoring.empty * (len(board - covered) - bool(game.one))
    for axis, points in enumerate((scoring.row, scoring.column)):
        total += points * len({s[axis] for s in board} - {s[axis] for s in board - covered})
    for kind in deck.board.squares:
        total += kind.points * len(covered.intersection(kind.cells))
        total += kind.filled * sum(patch <= covered for patch in patches(kind.cells))

    words = words_on(pages_of(deck, "rules")[0])
    texts = [word.text for word in words]
    last = texts.index("Total") + 1
    assert number(texts[last]) == total
    column = [w for w in words[:last] if abs(w.box.right - words[last].box.right) < 0.01]
    assert sum(number(word.text) for word in column) == total
    for text, result in pairwise(texts):
        if product := re.fullmatch(r"(\d+) × (\S+) =", text):
            assert number(product[1]) * number(product[2]) == number(result)


def test_the_pictured_player_goes_for_points():
    counts = {way.squares.name: n for way, n in example_game(GARDEN).counts if way.squares}
    assert counts["Stars"] >= 8 and counts["Ponds"] >= 1 and counts["Nettles"] <= 1


@pytest.mark.parametrize("lang", languages())
def test_the_rules_of_every_bundled_deck_fit_one_page_in_readable_type(lang):
    with_second_chances = replace(GARDEN, rules=Rules(offer=3, rounds=13), author="Class 4B")
    for deck in (*bundled_decks(), with_second_chances):
        for paper in ("a4", "letter"):
            (page,) = pages_of(deck, "rules", lang=lang, paper=paper)
            sizes = sorted(word.size for word in words_on(page) for _ in word.text)
            assert sizes[len(sizes) // 2] >= 8, (deck, paper)
            assert collisions(page) == []


@pytest.mark.parametrize("options", [{}, {"sheets_per_page": 4}, {"sheets_per_page": 6}])
@pytest.mark.parametrize("deck", ["classic", "treasure-garden"])
def test_the_list_is_explained_only_where_the_sheet_has_it(deck, options):
    output = made(deck, only="rules,sheets,leaflet,pad", boxed=True, **options)
    text = {
        Path(name).stem: " ".join(word.text for word in words_on(document.pages[0]))
        for name, document in output.documents.items()
    }
    for rules, sheet in (("rules", "score-sheets"), ("leaflet", "pad")):
        assert ("Your sheet lists" in text[rules]) == ("Cross off the pieces" in text[sheet])


def test_an_expansion_has_the_rules_of_both_sets(tmp_path):
    file = tmp_path / "more.yaml"
    file.write_text("name: More\nextends: treasure-garden\nstarters: [XXXX/XXXX]\n")
    text = rules_words(load_deck(file))
    for words in ("“Treasure garden”", "39 piece cards", "7 starter cards", "Stars: +3", "Total"):
        assert words in text


@pytest.mark.parametrize("part", ["rules", "leaflet"])
def test_the_most_ways_to_score_are_all_explained(part):
    cells = GARDEN.board.shape.cells
    kinds = tuple(
        SquareKind(key, cells[6 * n :][:3], f"Kind-{key}", SIGNS[n % 8], None, -99, 99)
        for n, key in enumerate("abcdefghijkl")
    )
    deck = replace(GARDEN, board=replace(GARDEN.board, squares=kinds), scoring=Scoring(-1, 2, 3))
    pages = pages_of(deck, part)
    assert [collisions(page) for page in pages] == [[]] * len(pages)
    text = " ".join(word.text for page in pages for word in words_on(page))
    assert [text.count(kind.name) for kind in kinds] == [2] * 12
