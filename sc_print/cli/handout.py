"""`sc-print handout`."""

from pathlib import Path

import click

from sc_print.cli.answers import answer, paper_name, run_job, show_class, show_files
from sc_print.cli.command import declare
from sc_print.cli.console import say
from sc_print.jobs.handout import USUAL_FOLDER, HandoutKind, HandoutOutput, handout_kinds
from sc_print.locale import catalogue
from sc_print.options.teaching import HandoutOptions

_KINDS = {kind.name: kind for kind in handout_kinds()}
_EXAMPLES = """
  sc-print handout                            list the kinds, with ages
  sc-print handout symmetry --level 2         a worksheet and its key
  sc-print handout tiling --names class.csv   a named sheet for each pupil, and a class key
  sc-print handout symmetry --deck ours.yaml  with your own shapes
  sc-print handout cut-outs --size 5 --cell 1in
  sc-print handout nets --ink grey --lang cs  for a copier, in Czech
"""


@declare(
    _EXAMPLES, HandoutOptions, folder=f"{USUAL_FOLDER}/", common="level names versions seed out"
)
@click.argument(
    "kind", required=False, metavar="[KIND]", type=click.Choice(_KINDS, case_sensitive=False)
)
def command(kind: str | None, out: Path | None, as_json: bool, **given: object) -> None:
    """Make a worksheet and its answer key. Without a KIND, list the kinds."""
    if kind is None:
        _list_kinds(HandoutOptions(**given).lang, as_json)
        return
    done = run_job("handout", "Making sheets", as_json, given, subject=kind, out=out)
    output: HandoutOutput = done.output
    paper = paper_name(done.options.paper)
    settings = _settings(output, has_size=bool(_KINDS[kind].sizes) and not output.deck)
    say(f"{catalogue()(output.title)}: {settings}, on {paper} paper")
    show_files(done.result)
    if done.options.names:
        show_class(output.fields["pupils"], done.options.lang)
    if done.options.two_sided:
        scale = " at 100%," if output.cuts_out else ""
        say(f"Print the sheets{scale} on both sides, flipped on the long edge.")
    elif output.cuts_out:
        say("Print the sheets at 100%, on one side of the paper.")
    if pages := output.shared_help_pages:
        last = "page is" if pages == 1 else f"{pages} pages are"
        say(f"The sheets' last {last} help to share. With --two-sided, each pupil has a copy.")
    say(f"For the same sheets again, use --seed {output.fields['seed']}")


def _settings(output: HandoutOutput, has_size: bool) -> str:
    fields = output.fields
    settings = [f"level {fields['level']}", f"seed {fields['seed']}"]
    if pupils := fields.get("pupils"):
        # The first and last names show at once whether the right column of the list was read.
        ends = " to ".join(dict.fromkeys([pupils[0]["name"], pupils[-1]["name"]]))
        levels = sorted({str(pupil["level"]) for pupil in pupils})
        settings[0] = f"{'levels' if levels[1:] else 'level'} {'/'.join(levels)}"
        settings.insert(0, f"{catalogue()('handout.pupils', n=len(pupils))} ({ends})")
    elif has_size:
        settings.insert(1, f"size {'mixed' if fields.get('mixed') else fields['size']}")
    return ", ".join(settings)


def _list_kinds(language: str, as_json: bool) -> None:
    answer(as_json, {"kinds": [_kind_json(kind, language) for kind in _KINDS.values()]})
    width = max(map(len, _KINDS))
    say(f"{'kind':{width}}  ages  sizes  the pupil")
    for kind in _KINDS.values():
        ages, sizes = (f"{span[0]}–{span[-1]}" if span else "" for span in (kind.ages, kind.sizes))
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
