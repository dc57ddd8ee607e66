from hypothesis import given
from hypothesis import strategies as st

from sc_print.page.text.typesetter import SMALLEST, Type, Typesetter, leading

texts = st.text("Wim žΩ-", min_size=1, max_size=120).filter(str.strip)


@given(texts, st.integers(8, 90), st.integers(5, 30))
def test_fitted_text_stays_in_its_room_and_loses_nothing_unless_it_says_so(text, width, height):
    setter = Typesetter()
    lines, type, cut = setter.fit(text, width, height, Type(12))
    assert SMALLEST <= type.size <= 12
    assert all(setter.width(line, type) <= width + 1e-6 for line in lines)
    assert len(lines) * leading(type) <= height + 1e-4
    assert cut == ("".join("".join(lines).split()) != "".join(text.split()))


def test_a_name_shrinks_before_it_wraps_and_wraps_before_it_is_cut():
    setter = Typesetter()
    natural = setter.width("Garden party", Type(12))
    shrunk = setter.fit("Garden party", natural * 0.9, 20, Type(12))
    assert (shrunk.lines, round(shrunk.type.size, 1)) == (["Garden party"], 10.8)
    assert setter.fit("Garden party", natural * 0.6, 20, Type(12)).lines == ["Garden", "party"]
    assert setter.fit("Garden party", natural * 0.3, 3, Type(12)).lines[0].endswith("…")


def test_a_glued_word_never_ends_a_line():
    setter = Typesetter(glued=["v"])
    width = setter.width("dílky v", Type(10)) + 3
    assert setter.wrap("dílky v řadě", width, Type(10)) == ["dílky", "v řadě"]
