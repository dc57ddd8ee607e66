"""What holds for every kind: the steps, the challenge, fresh tasks, infants, a second language."""

import json
import re
from itertools import pairwise
from random import Random

import pytest

from sc_print.drawing.press import Press
from sc_print.locale import catalogue
from sc_print.messages import OptionError
from sc_print.options.teaching import HandoutOptions
from sc_print.prints.worksheets.choosing import chosen_kind
from tests.prints.worksheets import on_grid, oracle
from tests.prints.worksheets.made import KINDS, class_list, made, pdfs, sheets
from tests.prints.worksheets.reading import read_page
from tests.support.pdf import page_texts

FOR_INFANTS = [name for name, kind in KINDS.items() if "infants" not in kind.unused_options]
FORMS = [*((kind, False) for kind in KINDS), *((kind, True) for kind in FOR_INFANTS)]
every_level = pytest.mark.parametrize("level", [1, 2, 3])
every_form = pytest.mark.parametrize(("kind", "infants"), FORMS)


def worksheet(kind, level, infants):
    options = HandoutOptions(level=level, infants=infants)
    return chosen_kind(kind, options, Press(options))(options, level, None)


def asked(task):
    return json.dumps({k: v for k, v in task.items() if k != "answer"})


@every_level
@every_form
def test_a_sheet_is_one_side_that_ends_with_a_marked_challenge(kind, infants, level):
    worksheets = made(kind, level=level, paper="letter", **({"infants": True} if infants else {}))
    tasks, (pupil, key) = worksheets.fields["tasks"], pdfs(worksheets)
    assert [task.get("challenge", False) for task in tasks] == [False] * (len(tasks) - 1) + [True]
    assert len(page_texts(key)) == 1
    assert " ".join(page_texts(pupil)).count("Challenge") == 1
    page = read_page(key)
    assert "Challenge" in page.within(page.cards()[-1].inset(-1)).text
    assert worksheets.messages == ()


@every_level
@every_form
def test_tasks_says_how_many_and_a_refusal_names_the_most(kind, infants, level):
    options = {"level": level, "infants": infants}
    with pytest.raises(OptionError) as refusal:
        made(kind, tasks=100, **options)
    most = int(re.search(r"ask for (\d+) or fewer", str(refusal.value))[1])
    for count in (1, 2, most):
        tasks = made(kind, tasks=count, **options).fields["tasks"]
        assert len(set(map(asked, tasks))) == len(tasks) == count
        assert tasks[-1].get("challenge", False) == (count > 1)


@every_level
@every_form
def test_fresh_tasks_are_none_of_the_sheets(kind, infants, level):
    sheet = worksheet(kind, level, infants)
    seen = sheet.tasks(Random(1))
    fresh = sheet.fresh(Random(2), 2, seen)
    assert len(fresh) == 2
    assert not {asked(sheet.task_json(t)) for t in fresh} & {
        asked(sheet.task_json(t)) for t in seen
    }


@every_level
@every_form
def test_a_second_language_has_every_sentence_of_a_pupils_pages(kind, infants, level):
    def letters(text):
        return "".join(filter(str.isalpha, text))

    def longest_part(language, key):
        """The letters of an entry's longest stretch between values."""
        entry = catalogue(language).entries[key]
        forms = entry.values() if isinstance(entry, dict) else [entry]
        return [max(map(letters, re.split(r"{\w+}", form)), key=len) for form in forms]

    pupil = pdfs(made(kind, level=level, infants=infants, names=class_list([",uk,"])))[0]
    printed = letters("".join(page_texts(pupil)))
    shown = {}
    for key in catalogue("en").entries:
        if key.startswith("handout.") and not key.endswith(".title"):
            for part in longest_part("en", key):
                if len(part) > 14 and part in printed:
                    shown.setdefault(part, []).extend(longest_part("uk", key))
    whole = [part for part in shown if not any(part in other != part for other in shown)]
    assert whole
    assert [part for part in whole if not any(own in printed for own in shown[part])] == []


@every_level
@pytest.mark.parametrize("kind", FOR_INFANTS)
def test_infants_get_one_page_with_few_tasks_few_words_and_true_squares(kind, level):
    worksheets = made(kind, level=level, infants=True, paper="letter")
    pupil = pdfs(worksheets)[0]
    [text] = page_texts(pupil)
    assert 2 <= len(worksheets.fields["tasks"]) <= 6
    assert len(re.findall(r"[A-Za-z][a-z]+", text)) <= 18
    page = read_page(pupil)
    if kind == "complete":
        sides = [on_grid.Grid(page.within(card)).side for card in page.cards()]
    else:
        sides = [figure.side for figure in page.figures() if not figure.shaded]
    assert len(sides) >= len(worksheets.fields["tasks"])
    assert sides == pytest.approx([20] * len(sides), abs=0.05)


@pytest.mark.parametrize("kind", FOR_INFANTS)
def test_the_infants_levels_differ(kind):
    levels = [made(kind, level=level, infants=True).fields["tasks"] for level in (1, 2, 3)]
    work = {str([asked(t | {"code": 0, "level": 0}) for t in tasks]) for tasks in levels}
    assert len(work) == 3


@every_level
@pytest.mark.parametrize("kind", ["tiling", "cut-outs"])
def test_infants_need_only_the_pieces_that_they_cut_out(kind, level):
    cut = read_page(pdfs(made("cut-outs", infants=True))[0]).figures()
    pieces = [min(oracle.images(figure.shape)) for figure in cut if figure.shaded]
    assert sorted(pieces) == sorted(oracle.grown(2) | oracle.grown(3) | oracle.grown(4))
    for seed in range(5):
        for task in made(kind, level=level, infants=True, seed=seed).fields["tasks"]:
            oracle.check_filling(task)
            needed = [min(oracle.images(shape)) for shape in task["shapes"]]
            assert len(set(needed)) == len(needed) and set(needed) <= set(pieces)


@every_level
@pytest.mark.parametrize("kind", ["symmetry", "complete"])
def test_with_reflections_alone_nothing_turns(kind, level):
    text = " ".join(page_texts(pdfs(made(kind, level=level, moves="reflect"))[0]))
    assert not re.search(r"rotation|(half|quarter|full) turn", text)
    assert "half turn" in " ".join(page_texts(pdfs(made(kind, level=level, moves="rotate"))[0]))


def test_areas_grow_by_at_most_a_square_from_task_to_task():
    steps = [
        (one["answer"], other["answer"])
        for sheet in sheets("area-perimeter", level=2, versions=10)
        for one, other in pairwise(sheet[:8])
    ]
    assert all(0 <= other["area"] - one["area"] <= 1 for one, other in steps)


@pytest.mark.parametrize("kind", ["area-perimeter", "measure", "construct", "enlarge"])
def test_area_comes_before_perimeter(kind):
    page = read_page(pdfs(made(kind, level=2))[0])
    orders = {
        tuple(dict.fromkeys(re.findall("Area|Perimeter", page.within(card).text)))
        for card in page.cards()
    }
    assert ("Area", "Perimeter") in orders and ("Perimeter", "Area") not in orders


@pytest.mark.parametrize("kind", KINDS)
def test_czech_and_german_sheets_use_the_terms_of_school(kind):
    czech, german = (
        " ".join(page_texts(pdfs(made(kind, level=2, lang=lang))[0])) for lang in ("cs", "de")
    )
    assert not re.search(r"(?i)(?<!stejného )\btvar|obrazec|\b[1-4] (čtverečků|jednotek)", czech)
    assert not re.search(r"Fläche\s+(Kästchen|Umfang|cm²|m²)", german)
