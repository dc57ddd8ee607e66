"""The pictures of the teachers' guide: each worksheet beside its key, and the class set."""

from pathlib import Path

from pictures._table import in_rows, photographs, save

from sc_print import load_deck
from sc_print.jobs.classroom import make_classroom, read_names
from sc_print.jobs.handout import handout_kinds, make_handout
from sc_print.options.classroom import ClassroomOptions
from sc_print.options.teaching import HandoutOptions

LEVELS = {"find-all": 1, "area-perimeter": 3}


def draw(folder: Path) -> None:
    for kind in handout_kinds():
        options = HandoutOptions(level=LEVELS.get(kind.name, 2), seed=1, paper="a4")
        documents = make_handout(kind.name, options).printout.documents.values()
        pages = [page for document in documents for page in document.pages]
        save(in_rows(photographs(pages, 52), 2), folder / f"handout-{kind.name}.png")
    names = read_names(b"Pupil 1\nPupil 2", "class.txt")
    lesson = make_classroom(load_deck("classic"), ClassroomOptions(seed=5, paper="a4"), names)
    sheets, slides, teacher = (document.pages for document in lesson.printout.documents.values())
    save(in_rows(photographs([sheets[0], teacher[0]], 56), 2), folder / "classroom-pages.png")
    shown = [slides[number] for number in (0, 10, 11, -1)]
    save(in_rows(photographs(shown, 35), 2), folder / "classroom-slides.png")
