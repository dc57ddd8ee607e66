"""The pictures of the teachers' guide: each worksheet beside its key, and the class set."""

from pathlib import Path

from pictures._table import in_rows, photographs, save

from sc_print.jobs import find_job
from sc_print.jobs.handout import handout_kinds
from sc_print.jobs.job import Request
from sc_print.options.classroom import ClassroomOptions
from sc_print.options.files import Upload
from sc_print.options.teaching import HandoutOptions

LEVELS = {"find-all": 1, "area-perimeter": 3}


def draw(folder: Path) -> None:
    for kind in handout_kinds():
        options = HandoutOptions(level=LEVELS.get(kind.name, 2), seed=1, paper="a4")
        documents = find_job("handout").make(Request(options, subject=kind.name)).documents.values()
        pages = [page for document in documents for page in document.pages]
        save(in_rows(photographs(pages, 52), 2), folder / f"handout-{kind.name}.png")
    names = Upload("class.txt", b"Pupil 1\nPupil 2")
    lesson = find_job("classroom").make(Request(ClassroomOptions(seed=5, paper="a4", names=names)))
    sheets, slides, teacher = (document.pages for document in lesson.documents.values())
    save(in_rows(photographs([sheets[0], teacher[0]], 56), 2), folder / "classroom-pages.png")
    shown = [slides[number] for number in (0, 10, 11, -1)]
    save(in_rows(photographs(shown, 35), 2), folder / "classroom-slides.png")
