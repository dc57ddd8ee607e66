"""Every page is laid out in every language, with no text cut, off the page or on other text."""

from dataclasses import replace
from itertools import pairwise, product

import pytest

from sc_print import Rules, load_deck
from sc_print.jobs import find_job
from sc_print.jobs.handout import handout_kinds
from sc_print.jobs.job import Request
from sc_print.locale import languages
from sc_print.options.files import Upload
from sc_print.page.model import Box
from sc_print.page.text import breaking
from sc_print.plans.bundled import OUTLINES
from tests.prints.kit.placed import collisions, holds, words_on

CLASS = Upload(
    "class.csv",
    b"Name,Level,Large print\nSample One,1,\nSample Two,2,\nSample Three,3,\n"
    b"Sample Four,1,yes\nSample Five,2,yes\nSample Six,3,yes\n",
)
PRINTS = {
    "kit": ("build", {"only": "kit", "backs": "long-edge"}),
    "folded kit": ("build", {"only": "kit", "backs": "fold", "sheets_per_page": 6}),
    "boxed kit": ("build", {"only": "kit", "boxed": True, "theme": "halloween"}),
    "one side": ("build", {"only": "pieces", "sides": "backs", "backs": "long-edge"}),
    "junior": ("build", {"deck": "junior", "only": "kit", "card": "mini", "sheets_per_page": 4}),
    "island": ("build", {"deck": "island", "only": "kit", "theme": "pastel"}),
    "pentominoes": ("build", {"deck": "pentominoes", "only": "kit", "sheets_per_page": 1}),
    "no turning": ("build", {"deck": "fixed", "only": "kit,leaflet", "card": "poker"}),
    "test sheet": ("calibrate", {}),
    "class set": ("classroom", {"pupils": 2, "seed": 1, "rounds": 4}),
    "report": ("playtest", {"deck": "island", "games": 100, "players": 3, "report": "r.pdf"}),
}
for kind in handout_kinds():
    PRINTS[kind.name] = (
        "handout",
        {"subject": kind.name, "names": CLASS, "versions": 1, "seed": 1},
    )
for plan in OUTLINES:
    PRINTS[plan] = ("lessons", {"subject": plan, "names": CLASS, "versions": 1, "seed": 1})


def made(name, lang, paper):
    job_name, options = PRINTS[name]
    job, options = find_job(job_name), dict(options)
    deck, subject = options.pop("deck", "classic"), options.pop("subject", "")
    if deck == "fixed":
        deck = replace(load_deck("junior"), rules=Rules(rotate=False, flip=False))
    return job.make(Request(job.options(lang=lang, paper=paper, **options), deck, subject))


def case(name, lang):
    """The lessons take as long as all the rest, so in a translation all but one plan are slow."""
    is_slow = lang != "en" and name in list(OUTLINES)[1:]
    return pytest.param(name, lang, marks=[pytest.mark.slow] * is_slow)


@pytest.fixture
def too_wide(monkeypatch):
    """The words that did not fit a line in some size that was tried."""
    found, letters_of = set(), breaking.letters_of
    monkeypatch.setattr(breaking, "letters_of", lambda word: found.add(word) or letters_of(word))
    return found


def broken(words, too_wide):
    """The words whose beginning ends one line and whose rest begins the next."""
    lines = [word.text for word in words]
    joined = {a.split()[-1] + b.split()[0] for a, b in pairwise(lines)}
    return sorted(joined & {word.strip() for word in too_wide})


@pytest.mark.parametrize(("name", "lang"), [case(*each) for each in product(PRINTS, languages())])
def test_text_fits_its_page(name, lang, too_wide):
    # Letter is the shorter paper and A4 the narrower. Only English is much printed on Letter.
    for paper in ("a4", "letter") if lang == "en" else ("a4",):
        output = made(name, lang, paper)
        assert [str(message) for message in output.messages] == []
        for file in output.files:
            for number, page in enumerate(file.pages, 1):
                where = f"{file.path.name}, page {number}, {paper}"
                whole, words = Box(0, 0, page.width, page.height).inset(3), list(words_on(page))
                assert collisions(page) == [], where
                assert [w.text for w in words if not holds(whole, w.box)] == [], where
                assert broken(words, too_wide) == [], where
