import ast
import re
from collections import defaultdict
from functools import cache
from string import Formatter

import pytest

from sc_print.locale import Catalogue, Phrase, catalogue, languages
from sc_print.page.text.fonts import our_face
from tests.support.decks import ROOT

MESSAGES = ("message.", "studio.message.")
"""Entries that may be left to English."""
TAKE_A_CODE = {
    "error",
    "warning",
    "warn",
    "stop",
    "report_broken",
    "notice",
    "warn_of",
    "Unreadable",
    "Unavailable",
}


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
def test_a_language_has_every_entry_but_messages_and_needs_no_other_values(language):
    english, other = patterns("en"), patterns(language)
    assert [key for key in other if key not in english] == []
    assert [key for key in english if key not in other and not key.startswith(MESSAGES)] == []
    assert [key for key in other if fields(other[key]) - fields(english[key]) - {"n"}] == []


@pytest.mark.parametrize("language", languages())
def test_a_plural_entry_has_its_languages_forms(language):
    entries = catalogue(language).entries
    forms = {*entries["_plural"], "other"}
    plurals = {k: v for k, v in entries.items() if isinstance(v, dict) and k != "_plural"}
    named = {key: {form for form in entry if form.isalpha()} for key, entry in plurals.items()}
    assert [key for key in named if "other" not in named[key] or named[key] - forms] == []


def test_a_language_says_in_english_what_it_lacks():
    words = Catalogue("xx", {"_plural": {}}, catalogue("en"))
    assert words("picture.score", n=1) == catalogue("en")("picture.score", n=1)


@pytest.mark.parametrize("language", languages())
def test_the_font_has_every_letter_that_pages_need(language):
    printed = [
        f for k, f in patterns(language).items() if not k.startswith(("message.", "studio."))
    ]
    letters = {letter for forms in printed for form in forms for letter in form}
    assert {c for c in letters if ord(c) not in our_face("regular").letters} <= {"\n"}


def texts_in(argument):
    """The texts that an argument may be: one, or either side of an `if`."""
    if isinstance(argument, ast.IfExp):
        return texts_in(argument.body) | texts_in(argument.orelse)
    is_text = isinstance(argument, ast.Constant) and isinstance(argument.value, str)
    return {argument.value} if is_text else set()


@cache
def first_arguments():
    """For each function that the source calls, the texts that it is given first."""
    found = defaultdict(set)
    for path in (ROOT / "sc_print").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Call) and node.args:
                name = getattr(node.func, "attr", None) or getattr(node.func, "id", "")
                found[name.lstrip("_")] |= texts_in(node.args[0])
    return found


@pytest.mark.parametrize("function", sorted(TAKE_A_CODE))
def test_every_message_in_the_source_has_its_words(function):
    codes = first_arguments()[function]
    assert codes
    assert {code for code in codes if f"message.{code}" not in patterns("en")} == set()


@pytest.mark.parametrize("function", ["Phrase", "say", "BadValue"])
def test_every_phrase_in_the_source_has_its_words(function):
    keys = {key for key in first_arguments()[function] if re.fullmatch(r"[a-z-]+\.[\w.-]+", key)}
    assert keys
    assert keys - set(patterns("en")) == set()


def test_czech_has_its_plurals_and_its_decimal_comma():
    say = catalogue("cs")
    assert [say("picture.score", n=n) for n in (1, 3, 5)] == [
        "1 prázdné políčko",
        "3 prázdná políčka",
        "5 prázdných políček",
    ]
    problem = Phrase("value.number", value="{x}", least=0.5, most=2)
    assert say("message.bad-option", option="a", problem=problem).endswith("od 0,5 do 2")


def test_czech_puts_no_preposition_before_a_number_that_would_change_it():
    """It is "z 5" but "ze 2", and "v 5" but "ve 2"."""
    before_value = re.compile(r"\b[kKsSvVzZ]e? \{")
    entries = patterns("cs").items()
    assert [key for key, forms in entries if any(map(before_value.search, forms))] == []
