"""What users stored with a release opens whole.

Each folder in `samples/` is named after a release's commit, and holds what that release wrote or
read. Its files are never edited. The studio's stored work needs a browser, so its tests are in
`tests/studio/browser/test_released_work.py`.
"""

from pathlib import Path

import pytest

from sc_print import build, handout, lessons, load_deck
from tests.support.pdf import Raster, page_texts

FIRST = Path(__file__).parent / "samples/d07b9b7"
SECOND = Path(__file__).parent / "samples/1e3125d"
SAVED = [SECOND / f"saved.{suffix}" for suffix in ("yaml", "json", "zip")]


def name_of(path):
    return f"{path.parent.name}/{path.name}"


def has_colour(pdf, page, colour):
    return (abs(Raster(pdf, page, 4).pixels - list(bytes.fromhex(colour))).max(axis=2) < 8).any()


@pytest.mark.parametrize(
    ("name", "title", "cards", "starters"),
    [("template.yaml", "My own game", 22, 6), ("generated.yaml", "generated", 10, 2)],
)
def test_a_deck_that_the_first_release_wrote(name, title, cards, starters):
    deck = load_deck(FIRST / name)
    assert deck.messages == ()
    assert (deck.name, len(deck.starters)) == (title, starters)
    assert sum(piece.count for piece in deck.pieces) == cards


@pytest.mark.parametrize("file", [FIRST / "typed.yaml", *SAVED], ids=name_of)
def test_a_deck_with_every_key(file):
    deck = load_deck(file)
    assert deck.messages == ()
    assert (deck.name, deck.author) == ("Žabí rybník", "Sample Author")
    assert deck.notes == "Draw **lightly**."
    assert (deck.rules.rotate, deck.rules.flip) == (True, False)
    assert str(deck.board.shape) == ".XXXXX/XXXXXX/XXXXXX/XXXXXX/XXXXX."
    assert list(deck.board.marked) == [(2, 2)]
    assert [(str(p.shape), p.name, p.count, p.colour) for p in (*deck.pieces, *deck.starters)] == [
        ("XX./.XX", "007", 3, "#008080"),
        (".XX/XX.", "No", 1, None),
        ("X.X", "Eyes", 1, None),
        ("XXX", None, 6, None),
        ("XXX/X.X", "Gate", 1, None),
    ]
    if file in SAVED:
        assert (deck.keep_duplicates, deck.pieces[0].text) == (True, "Once: no more")


@pytest.mark.parametrize("file", [*SAVED, SECOND / "theme.yaml"], ids=name_of)
def test_a_theme_keeps_its_colours_and_pictures(file, tmp_path):
    deck, theme = (file, {}) if file in SAVED else (FIRST / "typed.yaml", {"theme": file})
    parts = ["pieces", "starters", "rules"]
    files = build(deck, tmp_path, only=parts, backs="long-edge", **theme).files
    pdfs = {file.path.stem: file.path for file in files}
    assert has_colour(pdfs["piece-cards"], 1, "b08cec"), "pieces"
    assert has_colour(pdfs["piece-cards"], 2, "c02040"), "the picture on the backs"
    assert has_colour(pdfs["starter-cards"], 2, "14532d"), "starters"
    assert has_colour(pdfs["rules"], 1, "2040c0"), "the logo"


def test_a_plan(tmp_path):
    lessons(SECOND / "plan.yaml", tmp_path, pupils=1, seed=1, strict=True)
    notes = " ".join(page_texts(tmp_path / "teacher.pdf"))
    for typed in (
        *("Gardens", "Keep the offcuts.", "Fences", "Tell area from perimeter.", "String", "Pegs"),
        *("Walk round the room.", "Count one side at a time.", "Find a second garden."),
        *("Which is longer?", "Sample code S.1", "Which garden needs the least fence?"),
        "The one that is nearest to a square.",
    ):
        assert typed in notes
    sheets = " ".join(page_texts(tmp_path / "pupils.pdf"))
    assert "Garden fences" in sheets and "Work in pairs." in sheets


def test_a_copy_of_a_bundled_plan_keeps_its_own_sizes_and_words(tmp_path):
    made = lessons(SECOND / "first-shapes.yaml", tmp_path, pupils=1, seed=1, strict=True).json()
    pieces = made["lessons"][0]["sheets"][0]["tasks"][0]["shapes"]
    assert len(made["lessons"]) == 5 and {piece.count("X") for piece in pieces} == {3}
    assert "Hold up a large paper L." in " ".join(page_texts(tmp_path / "teacher.pdf"))


def test_a_catalogue(tmp_path):
    result = handout("symmetry", tmp_path, lang=SECOND / "catalogue.json", strict=True)
    assert "Ukázková souměrnost" in page_texts(result.files[0].path)[0]


@pytest.mark.parametrize("language", ["en", "cs"])
def test_a_class(language, tmp_path):
    names = SECOND / f"class-{language}.csv"
    pupils = handout("symmetry", tmp_path, names=names, level=2, strict=True).json()["pupils"]
    assert [(p["name"], p["level"], p["language"], p["large_print"]) for p in pupils] == [
        ("Ukázkový Žák", 3, "de", True),
        ("=Sample, Two", 1, None, False),
        ("Sample Three", 2, None, False),
    ]
