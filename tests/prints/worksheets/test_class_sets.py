"""Named sheets for a class, and the class key."""

import re
from itertools import pairwise

import pytest

from sc_print.messages import OptionError
from sc_print.page.model import Box
from tests.prints.worksheets import oracle
from tests.prints.worksheets.made import KINDS, class_list, made, name, pdfs
from tests.prints.worksheets.reading import read_page
from tests.support.fonts import install_only
from tests.support.pdf import page_texts

MIXED = ["1,,", "2,cs,", ",,", "3,,x", "1,cs,yes", ",,", "2,,", "3,,", "1,,"]
"""The Level, Language and Large print of each pupil."""


def own_pages(worksheets):
    """The text of each pupil's pages."""
    texts = page_texts(pdfs(worksheets)[0])
    return [[texts[page - 1] for page in pupil["pages"]] for pupil in worksheets.facts["pupils"]]


def key_rows(pdf, number):
    """Each row of a page of the class key, by its code."""
    page = read_page(pdf, number)
    codes = [word for word in page.words if re.fullmatch(r"[A-Z]{2}-\d+", word.text)]
    tops = [word.box.y - 2 for word in codes]
    end = min(word.box.y for word in page.words if re.fullmatch("If(you)?", word.text))
    return {
        code.text: page.within(Box(0, top, 300, bottom - top))
        for code, (top, bottom) in zip(codes, pairwise([*tops, end]), strict=True)
    }


def test_sheets_are_named_in_the_order_of_the_list_with_six_versions_in_turn():
    worksheets = made("nets", names=class_list([",,"] * 14))
    assert list(worksheets.documents) == [
        f"nets-level-1{end}.pdf" for end in ("", "-key", "-class-key")
    ]
    pupils = worksheets.facts["pupils"]
    assert [pupil["pages"] for pupil in pupils] == [[page] for page in range(1, 15)]
    assert [pupil["codes"][0][3:] for pupil in pupils] == list("12345612345612")
    for number, [text] in enumerate(own_pages(worksheets)):
        assert re.findall(r"Sample\w+", text) == [name(number)]
        assert pupils[number]["codes"][0] in text


@pytest.mark.parametrize("kind", ["area-perimeter", "symmetry", "nets", "same-or-different"])
def test_a_pupils_sheet_and_key_row_agree_whatever_the_mix_of_levels(kind):
    worksheets = made(kind, level=2, names=class_list(MIXED[:6]), ink="grey")
    sheets, _, class_key = pdfs(worksheets)
    rows = [row for number in (1, 2, 3) for row in key_rows(class_key, number).values()]
    for number, pupil in list(enumerate(worksheets.facts["pupils"]))[2:6]:
        [row] = [row for row in rows if name(number) in row.text]
        pages = [read_page(sheets, page) for page in pupil["pages"]]
        shapes = [f.shape for p in pages for card in p.cards() for f in p.within(card).figures()]
        assert shapes == [figure.shape for figure in row.figures()]
        assert expected_answers(kind, pupil["level"], shapes) in row.text.replace(" ", "")


def expected_answers(kind, level, shapes):
    if kind == "area-perimeter":
        return "".join(f"A={shape.count('X')}P={oracle.perimeter(shape)}" for shape in shapes)
    if kind == "nets":
        return "".join("yes" if oracle.folds(shape) else "no" for shape in shapes)
    if kind == "same-or-different":
        pairs = zip(shapes[::2], shapes[1::2], strict=True)
        return "".join("same" if a in oracle.images(b) else "different" for a, b in pairs)
    return "".join(
        f"{len(lines)}line{'s' * (len(lines) != 1)}" + f"order{order}" * (level > 1)
        for lines, order in map(oracle.symmetries, shapes)
    )


@pytest.mark.parametrize("kind", ["tiling", "enlarge"])
def test_the_class_key_shows_each_versions_own_solutions(kind):
    worksheets = made(kind, names=class_list([",,"] * 3))
    for code, row in key_rows(pdfs(worksheets)[2], 1).items():
        tasks = [task for task in worksheets.facts["tasks"] if task["code"] == code]
        wanted = [
            (letter, oracle.drawing_of(place))
            for task in tasks
            for letter, place in zip("ABCD", task["answer"]["squares"], strict=False)
        ]
        assert [(row.letter_on(piece), piece.shape) for piece in row.figures()] == wanted
        for task in tasks if kind == "enlarge" else ():
            small, large = (oracle.perimeter(task[shape]) for shape in ("shape", "outline"))
            assert f"perimeter {small} and {large}" in row.text


@pytest.mark.parametrize("kind", KINDS)
def test_a_usual_class_has_a_key_of_one_page_with_every_name(kind):
    worksheets = made(kind, level=2, names=class_list([",,"] * 32), paper="letter", lang="cs")
    [text] = page_texts(pdfs(worksheets)[2])
    assert sorted(re.findall(r"Sample\w+", text)) == sorted(map(name, range(32)))
    assert "Nejspíš to znamená" in text
    assert worksheets.messages == ()


def test_the_key_of_a_large_class_flows_on_and_its_sheets_share_their_drawing():
    sheets, _, class_key = pdfs(made("symmetry", names=class_list([",,"] * 300)))
    texts = page_texts(class_key)
    assert len(texts) > 1
    assert sorted(re.findall(r"Sample\w+", " ".join(texts))) == sorted(map(name, range(300)))
    assert len(sheets) < 300 * 1200


@pytest.mark.parametrize("two_sided", [False, True])
def test_a_pupil_added_at_the_end_changes_nobody_elses_sheet(two_sided):
    before, after = (
        made("area-perimeter", names=class_list(rows), two_sided=two_sided)
        for rows in (MIXED[:3], MIXED[:4])
    )
    assert after.facts["pupils"][:3] == before.facts["pupils"]
    one, other = pdfs(before)[0], pdfs(after)[0]
    for page in (page for pupil in before.facts["pupils"] for page in pupil["pages"]):
        assert read_page(one, page) == read_page(other, page)


def test_the_lists_columns_are_followed_and_the_level_shows_only_at_the_foot():
    worksheets = made("symmetry", level=2, names=class_list(MIXED))
    pupils = worksheets.facts["pupils"]
    assert [pupil["level"] for pupil in pupils] == [1, 2, 2, 3, 1, 2, 2, 3, 1]
    assert [pupil["large_print"] for pupil in pupils] == [n in (3, 4) for n in range(9)]
    for pupil, pages in zip(pupils, own_pages(worksheets), strict=True):
        assert re.findall(r"(?i)\S*level \d", pages[0]) == [f"--level {pupil['level']}"]
        own = pupil["language"] == "cs"
        assert bool(re.search("mirror line.*Nakresli", pages[0])) == own
        assert bool(re.search("line of symmetry.*osa souměrnosti", " ".join(pages))) == own


def test_a_value_that_cannot_be_used_warns_once_and_falls_back():
    worksheets = made("nets", level=2, names=class_list(["B2,Urdu,"] * 3))
    assert len(worksheets.messages) == 2
    assert {(p["level"], p["language"]) for p in worksheets.facts["pupils"]} == {(2, None)}


@pytest.mark.parametrize("options", [{"kind": "nets", "cell": 15}, {"kind": "cut-outs"}])
def test_two_sided_keeps_pupils_apart_and_leaves_nothing_behind_what_is_cut(options):
    worksheets = made(names=class_list(MIXED[:5]), two_sided=True, **options)
    document = next(iter(worksheets.documents.values()))
    papers = [{(page - 1) // 2 for page in pupil["pages"]} for pupil in worksheets.facts["pupils"]]
    assert sum(map(len, papers)) == len(set().union(*papers)) == len(document.pages) / 2
    assert document.duplex == "long-edge"
    cut = [index for index, page in enumerate(document.pages) if page.contents]
    assert len(cut) >= 5
    assert all(index % 2 == 0 and not document.pages[index + 1].items for index in cut)
    assert all("Word bank" in " ".join(pages) for pages in own_pages(worksheets))


def test_a_name_that_no_font_has_leaves_the_line_empty_and_a_number_on_the_key(monkeypatch):
    install_only(monkeypatch)
    worksheets = made("nets", names=class_list([",,", ",,"], ["Sample", "样本"]))
    sheets, _, class_key = map(page_texts, pdfs(worksheets))
    assert len(worksheets.messages) == 1
    assert "?" not in sheets[1].replace("fold?", "")
    assert "Pupil 2" in class_key[0]


def test_a_column_needs_a_list():
    with pytest.raises(OptionError, match="--names"):
        made("nets", column="2")
