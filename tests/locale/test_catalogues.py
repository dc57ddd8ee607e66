import re
from string import Formatter

import pytest

from sc_print.locale import Phrase, catalogue, languages
from sc_print.page.text.fonts import our_face
from tests.support.decks import ROOT


def patterns(language):
    entries = catalogue(language).entries.items()
    return {
        key: list(entry.values()) if isinstance(entry, dict) else [entry]
        for key, entry in entries
        if not key.startswith("_")
    }


def fields(forms):
    return {name for form in forms for _, name, _, _ in Formatter().parse(form) if name}


@pytest.mark.parametrize("language", languages()[1:])
def test_every_language_has_every_entry_and_needs_no_other_values(language):
    english, other = patterns("en"), patterns(language)
    assert other.keys() == english.keys()
    assert [key for key in other if fields(other[key]) - fields(english[key]) - {"n"}] == []


@pytest.mark.parametrize("language", languages())
def test_the_font_has_every_letter_that_pages_need(language):
    printed = [
        f for k, f in patterns(language).items() if not k.startswith(("message.", "studio."))
    ]
    letters = {letter for forms in printed for form in forms for letter in form}
    assert {c for c in letters if ord(c) not in our_face("regular").letters} <= {"\n"}


def test_every_message_in_the_source_has_its_words():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "sc_print").rglob("*.py"))
    codes = set(re.findall(r'\b(?:error|warning)\(\s*"([a-z-]+)"', source))
    assert len(codes) > 30
    assert {code for code in codes if f"message.{code}" not in patterns("en")} == set()


def test_czech_has_its_plurals_and_its_decimal_comma():
    say = catalogue("cs")
    assert [say("picture.score", n=n) for n in (1, 3, 5)] == [
        "1 prázdné políčko",
        "3 prázdná políčka",
        "5 prázdných políček",
    ]
    problem = Phrase("value.number", value="{x}", least=0.5, most=2)
    assert say("message.bad-option", option="a", problem=problem).endswith("od 0,5 do 2")
