from bidi import get_display
from hypothesis import given, settings
from hypothesis import strategies as st

from sc_print.page.text.direction import levels, visual_order
from sc_print.page.text.letters import visible

LETTERS = "abאבعل12٣٤ .,:-+%$!()[]\u200e\u200f\u2066\u2067\u2068\u2069"
# On a page, HarfBuzz mirrors the brackets of a run that goes from right to left.
MIRRORED = str.maketrans("()[]", ")(][")


def as_shown(text):
    found = levels(text)
    return "".join(
        text[index].translate(MIRRORED) if found[index] % 2 else text[index]
        for index in visual_order(found)
    )


@settings(max_examples=500)
@given(st.text(LETTERS, max_size=14))
def test_letters_stand_in_the_order_that_python_bidi_gives(text):
    assert visible(as_shown(text)) == visible(get_display(text))


def test_the_parts_of_a_caption_keep_their_order():
    assert as_shown("Cards · אב · 2/3") == "Cards · בא · 2/3"
