"""The pictures of the teachers' guide: each worksheet beside its key, and the class set."""

from collections.abc import Sequence
from pathlib import Path

from pictures._table import in_rows, photographs, save

from sc_print.jobs import find_job
from sc_print.jobs.handout import handout_kinds
from sc_print.jobs.job import Request
from sc_print.options.files import Upload
from sc_print.options.teaching import ClassroomOptions, HandoutOptions
from sc_print.page.model import Page

LEVELS = {"find-all": 1, "area-perimeter": 3}


SAMPLE_CLASS = "\n".join(
    ["Name,Language,Large print", "Pupil 1,,", "Pupil 2,cs,", "Pupil 3,,x"]
    + [f"Pupil {number},," for number in range(4, 30)]
)


def _pages(kind: str, **options: object) -> list[Sequence[Page]]:
    """The pages of each of a handout's files."""
    request = Request(HandoutOptions(seed=1, paper="a4", **options), subject=kind)
    return [document.pages for document in find_job("handout").make(request).documents.values()]


def draw(folder: Path) -> None:
    for kind in handout_kinds():
        sheets, key = _pages(kind.name, level=LEVELS.get(kind.name, 2))
        save(in_rows(photographs([sheets[0], key[0]], 52), 2), folder / f"handout-{kind.name}.png")
    pupils = Upload("class.csv", SAMPLE_CLASS.encode())
    sheets, _, class_key = _pages("area-perimeter", level=2, names=pupils)
    shown = [sheets[0], sheets[3], class_key[0]]
    save(in_rows(photographs(shown, 52), 3), folder / "handout-class.png")
    sheets, *_ = _pages("symmetry", level=2, names=pupils)
    save(in_rows(photographs([sheets[-1], sheets[2]], 52), 2), folder / "handout-help.png")
    names = Upload("class.txt", b"Pupil 1\nPupil 2")
    lesson = find_job("classroom").make(Request(ClassroomOptions(seed=5, paper="a4", names=names)))
    sheets, slides, teacher = (document.pages for document in lesson.documents.values())
    save(in_rows(photographs([sheets[0], teacher[0]], 56), 2), folder / "classroom-pages.png")
    shown = [slides[number] for number in (0, -4, -3, -1)]
    save(in_rows(photographs(shown, 35), 2), folder / "classroom-slides.png")
