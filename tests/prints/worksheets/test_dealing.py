"""Codes, who gets which sheet, and the paper that a class's sheets take."""

import re
from random import Random

import pytest

from sc_print.jobs import find_job
from sc_print.jobs.job import Request
from sc_print.messages import OptionError
from sc_print.options.files import Upload
from sc_print.output.contents import pdf_bytes
from sc_print.page.model import Box, Group, Text
from sc_print.prints.worksheets.versions import code_of
from tests.prints.worksheets.made import CODE, class_list, made, name, pdfs
from tests.prints.worksheets.reading import read_page
from tests.support.pdf import page_sizes, page_texts

PLAN = b"lessons:\n  - nets\n  - sheets: [symmetry, area-perimeter]\n"
NAMES = [*map(name, range(4)), name(0), "Зразок", "样本", "見本 さん", "عينة", "\U000e0fff\ue123"]
"""Two are alike, some need other fonts, and no font has the last."""
MIXED = ["1,,", "2,cs,", "3,,", "2,,x", "3,uk,"]


def lessons(plan=PLAN, **options):
    job = find_job("lessons")
    given = {"subject": plan} if isinstance(plan, str) else {"plan": Upload("plan.yaml", plan)}
    return job.make(Request(job.options(**{"seed": 1, "paper": "a4", **options}), **given))


def codes(kind, **options):
    return {task["code"] for task in made(kind, **options).fields["tasks"]}


def test_other_tasks_have_another_code_and_the_same_tasks_the_same():
    moves = [codes("transform", seed=42, moves=m) for m in ("reflect", "translate", "rotate")]
    levels = [codes("area-perimeter", seed=1009, level=level) for level in (1, 2, 3)]
    decks = [
        codes("symmetry", deck=Upload("ours.yaml", b"pieces: [XXX/.X., %b]" % shape))
        for shape in (b"XX/XX", b"XXXX")
    ]
    assert len(set().union(*moves, *levels, *decks, codes("symmetry"))) == 9
    assert codes("nets") == codes("nets", lang="cs", large_print=True, paper="letter", title="Ours")
    assert codes("find-all", seed=1) == codes("find-all", seed=2)


def test_a_school_year_has_no_code_twice():
    year = [code_of([sheet]) for sheet in range(40 * 5 * 2 * 3 * 6)]
    assert len(set(year)) == len(year) and all(re.fullmatch(CODE, code) for code in year)


def drawn(items):
    """Items as plain data, with each font's name in place of the font."""
    return [
        item._replace(items=drawn(item.items))
        if isinstance(item, Group)
        else item._replace(face=None, shaped=item.shaped and item.shaped.font)
        if isinstance(item, Text)
        else item
        for item in items
    ]


def random_row(random):
    settings = (random.choice(some) for some in ("123 ", ["", "", "cs", "uk"], "   x"))
    return random.choice(NAMES), ",".join(settings)


@pytest.mark.parametrize(
    ("make", "options"),
    [
        (lessons, {"two_sided": True}),
        (lessons, {"versions": 3}),
        (lambda **options: made("same-or-different", **options), {}),
    ],
)
def test_whatever_is_done_to_other_rows_nobody_elses_sheet_changes(make, options):
    random = Random(5)
    rows, seen, compared = [random_row(random) for _ in range(5)], {}, 0
    for change in ["none", *random.sample(["add", "remove", "move", "level"] * 2, 8)]:
        place = random.randrange(len(rows))
        if change == "add":
            rows.insert(place, random_row(random))
        elif change == "remove":
            del rows[place]
        elif change == "move":
            random.shuffle(rows)
        elif change == "level":
            rows[place] = rows[place][0], random.choice("123") + rows[place][1][1:]
        names, columns = zip(*rows, strict=True)
        output = make(names=class_list(columns, names), **options)
        pages = output.files[0].pages
        for row, pupil in zip(rows, output.fields["pupils"], strict=True):
            own = pupil["codes"], [drawn(pages[number - 1].items) for number in pupil["pages"]]
            compared += row in seen
            assert seen.setdefault(row, own) == own
    assert compared > 30


def test_a_version_follows_the_name_however_it_is_typed_and_unnamed_sheets_go_in_turn():
    typed = class_list([",,"] * 2, ["Čeněk Sample", "C\u030cENE\u030cK  sample"])
    one, other = made("nets", names=typed, versions=50).fields["pupils"]
    assert one["codes"] == other["codes"]
    dealt = [pupil["codes"][0] for pupil in lessons(pupils=5, versions=3).fields["pupils"]]
    assert len(set(dealt)) == 3 and dealt[3:] == dealt[:2]


def test_the_keys_have_the_versions_that_nobody_was_dealt():
    worksheets = made("nets", names=class_list([",,"]))
    for key in pdfs(worksheets)[1:]:
        assert len(set(re.findall(CODE, " ".join(page_texts(key))))) == 6


@pytest.mark.parametrize(("paper", "lang"), [("a4", "en"), ("letter", "de")])
@pytest.mark.parametrize("plan", ["first-shapes", "shape-week", "transformations"])
def test_a_two_sided_lesson_is_one_sheet_with_its_number_and_aim(plan, paper, lang):
    listed = class_list([f"{level},{own}," for level in "123" for own in ("", "fr")])
    week = lessons(plan, names=listed, two_sided=True, paper=paper, lang=lang)
    document = week.documents["pupils.pdf"]
    texts = page_texts(pdf_bytes(document))
    assert week.messages == () and not re.search("(?i)level|niveau|sc-print", " ".join(texts))
    for lesson in week.fields["lessons"]:
        for sheet in lesson["sheets"]:
            assert len({task["code"] for task in sheet["tasks"]}) == 3
        papers = []
        for pupil in week.fields["pupils"]:
            own = [number - 1 for number in pupil["pages"] if number in lesson["pages"]]
            papers += {index // 2 for index in own}
            assert len({index // 2 for index in own if not document.pages[index].contents}) <= 1
            assert re.search(rf"(Lesson|Stunde) {lesson['number']}: (We|Wir) ", texts[own[0]])
            assert (" : Je " in texts[own[0]]) == (pupil["language"] == "fr")
        assert len(set(papers)) == len(papers) == len(lesson["pages"]) / 2


def test_a_sheet_that_would_run_on_is_made_smaller_and_a_longer_lesson_is_told():
    long = "CLOSELY MEASURE EACH. " * 18
    plan = f"- sheets: [{{kind: measure, instructions: {long}}}, nets]\n".encode()
    assert len(lessons(plan, pupils=1, paper="letter").fields["pupils"][0]["pages"]) == 3
    week = lessons(plan, pupils=1, two_sided=True, paper="letter")
    assert (len(week.files[0].pages), week.messages) == (2, ())
    assert ruler_length(pdf_bytes(week.files[0].content)) == pytest.approx(100, abs=0.1)
    week = lessons(b"- sheets: [nets, symmetry, tiling]", pupils=1, two_sided=True)
    assert [(message.code, message.line) for message in week.messages] == [("long-lesson", 1)]


def ruler_length(pdf):
    """The length of the line with 21 marks, on whichever page has it."""
    pages = (read_page(pdf, number + 1) for number in range(len(page_sizes(pdf))))
    marks = (mark for page in pages for mark in page.marks)
    return next(m.box.width for m in marks if len(m.strokes) == 22 and m.box.height < 5)


@pytest.mark.parametrize("two_sided", [False, True])
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_half_pages_once_cut_and_stacked_are_each_pupils_in_the_order_of_the_list(paper, two_sided):
    rows = [*MIXED, "1,,"]
    pdf = pdfs(
        made("symmetry", names=class_list(rows), two_up=True, two_sided=two_sided, paper=paper)
    )[0]
    sizes, step = page_sizes(pdf), 1 + two_sided
    piles, whole = ([], []), []
    for front in range(0, len(sizes), step):
        width, height = sizes[front]
        if width < height:
            whole.append(page_texts(pdf)[front])
            continue
        sides = [read_page(pdf, front + 1 + side) for side in range(step)]
        assert not [w for s in sides for w in s.words if abs(w.box.centre[0] - width / 2) < 6]
        for pile, x in zip(piles, (0, width / 2), strict=True):
            # Flipped on the long edge, a half keeps its side of the page, and its top is below.
            tops = (Box(x, y, width / 2, 30) for y in (0, height - 30))
            heads = [side.within(top) for side, top in zip(sides, tops, strict=False)]
            letters = {
                "".join(sorted(re.sub(r"\s", "", head.text))) for head in heads if head.words
            }
            assert len(letters) <= 1
            pile += re.findall(r"Sample[a-j]{3}", heads[0].text)
    assert list(dict.fromkeys(piles[0] + piles[1])) == [name(n) for n in (0, 1, 2, 4, 5)]
    assert set(re.findall(r"Sample\w+", " ".join(whole))) == {name(3)}


def test_half_pages_keep_true_sizes_and_a_master_has_two_copies():
    assert ruler_length(pdfs(made("measure", two_up=True))[0]) == pytest.approx(100, abs=0.1)
    half, whole = (made("nets", cell=20, two_up=two_up).files[0].pages for two_up in (True, False))
    assert (
        [p.contents for p in half if p.contents] == [p.contents for p in whole if p.contents] != []
    )
    assert page_texts(pdfs(made("nets", two_up=True))[0])[0].count("Will it fold?") == 2
    for whole in (made("cut-outs", two_up=True), lessons("first-shapes", pupils=1, two_up=True)):
        assert [message.code for message in whole.messages] == ["two-up-unused"]
        assert page_sizes(pdfs(whole)[0])[0] == (210, 297)
    with pytest.raises(OptionError, match="leave out --two-up"):
        made("nets", two_up=True, paper="148x210mm")
