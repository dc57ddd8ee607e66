"""`sc-print handout`."""

from pathlib import Path

import click

from sc_print.cli.common import answer, folder_option, json_option, run_job, with_options
from sc_print.cli.console import say
from sc_print.cli.written import paper_name, show_files
from sc_print.jobs.handout import USUAL_FOLDER, HandoutKind, handout_kinds
from sc_print.locale import catalogue
from sc_print.options.teaching import HandoutOptions

_KINDS = {kind.name: kind for kind in handout_kinds()}
_EXAMPLES = """\b
Examples:
  sc-print handout                            list the kinds, with ages
  sc-print handout symmetry --level 2         a worksheet and its key
  sc-print handout tiling --versions 30       a different sheet for each pupil
  sc-print handout cut-outs --size 5 --cell 1in
  sc-print handout nets --ink grey --lang cs  for a copier, in Czech
"""


@click.command("handout", epilog=_EXAMPLES)
@click.argument(
    "kind", required=False, metavar="[KIND]", type=click.Choice(_KINDS, case_sensitive=False)
)
@folder_option(f"{USUAL_FOLDER}/")
@with_options(HandoutOptions)
@json_option
def command(kind: str | None, out: Path | None, as_json: bool, **given: object) -> None:
    """Make a worksheet and its answer key. Without a KIND, list the kinds."""
    if kind is None:
        _list_kinds(HandoutOptions(**given).lang, as_json)
        return
    done = run_job("handout", "Making sheets", as_json, given, subject=kind, out=out)
    settings = ", ".join(f"{name} {done.output.facts[name]}" for name in ("level", "size", "seed"))
    say(f"{catalogue()(_KINDS[kind].title)}: {settings}, on {paper_name(done.options.paper)} paper")
    show_files(done.result)
    if _KINDS[kind].has_cell:
        say("Print it at 100%, on one side of the paper.")


def _list_kinds(language: str, as_json: bool) -> None:
    if as_json:
        answer(as_json, [], {"kinds": [_kind_json(kind, language) for kind in _KINDS.values()]})
        return
    width = max(map(len, _KINDS))
    say(f"{'kind':{width}}  ages  sizes  the pupil")
    for kind in _KINDS.values():
        ages, sizes = (f"{span[0]}–{span[-1]}" for span in (kind.ages, kind.sizes))
        say(f"{kind.name:{width}}  {ages:4}  {sizes:5}  {catalogue(language)(kind.about)}")
    say("\nMake one with: sc-print handout KIND --level 1|2|3")


def _kind_json(kind: HandoutKind, language: str) -> dict[str, object]:
    words = catalogue(language)
    return {
        "name": kind.name,
        "title": words(kind.title),
        "about": words(kind.about),
        "ages": kind.ages,
        "sizes": kind.sizes,
        "levels": list(kind.levels),
    }
