"""Tidy solo games of the classic deck in plain Python, over precomputed placement masks.

    python benchmarks/baselines/plain_playtest.py 20000
    python benchmarks/baselines/plain_playtest.py 10000 scored

It shares no code with sc-print, and prints the mean number of empty squares. With `scored` it plays
the game of `garden-board.yaml` with those cards, and prints the mean points.
"""

import random
import re
import sys
from pathlib import Path

DECK = Path(__file__).parents[2] / "card_specs" / "classic.yaml"
GARDEN = Path(__file__).with_name("garden-board.yaml")
SIDE = 9
STRIDE = SIDE + 1
BOARD = sum(1 << row * STRIDE + column for row in range(SIDE) for column in range(SIDE))
CENTRE = 1 << SIDE // 2 * (STRIDE + 1)


def read_cards(text):
    """The placements of each card in a list of the deck, whose entries take one line each."""
    cards = []
    for line in text.splitlines():
        if shape := re.search(r"^ +- .*?(?<![\w./])([X./]+)(?![\w./])", line):
            count = re.search(r"count: (\d+)", line)
            cards += [placements(shape[1])] * (int(count[1]) if count else 1)
    return cards


def placements(drawing):
    rows = enumerate(drawing.split("/"))
    cells = [(r, c) for r, row in rows for c, mark in enumerate(row) if mark == "X"]
    masks = set()
    for turn in range(8):
        cells = [(c, r) if turn == 4 else (c, -r) for r, c in cells]
        top, left = min(r for r, _ in cells), min(c for _, c in cells)
        cells = [(r - top, c - left) for r, c in cells]
        mask = sum(1 << r * STRIDE + c for r, c in cells)
        for down in range(SIDE - max(r for r, _ in cells)):
            for across in range(SIDE - max(c for _, c in cells)):
                masks.add(mask << down * STRIDE + across)
    return sorted(masks)


def tidy(empty, offer):
    """The empty squares after the move that leaves the shortest outline, or None."""
    best, shortest = None, sys.maxsize
    for masks in offer:
        size = 2 * (empty.bit_count() - masks[0].bit_count())
        for mask in masks:
            if mask & empty == mask:
                left = empty ^ mask
                half = size - (left & left >> 1).bit_count() - (left & left >> STRIDE).bit_count()
                if half < shortest:
                    best, shortest = left, half
    return best


def squares_of(letter):
    rows = GARDEN.read_text("utf-8").split("board: |")[1].split()
    return [1 << r * STRIDE + c for r in range(SIDE) for c in range(SIDE) if rows[r][c] == letter]


def scoring_groups():
    """Each group of squares that scores once it is wholly covered, as a mask with its points."""
    ponds = squares_of("p")
    return [
        *((square, 3) for square in squares_of("*")),
        *((square, -4) for square in squares_of("!")),
        (sum(ponds[:4]), 6),
        (sum(ponds[4:]), 6),
        *(((1 << SIDE) - 1 << row * STRIDE, 2) for row in range(SIDE)),
    ]


def tidy_for_points(groups, cards):
    """Make a player like `tidy` who takes the most points less the outline's length."""
    touched = {mask: [g for g in groups if g[0] & mask] for masks in cards for mask in masks}

    def choose(empty, offer):
        best, least = None, sys.maxsize
        for masks in sorted(offer, key=lambda masks: masks[0].bit_count()):
            # Each square left costs four sides and a point.
            size = 5 * (empty.bit_count() - masks[0].bit_count())
            for mask in masks:
                if mask & empty == mask:
                    left = empty ^ mask
                    inner = (left & left >> 1).bit_count() + (left & left >> STRIDE).bit_count()
                    cost = size - 2 * inner
                    for group, points in touched[mask]:
                        if not group & left:
                            cost -= points
                    if cost < least:
                        best, least = left, cost
        return best

    return choose


def play(starts, pile, choose, offer=2, second_chance=True, rounds=99):
    random.shuffle(starts)
    random.shuffle(pile)
    empty = choose(BOARD, [starts])
    cards = pile[:]
    while empty and rounds and len(cards) >= offer:
        rounds -= 1
        left = choose(empty, [cards.pop() for _ in range(offer)])
        if left is None and cards and second_chance:
            left = choose(empty, [cards.pop()])
        if left is None:
            break
        empty = left
    return empty


def main(games, scored):
    pile, starters = map(read_cards, DECK.read_text("utf-8").split("\nstarters:"))
    starters = [[mask for mask in masks if mask & CENTRE] for masks in starters]
    random.seed(1)
    groups = scoring_groups()
    how = (tidy_for_points(groups, pile + starters), 3, False, 13) if scored else (tidy,)
    ends = [play(random.choice(starters), pile, *how) for _ in range(games)]
    empty = sum(end.bit_count() for end in ends)
    gained = sum(points for end in ends for group, points in groups if not group & end)
    print((gained - empty if scored else empty) / games)


if __name__ == "__main__":
    main(int(sys.argv[1]), "scored" in sys.argv)
