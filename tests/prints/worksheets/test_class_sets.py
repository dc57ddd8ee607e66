"""Named sheets for a class, and the class key."""

import json
import re
from itertools import pairwise

import pytest

from sc_print.messages import OptionError
from sc_print.options.files import Upload
from sc_print.page.model import Box
from tests.prints.worksheets import oracle
from tests.prints.worksheets.made import CODE, KINDS, class_list, made, name, pdfs
from tests.prints.worksheets.reading import read_page
from tests.support.fonts import install_only
from tests.support.pdf import page_texts

MIXED = ["1,,", "2,cs,", ",,", "3,,x", "1,cs,yes", ",,", "2,,", "3,,", "1,,"]
"""The Level, Language and Large print of each pupil."""


def own_pages(worksheets):
    """The text of each pupil's pages."""
    texts = page_texts(pdfs(worksheets)[0])
    return [[texts[page - 1] for page in pupil["pages"]] for pupil in worksheets.fields["pupils"]]


def key_rows(pdf, number):
    """Each row of a page of the class key, by its code."""
    page = read_page(pdf, number)
    codes = [word for word in page.words if re.fullmatch(CODE, word.text)]
    tops = [word.box.y - 2 for word in codes]
    end = min(word.box.y for word in page.words if re.fullmatch("If(you)?", word.text))
    return {
        code.text: page.within(Box(0, top, 300, bottom - top))
        for code, (top, bottom) in zip(codes, pairwise([*tops, end]), strict=True)
    }


def test_sheets_are_named_in_the_order_of_the_list_with_six_versions():
    worksheets = made("nets", names=class_list([",,"] * 14))
    assert list(worksheets.documents) == [
        f"nets-level-1{end}.pdf" for end in ("", "-key", "-class-key")
    ]
    pupils = worksheets.fields["pupils"]
    assert [pupil["pages"] for pupil in pupils] == [[page] for page in range(1, 15)]
    codes = {task["code"] for task in worksheets.fields["tasks"]}
    assert len(codes) == 6 and len(codes & {pupil["codes"][0] for pupil in pupils}) > 3
    for number, [text] in enumerate(own_pages(worksheets)):
        assert re.findall(r"Sample\w+", text) == [name(number)]
        assert pupils[number]["codes"][0] in text


@pytest.mark.parametrize("kind", ["area-perimeter", "symmetry", "nets", "same-or-different"])
def test_a_pupils_sheet_and_key_row_agree_whatever_the_mix_of_levels(kind):
    worksheets = made(kind, level=2, names=class_list(MIXED[:6]), ink="grey")
    sheets, _, class_key = pdfs(worksheets)
    rows = [row for number in (1, 2, 3) for row in key_rows(class_key, number).values()]
    for number, pupil in list(enumerate(worksheets.fields["pupils"]))[2:6]:
        [row] = [row for row in rows if name(number) in row.text]
        pages = [read_page(sheets, page) for page in pupil["pages"]]
        shapes = [
            f.shape
            for p in pages
            for card in p.cards()
            for f in p.within(card).figures()
            if f.shaded
        ]
        assert sorted(shapes) == sorted(figure.shape for figure in row.figures() if figure.shaded)
        practice = shapes[: -2 if kind == "same-or-different" else -1]
        said = re.sub(r"[ABC ]" if kind == "nets" else " ", "", row.text)
        assert expected_answers(kind, pupil["level"], practice) in said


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


def test_the_class_key_shows_each_versions_own_solutions():
    worksheets = made("tiling", names=class_list([",,"] * 3))
    for code, row in key_rows(pdfs(worksheets)[2], 1).items():
        tasks = [task for task in worksheets.fields["tasks"] if task["code"] == code]
        wanted = [
            (letter, oracle.drawing_of(place))
            for task in tasks
            for letter, place in zip("ABCD", task["answer"]["squares"], strict=False)
        ]
        assert [(row.letter_on(piece), piece.shape) for piece in row.figures()] == wanted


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


def test_the_lists_columns_are_followed_and_no_sheet_tells_the_level():
    worksheets = made("symmetry", level=2, names=class_list(MIXED))
    pupils = worksheets.fields["pupils"]
    assert [pupil["level"] for pupil in pupils] == [1, 2, 2, 3, 1, 2, 2, 3, 1]
    assert [pupil["large_print"] for pupil in pupils] == [n in (3, 4) for n in range(9)]
    for pupil, pages in zip(pupils, own_pages(worksheets), strict=True):
        assert not re.search(r"(?i)level|sc-print|--", " ".join(pages))
        own = pupil["language"] == "cs"
        assert bool(re.search("mirror line.*Nakresli", pages[0])) == own
        assert bool(re.search("line of symmetry.*osa souměrnosti", " ".join(pages))) == own


def test_a_value_that_cannot_be_used_warns_once_and_falls_back():
    worksheets = made("nets", level=2, names=class_list(["B2,Urdu,"] * 3))
    assert len(worksheets.messages) == 2
    assert {(p["level"], p["language"]) for p in worksheets.fields["pupils"]} == {(2, None)}


@pytest.mark.parametrize("options", [{"kind": "nets", "cell": 15}, {"kind": "cut-outs"}])
def test_two_sided_keeps_pupils_apart_and_leaves_nothing_behind_what_is_cut(options):
    worksheets = made(names=class_list(MIXED[:5]), two_sided=True, **options)
    document = next(iter(worksheets.documents.values()))
    papers = [{(page - 1) // 2 for page in pupil["pages"]} for pupil in worksheets.fields["pupils"]]
    assert sum(map(len, papers)) == len(set().union(*papers)) == len(document.pages) / 2
    assert document.duplex == "long-edge"
    cut = [index for index, page in enumerate(document.pages) if page.contents]
    assert len(cut) >= 5
    assert all(index % 2 == 0 and not document.pages[index + 1].items for index in cut)
    assert all("Word bank" in " ".join(pages) for pages in own_pages(worksheets))


def test_a_name_that_no_font_has_is_a_number_on_the_sheet_and_the_key(monkeypatch):
    install_only(monkeypatch)
    worksheets = made("nets", names=class_list([",,", ",,"], ["Sample", "样本"]))
    sheets, _, class_key = map(page_texts, pdfs(worksheets))
    assert len(worksheets.messages) == 1
    assert "?" not in sheets[1].replace("fold?", "")
    label = re.search(r"Pupil \d{4}", sheets[1])[0]
    assert f"2. {label}" in class_key[0]
    assert label in page_texts(pdfs(made("nets", names=class_list([",,"], ["样本"])))[0])[0]


def test_a_column_needs_a_list():
    with pytest.raises(OptionError, match="--names"):
        made("nets", column="2")


def outline_measures(corners):
    sides = list(pairwise([*corners, corners[0]]))
    perimeter = sum(abs(a - c) + abs(b - d) for (a, b), (c, d) in sides)
    return perimeter, abs(sum(a * d - b * c for (a, b), (c, d) in sides)) // 2


@pytest.mark.parametrize("level", [1, 2, 3])
def test_the_class_key_of_measure_has_each_figures_own_measures(level):
    worksheets = made("measure", level=level, names=class_list([",,"] * 6))
    rows = key_rows(pdfs(worksheets)[2], 1)
    assert len(rows) == 6
    for code, row in rows.items():
        wanted = ""
        for task in (task for task in worksheets.fields["tasks"] if task["code"] == code):
            corners, unit = task["corners"], task["unit"]
            perimeter, area = outline_measures(corners)
            sides = [abs(a - c) + abs(b - d) for (a, b), (c, d) in pairwise([*corners, corners[0]])]
            length = dict(zip(task.get("labels", ()), sides, strict=False))
            if task["answer"].get("also_fits"):
                wanted += f"a=?,b=?(sum{length['a'] + length['b']}m)A=?,P={perimeter}m"
            else:
                lettered = f"a={length['a']}m,b={length['b']}m" if length else ""
                wanted += f"{lettered}A={area}{unit}²,P={perimeter}{unit}"
        assert wanted in row.text.replace(" ", "")


@pytest.mark.parametrize("level", [1, 2, 3])
def test_the_class_key_of_construct_draws_what_is_asked_or_says_why_not(level):
    worksheets = made("construct", level=level, names=class_list([",,"] * 6))
    pdf = pdfs(worksheets)[2]
    rows = key_rows(pdf, 1)
    assert len(rows) == 6
    for code, row in rows.items():
        cells = re.split(r"(?<!,)(?=[AP]=)", row.text.replace(" ", ""))[1:]
        tasks = [task for task in worksheets.fields["tasks"] if task["code"] == code]
        drawn = [figure.shape for figure in row.figures()]
        for task, cell in zip(tasks, cells, strict=True):
            area, perimeter = task["area"], task["perimeter"]
            assert not area or f"A={area}" in cell
            assert not perimeter or f"P={perimeter}" in cell
            if area and perimeter and perimeter % 2:
                assert "Pisodd" in cell
            elif area and perimeter and perimeter > 2 * area + 2:
                assert "Pistoolong" in cell
            elif area and perimeter and perimeter**2 < 16 * area:
                assert "Pistooshort" in cell
            else:
                shape = drawn.pop(0)
                assert area in (None, shape.count("X"))
                assert perimeter in (None, oracle.perimeter(shape))
        assert drawn == []


def test_a_key_with_few_rows_has_larger_numbered_pictures_and_room_for_notes():
    few, many = (
        pdfs(made("nets", level=3, names=class_list([",,"]), versions=n))[2] for n in (1, 6)
    )
    [row], usual = key_rows(few, 1).values(), next(iter(key_rows(many, 1).values()))
    assert row.numbers[:11] == list(range(1, 12))
    for number, large, small in zip(range(1, 11), row.figures(), usual.figures(), strict=False):
        assert large.shape == small.shape and large.side > 1.2 * small.side
        x, y = large.box.centre
        before = [w for w in row.words if w.text.isdigit() and w.box.x < x and w.box.y < y]
        assert before[-1].text == str(number)
    assert "For next time" in page_texts(few)[0]


@pytest.mark.parametrize("pupils", [2, 60])
def test_a_long_name_is_whole_in_the_key_and_clear_of_the_next(pupils):
    long = "Maximiliana-Josephine Sample-Exampleworth"
    names = [*map(name, range(pupils - 2)), long, "Last Sample"]
    worksheets = made("nets", names=class_list([",,"] * pupils, names), versions=1)
    assert worksheets.messages == ()
    key = pdfs(worksheets)[2]
    assert long in page_texts(key)[0]
    words = read_page(key).words
    first, second, last = (
        next(word.box for word in words if part in word.text) for part in ("Maxi", "worth", "Last")
    )
    assert first.bottom <= second.y + 0.5
    assert last.y >= second.bottom or last.x > second.right


def test_what_a_pupils_catalogue_lacks_is_named_and_not_printed_twice(tmp_path):
    own = {"handout.symmetry.do-lines": "Desegnu la aksojn.", "handout.word.reflection": "spegulo"}
    (tmp_path / "eo.json").write_text(json.dumps(own))
    (names := tmp_path / "class.csv").write_text("Name,Language\nAnn Sample,\nBen Sample,eo.json")
    worksheets = made("symmetry", names=names)
    text = " ".join(own_pages(worksheets)[1])
    assert "Desegnu la aksojn." in text and "spegulo" in text
    assert [text.count(s) for s in ("If you fold", "Word bank", "a flip over")] == [1, 1, 1]
    [message] = worksheets.messages
    assert (message.code, message.line) == ("instructions-untranslated", 3)
    assert message.text.endswith(": handout.symmetry.rule-lines")
    assert made("symmetry", names=names, lang="cs").messages == (message,)


def test_a_deck_in_memory_gives_the_tasks_of_its_file(tmp_path):
    (file := tmp_path / "ours.yaml").write_text("pieces: [XXX/.X., XX/XX, XXXX]")
    given = (file, Upload(file.name, file.read_bytes()))
    on_disk, in_memory = (pdfs(made("symmetry", deck=deck)) for deck in given)
    assert in_memory == on_disk
