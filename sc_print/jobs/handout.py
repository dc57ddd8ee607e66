"""A worksheet and its answer key."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from sc_print.drawing.press import Press
from sc_print.jobs.job import Job, Request
from sc_print.jobs.output import Edition, Output, OutputFile
from sc_print.locale import Phrase
from sc_print.messages import OptionError, error, warning
from sc_print.options.teaching import HandoutOptions
from sc_print.page.model import Document
from sc_print.prints.paper import Paper
from sc_print.prints.seeds import chosen_seed
from sc_print.prints.worksheets.kinds import kinds
from sc_print.prints.worksheets.sheet import Frame, Sheet
from sc_print.prints.worksheets.versions import code, versions
from sc_print.prints.worksheets.worksheet import Handout

USUAL_FOLDER = "output/handouts"


class HandoutKind(NamedTuple):
    """One kind of worksheet. `levels` has each level with the size that it usually has."""

    name: str
    title: Phrase
    about: Phrase
    ages: tuple[int, int]
    sizes: tuple[int, ...]
    levels: Mapping[int, int]
    has_versions: bool
    has_key: bool
    has_cell: bool


def handout_kinds() -> list[HandoutKind]:
    """Every kind of worksheet, those for the youngest first."""
    return [
        HandoutKind(
            name,
            kind.phrase("title"),
            kind.phrase("about"),
            kind.ages,
            tuple(kind.sizes),
            dict(kind.usual_sizes),
            kind.has_versions,
            kind.has_key,
            kind.has_cell,
        )
        for name, kind in kinds().items()
    ]


def _make(request: Request[HandoutOptions]) -> Output:
    """Lay out every version of a worksheet, and their keys."""
    kind, options, progress = request.subject, request.options, request.progress
    press = Press(options)
    worksheet = _worksheet(kind, options, press)
    count = options.versions if worksheet.has_versions else 1
    seed = chosen_seed(options.seed)
    command = _command(worksheet, options, seed, count)
    foot = press.say("handout.foot", seed=str(seed), command=command)
    title = press.say(worksheet.phrase("title"))
    frame = Frame(press, Paper(options), title, worksheet.wording(), foot)
    sheets, tasks, different = [], [], set()
    for version, found in enumerate(islice(versions(worksheet, seed), count), 1):
        sheets.append(sheet := Sheet(frame, code(worksheet, seed, version)))
        worksheet.draw(sheet, found)
        tasks += [{"version": version, "code": sheet.code, **task.json()} for task in found]
        different.add(found)
        progress(version, count)
    if len(different) < count:
        press.warn(warning("versions-repeat", n=count, different=len(different)))
    return Output(
        files=_files(worksheet, frame, sheets, request.folder(USUAL_FOLDER)),
        messages=press.messages(),
        facts={"seed": seed, "level": options.level, "size": worksheet.size, "tasks": tasks},
        edition=Edition(seed, tasks),
    )


JOB = Job(HandoutOptions, _make, making_share=0.5)


def _worksheet(name: str, options: HandoutOptions, press: Press) -> Handout[Any]:
    kind = kinds().get(name)
    if kind is None:
        raise OptionError(error("unknown-handout", kind=name, kinds=", ".join(kinds())))
    if options.level not in kind.usual_sizes:
        levels = ", ".join(map(str, kind.usual_sizes))
        raise OptionError(error("handout-level", kind=name, level=options.level, levels=levels))
    if options.size is not None and options.size not in kind.sizes:
        possible = kind.phrase("sizes", least=kind.sizes[0], most=kind.sizes[-1])
        raise OptionError(error("handout-size", kind=name, size=options.size, possible=possible))
    if options.versions > 1 and not kind.has_versions:
        press.warn(warning("one-version", kind=name, n=options.versions))
    if "cell" in options.given and not kind.has_cell:
        press.warn(warning("cell-unused", kind=name))
    return kind(options)


def _command(worksheet: Handout[Any], options: HandoutOptions, seed: int, count: int) -> str:
    words = [f"sc-print handout {worksheet.name()}"]
    words.append(f"--level {worksheet.level} --size {worksheet.size} --seed {seed}")
    if count > 1:
        words.append(f"--versions {count}")
    if worksheet.has_cell:
        words.append(f"--cell {worksheet.cell:g}mm")
    if options.lang != "en":
        words.append(f"--lang {options.lang}")
    return " ".join(words)


def _files(
    worksheet: Handout[Any], frame: Frame, sheets: list[Sheet], folder: Path
) -> list[OutputFile]:
    def document(title: str, key: bool) -> Document:
        pages = [page for sheet in sheets for page in sheet.pages(key)]
        # What is cut out must have nothing behind it.
        sides = "one-side" if worksheet.has_cell else None
        return Document(title, frame.press.language, pages, duplex=sides)

    name = f"{worksheet.name()}-level-{worksheet.level}"
    files = [OutputFile(folder / f"{name}.pdf", "worksheet", document(frame.title, key=False))]
    if worksheet.has_key:
        title = frame.press.say("handout.key-title", title=frame.title)
        files.append(OutputFile(folder / f"{name}-key.pdf", "key", document(title, key=True)))
    return files
