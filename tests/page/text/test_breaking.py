from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sc_print.drawing.press import Press
from sc_print.options.files import Upload
from sc_print.options.look import LookOptions
from sc_print.page.model import Box, Document, Page
from sc_print.page.text.direction import is_right_to_left
from sc_print.page.text.letters import cleaned, visible
from sc_print.page.text.typesetter import Type
from sc_print.render.pdf import render_pdf
from sc_print.render.svg import render_svg
from tests.support.fonts import font_bytes
from tests.support.pdf import Raster

FOREIGN = "אבגعلي王小明。（）कि्षเกา้"
FONT = Upload("bars.ttf", font_bytes(FOREIGN))
TYPE = Type(10)
BAR = 0.9 * 10 * 25.4 / 72 + 1e-6
"""The width of each letter of that font."""


@pytest.fixture(scope="module", autouse=True)
def no_other_fonts():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SC_PRINT_FONT_FOLDERS", "")
        yield


def new_press():
    return Press(LookOptions(font=FONT))


def wrapped(text, width):
    return new_press().setter.wrap(text, width, TYPE)


def test_chinese_breaks_between_characters_but_not_inside_punctuation():
    assert wrapped("王小明。王（小明）", 3 * BAR) == ["王小", "明。王", "（小", "明）"]


def test_a_letter_keeps_its_marks_where_a_word_must_be_broken():
    assert wrapped("किकिकि", 3 * BAR) == ["कि"] * 3
    assert wrapped("กกกเกากกา", 4 * BAR) == ["กกก", "เกาก", "กา"]


def test_a_cut_name_keeps_whole_letters():
    assert new_press().setter.fit("कि" * 9, 3.5 * BAR + 3, 1, TYPE, 10).lines == ["कि…"]


def test_a_long_word_breaks_at_its_hyphen():
    assert wrapped("Anna-Magdalena", 20) == ["Anna-", "Magdalena"]


@pytest.mark.parametrize("end", ["mot !", "10\u00a0mm", "« mot »", "10\u202fmm"])
def test_no_break_falls_where_unicode_forbids_one(end):
    setter = new_press().setter
    width = setter.width(f"encore un {end}", TYPE) - 0.1
    assert setter.fit(f"encore un {end}", width, 20, TYPE, 10).lines == ["encore un", end]


def test_each_line_keeps_its_paragraphs_direction_and_side():
    press = new_press()
    assert [is_right_to_left(line) for line in wrapped("אבג אבג Second Chance אב", 22)] == [
        True
    ] * 3
    assert [is_right_to_left(line) for line in wrapped("Wonderful אבג אבג", 21)] == [False] * 2
    for items in (
        press.paragraph("אב", 10, 5, 80, TYPE)[0],
        press.label("אב", Box(10, 5, 80, 9), TYPE),
    ):
        right = Raster(render_pdf(Document("", "en", [Page(100, 20, items)]))).inked()[2]
        assert right == pytest.approx(90, abs=0.6)


def test_a_name_does_not_turn_the_sentence_that_it_starts():
    press = new_press()
    press.say.entries = press.say.entries | {"sample": "{name} has {n} points"}
    line = press.say("sample", name="علي", n=3)
    first, *_ = press.text(line, 0, 0, TYPE).items
    assert (is_right_to_left(line), first.text) == (False, "علي")


@settings(max_examples=60)
@given(st.text(FOREIGN + "ab 1(\u0301\u200d\u200b\u200f\u2068\u2069\u202e\t\0😀", max_size=50))
def test_any_text_stays_in_its_room_and_can_be_written(text):
    setter = new_press().setter
    lines, type, cut = setter.fit(text, 40, 12, TYPE)
    assert all(setter.width(line, type) <= 40 + 1e-6 for line in lines)
    if not cut:
        assert "".join(visible("".join(lines)).split()) == "".join(visible(cleaned(text)).split())
    page = Page(50, 50, [setter.line(line, 0, 9, type) for line in lines])
    assert render_pdf(Document(text, "en", [page])) and render_svg(page, text)


def test_a_heap_of_marks_is_cut_before_it_is_sorted():
    assert len(cleaned("x" + "\u0301\u0316" * 500_000 + "y")) == 32


@pytest.mark.parametrize("part", ["word ", "w", "王", "אב "])
def test_the_start_of_a_huge_note_is_wrapped_without_the_rest(part):
    press = new_press()
    lines = list(islice(press.setter.wrapped(part * 20_000 + "😀", 50, TYPE), 3))
    assert len(lines) == 3
    assert press.warnings.messages() == [], "the emoji, which no font has, was never reached"
