"""The quick ways to read the usual entries give what the full reader gives."""

from hypothesis import given
from hypothesis import strategies as st

from sc_print.deck.read.own_format import read_text

drawings = st.lists(st.text("XXX.", min_size=1, max_size=4), min_size=1, max_size=4).map("/".join)
forms = st.sampled_from(["- {}", "- shape: {}", "- {{shape: {}, count: 2}}"])


def outcome(text):
    deck = read_text(f"board: 3\npieces:\n{text}", "a.yaml").deck
    pieces = [(piece, piece.line) for piece in deck.pieces]
    return pieces, [(message.code, message.line) for message in deck.messages]


@given(st.lists(st.tuples(forms, drawings), min_size=2, max_size=6))
def test_x_and_dots_read_as_any_other_characters_do(entries):
    text = "\n".join(form.format(drawing) for form, drawing in entries)
    assert outcome(text) == outcome(text.replace("X", "x"))
