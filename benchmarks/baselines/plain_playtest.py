"""Tidy solo games of the classic deck in plain Python, over precomputed placement masks.

    python benchmarks/baselines/plain_playtest.py 20000

It shares no code with sc-print, and prints the mean number of empty squares.
"""

import random
import re
import sys
from pathlib import Path

DECK = Path(__file__).parents[2] / "card_specs" / "classic.yaml"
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


def play(starts, pile):
    random.shuffle(starts)
    random.shuffle(pile)
    empty = tidy(BOARD, [starts])
    cards = pile[:]
    while empty and len(cards) >= 2:
        left = tidy(empty, [cards.pop(), cards.pop()])
        if left is None and cards:
            left = tidy(empty, [cards.pop()])
        if left is None:
            break
        empty = left
    return empty.bit_count()


def main(games):
    pile, starters = map(read_cards, DECK.read_text("utf-8").split("\nstarters:"))
    starters = [[mask for mask in masks if mask & CENTRE] for masks in starters]
    random.seed(1)
    print(sum(play(random.choice(starters), pile) for _ in range(games)) / games)


if __name__ == "__main__":
    main(int(sys.argv[1]))
