"""What commands share: declaring their options and help, running a job, and answering."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from inspect import cleandoc
from pathlib import Path
from typing import Any

import click

from sc_print.cli.console import progress_bar, say, show_messages
from sc_print.jobs import Done, run
from sc_print.locale import catalogue
from sc_print.messages import Message, ScPrintError
from sc_print.options import Option, Options
from sc_print.options.values import BadValue, Size
from sc_print.output.model import Result

PATH = click.Path(path_type=Path, readable=False)
deck_argument = click.argument("deck", default="classic")

_HELP_GROUPS = {
    "Cards": "card bleed gap square cards sides back_offset precut",
    "For a print shop": "one_per_page cmyk",
    "Your own material": "deck title instructions",
    "The class": "names column versions large_print two_sided two_up",
    "Paper, language and ink": "paper margin lang ink font",
    "For scripts": "strict as_json",
}
"""An option that is in none of these is listed under "More options"."""


def declare(
    options: type[Options] = Options, *, folder: str = "", common: str = ""
) -> Callable[[Callable[..., None]], click.Command]:
    """Make a function a command with `options`, each None if left out, and `--json` as `as_json`.

    With the usual `folder` named, it also takes `-o DIR` as `out`. With `common`, the names of the
    options that most people want, its help lists those first and the others in groups. The
    docstring is the help, and ends with its "Examples:".
    """

    def make(function: Callable[..., None]) -> click.Command:
        help, heading, examples = cleandoc(function.__doc__ or "").partition("Examples:")
        epilog = f"\b\n{heading}{examples}"
        command = click.command(cls=_Command, help=help, epilog=epilog)(function)
        command.common = common
        if folder:
            output_option("DIR", f"The folder to write to. Default: {folder}")(command)
        command.params += map(_click_option, options.declared())
        help = "Answer with one JSON object, for scripts."
        command.params.append(click.Option(["--json", "as_json"], is_flag=True, help=help))
        return command

    return make


def output_option(metavar: str, help: str, required: bool = False) -> Callable[[Any], Any]:
    """Give a command `-o`, as `out`."""
    return click.option(
        "-o", "--output", "out", type=PATH, metavar=metavar, required=required, help=help
    )


def _click_option(option: Option[Any]) -> click.Option:
    def check(ctx: click.Context, parameter: click.Parameter, value: object) -> object:
        if value is None or value == ():
            return None
        try:
            option.read(value)
        except BadValue as bad:
            problem = catalogue()(bad.args[0])
            if ctx.get_parameter_source(option.name) is click.core.ParameterSource.ENVIRONMENT:
                problem += f" (it comes from {parameter.envvar})"
            raise click.BadParameter(problem) from None
        return value

    control, default = option.kind.control, option.default
    plain = isinstance(default, str | int | float) and control != "flag"
    shown = f" Default: {default}." if plain and "Default:" not in option.help else ""
    is_font = option.name == "font"
    return click.Option(
        [option.flag, option.name],
        # As a path, SC_PRINT_FONT lists files as PATH does, and their names may have spaces.
        type=click.Path(readable=False) if is_font else None,
        is_flag=control == "flag",
        metavar=option.kind.metavar or None,
        default=None,
        nargs=2 if control == "pair" else 1,
        multiple=control == "choices" or is_font,
        envvar=option.variable,
        callback=check,
        help=option.help + shown,
    )


class _Command(click.Command):
    common = ""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Take `--cards Duck, Boot` as one list, though the shell has split it at the space."""
        words: list[str] = []
        for word in args:
            if words[-2:-1] == ["--cards"] and words[-1].endswith(",") and word[:1] != "-":
                words[-1] += word
            else:
                words.append(word)
        return super().parse_args(ctx, words)

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        if not self.common:
            super().format_options(ctx, formatter)
            return
        options = [param for param in self.params if isinstance(param, click.Option)]
        rows = {option.name: row for option in options if (row := option.get_help_record(ctx))}

        def take(names: str) -> list[tuple[str, str]]:
            return [rows.pop(name) for name in names.split() if name in rows]

        common = take(self.common)
        groups = {title: take(names) for title, names in _HELP_GROUPS.items()}
        others = {"More options": list(rows.values())}
        for title, group in {"Common options": common, **others, **groups}.items():
            if group:
                with formatter.section(title):
                    formatter.write_dl(group, col_max=22)


def run_job(
    name: str, label: str, as_json: bool, given: dict[str, object], **arguments: Any
) -> Done:
    """`run` a job, with `label` on its progress bar, and `answer` with its result."""
    with reporting(as_json), progress_bar(label) as progress:
        done = run(name, given, progress, **arguments)
    answer(as_json, done.result._fields, done.result.messages)
    return done


def answer(
    as_json: bool, fields: Mapping[str, Any], messages: Iterable[Message] = (), status: int = 0
) -> None:
    """Show `messages`. With `--json`, print them and `fields` as one object, and end the command.

    A `status` other than 0 ends it in any case.
    """
    result = Result((), tuple(messages), fields)
    show_messages(result.messages)
    if as_json:
        say(result._json_text())
    if as_json or status:
        raise click.exceptions.Exit(status)


@contextmanager
def reporting(as_json: bool) -> Iterator[None]:
    """Turn the library's errors into messages and status 1."""
    try:
        yield
    except ScPrintError as refusal:
        answer(as_json, {}, refusal.messages, status=1)


def paper_name(paper: Size) -> str:
    """Name a paper as people write it: A4, Letter, or 100 × 150 mm."""
    if paper.name[0].isalpha():
        return paper.name.title()
    return f"{paper.width:g} × {paper.height:g} mm"


def show_files(result: Result) -> None:
    """List each file with its number of pages."""
    width = max((len(str(file.path)) for file in result.files), default=0)
    for file in result.files:
        pages = f"{file.pages:>3} page{'s' * (file.pages != 1)}" if file.pages else ""
        say(f"  {file.path!s:{width}}  {pages}".rstrip())


def show_class(pupils: Sequence[Mapping[str, Any]], language: str) -> None:
    """Count pupils by level, second language and large print, so that an unread column shows."""
    levels = Counter(pupil["level"] for pupil in pupils)
    counts = ", ".join(f"{levels[level]} at level {level}" for level in sorted(levels))
    second = sum(pupil["language"] not in (None, str(language)) for pupil in pupils)
    large = sum(pupil["large_print"] for pupil in pupils)
    others = f"{second or 'none'} with a second language; {large or 'none'} in large print"
    say(f"Pupils: {counts}; {others}.")
