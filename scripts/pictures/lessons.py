"""The picture of a plan of lessons: the teacher's pages, a pupil's sheet, and slides."""

from pathlib import Path

from pictures._table import in_rows, photographs, save

from sc_print.jobs import find_job
from sc_print.jobs.job import Request
from sc_print.options.files import Upload
from sc_print.options.teaching import LessonsOptions


def draw(folder: Path) -> None:
    names = "Name\n" + "".join(f"Sample {number}\n" for number in range(1, 25))
    options = LessonsOptions(seed=1, paper="a4", names=Upload("class.csv", names.encode()))
    made = find_job("lessons").make(Request(options, subject="shape-week"))
    pupils, teacher, slides, *_ = (document.pages for document in made.documents.values())
    lesson = made.fields["lessons"][1]
    sheet = pupils[lesson["sheets"][1]["pages"][0] - 1]
    pages = [teacher[0], teacher[3], sheet, teacher[5]]
    save(in_rows(photographs(pages, 48), 4), folder / "lessons-pages.png")
    shown = [slides[lesson["slides"][number] - 1] for number in (0, 2, -1)]
    save(in_rows(photographs(shown, 39), 3), folder / "lessons-slides.png")
