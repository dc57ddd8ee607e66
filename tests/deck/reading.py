"""Shorthands for the reader's tests."""

import pytest

from sc_print import DeckError
from sc_print.deck.reader import read_deck


def read(text):
    return read_deck(text, "deck.yaml")


def shapes(text):
    return [str(piece.shape) for piece in read(text).pieces]


def found(messages):
    return [(message.code, message.line) for message in messages]


def refusal(text):
    with pytest.raises(DeckError) as caught:
        read(text)
    return caught.value.messages


def errors(text):
    return found(message for message in refusal(text) if message.level == "error")
