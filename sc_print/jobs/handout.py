"""A worksheet and its answer key; for a class, named sheets and a class key."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from sc_print.drawing.press import Press
from sc_print.jobs.given import class_list, playable
from sc_print.jobs.job import Job, Request
from sc_print.locale import Phrase
from sc_print.options.language_file import LanguageFile
from sc_print.options.teaching import HandoutOptions
from sc_print.output.model import Output, OutputFile
from sc_print.output.records import edition
from sc_print.page.model import Document, Page
from sc_print.prints.worksheets.choosing import unused_options
from sc_print.prints.worksheets.kinds import kinds
from sc_print.prints.worksheets.pages.pile import is_half, piled
from sc_print.prints.worksheets.sheet_set import Dealt, SheetSet, never_halved, untranslated
from sc_print.roster.model import ClassList

USUAL_FOLDER = "output/handouts"


class HandoutKind(NamedTuple):
    """One kind of worksheet, as a list of them or a form needs it."""

    name: str
    title: Phrase
    about: Phrase
    ages: tuple[int, int]
    sizes: tuple[int, ...]
    levels: Mapping[int, int]
    """Each level, with the size that it usually has."""
    mixes_sizes: bool
    """Whether it takes `--size mixed`."""
    unused_options: tuple[str, ...]
    """The names of the options that do nothing for it."""


@dataclass(frozen=True, kw_only=True)
class HandoutOutput(Output):
    """The files of `handout`, and what to tell whoever prints them."""

    title: Phrase
    cuts_out: bool
    shared_help_pages: int
    """How many pages at the end of the pupils' file are help for all to share."""


def handout_kinds() -> list[HandoutKind]:
    """List every kind of worksheet, those for the youngest first."""
    found = []
    for name, kind in kinds().items():
        unused = [option.name for option in unused_options(kind)]
        unused += [] if kind.has_versions else ["versions"]
        unused += [] if kind.sizes else ["size"]
        found.append(
            HandoutKind(
                name=name,
                title=kind.phrase("title"),
                about=kind.phrase("about"),
                ages=kind.ages,
                sizes=tuple(kind.sizes),
                levels=dict(kind.usual_sizes),
                mixes_sizes=bool(kind.mixed_sizes),
                unused_options=tuple(unused),
            )
        )
    return found


def catalogue_files(listed: ClassList) -> list[Path]:
    """List the catalogue files that a class list's Language column names."""
    own = [pupil.language for pupil in listed.pupils if isinstance(pupil.language, LanguageFile)]
    return [language.file for language in own if isinstance(language.file, Path)]


def pupil_json(dealt: Dealt, pages: Sequence[int], codes: Sequence[str]) -> dict[str, Any]:
    """Describe a pupil as `--json` does. `pages` count from 1."""
    return {
        "name": dealt.pupil.name,
        "level": dealt.level,
        "language": dealt.pupil.language and str(dealt.pupil.language),
        "large_print": dealt.large_print,
        "pages": sorted(set(pages)),
        "codes": list(codes),
    }


def _make(request: Request[HandoutOptions]) -> HandoutOutput:
    options = request.options
    press, seed, listed = Press(options), options.chosen_seed(), class_list(options)
    deck = None if options.deck is None else playable(options.deck)
    sheets = SheetSet(
        request.subject,
        options,
        press,
        seed,
        pupils=listed.pupils,
        deck=deck,
        progress=request.progress,
    )
    own = sheets.own_pages()
    if not listed.pupils and len(own) % 2:
        # A page for the copier has a sheet on both its halves.
        own.append([each for each in own[0] if is_half(each.page, options)])
    pages, places = piled(own, options)
    pages += (shared := sheets.shared_help_pages())
    tasks = sheets.tasks_json()
    fields = {"seed": seed, "level": options.level, "size": sheets.size, "tasks": tasks}
    if sheets.kind.mixed_sizes:
        fields["mixed"] = sheets.mixed
    if listed.pupils:
        fields["pupils"] = [
            pupil_json(dealt, [index + 1 for index in place], [dealt.version.code])
            for dealt, place in zip(sheets.dealt, places, strict=True)
        ]
    files = _files(sheets, pages, press, request.folder(USUAL_FOLDER), bool(listed.pupils))
    who = [[dealt.pupil.name, dealt.version.code] for dealt in sheets.dealt]
    return HandoutOutput(
        files=files,
        messages=[
            *listed.messages,
            *untranslated([sheets]),
            *never_halved([sheets]),
            *(deck.messages if deck else ()),
            *press.warnings.messages(),
        ],
        fields=fields,
        deck=deck,
        inputs=catalogue_files(listed),
        record=edition(seed, [tasks, who]),
        title=sheets.kind.phrase("title"),
        cuts_out=sheets.cuts_out,
        shared_help_pages=len(shared),
    )


JOB = Job(HandoutOptions, _make, making_share=0.5)


def _files(
    sheets: SheetSet, pages: list[Page], press: Press, folder: Path, named: bool
) -> list[OutputFile]:
    def key(kind: str, pages: list[Page]) -> OutputFile:
        title = press.say(f"handout.{kind}-title", title=sheets.title)
        return OutputFile(
            folder / f"{name}-{kind}.pdf", kind, Document(title, press.language, pages)
        )

    name = f"{sheets.kind.name()}-level-{sheets.options.level}"
    # Without blank backs, what is cut out must be printed on one side, and so must named sheets.
    sides = "one-side" if sheets.cuts_out or named else None
    duplex = "long-edge" if sheets.options.two_sided else sides
    handed_out = Document(sheets.title, press.language, pages, duplex=duplex)
    files = [OutputFile(folder / f"{name}.pdf", "worksheet", handed_out)]
    files.append(key("key", sheets.key_pages()))
    if named:
        files.append(key("class-key", sheets.class_key_pages()))
    return files
