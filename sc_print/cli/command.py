"""Declaring a command: its options, taken from `sc_print.options`, and its grouped help."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from sc_print.locale import catalogue
from sc_print.options import Option, Options
from sc_print.options.values import BadValue

PATH = click.Path(path_type=Path, readable=False)
deck_argument = click.argument("deck", default="classic")

_HELP_GROUPS = {
    "Cards": "card bleed gap square cards sides back_offset one_per_page",
    "Your own material": "deck title instructions",
    "The class": "names column versions large_print two_sided",
    "Paper, language and ink": "paper margin lang ink font",
    "For scripts": "strict as_json",
}
"""An option that is in none of these is listed under "More options"."""


def declare(
    examples: str, options: type[Options] = Options, *, folder: str = "", common: str = ""
) -> Callable[[Callable[..., None]], click.Command]:
    """Make a function a command with `options`, each None if left out, and `--json` as `as_json`.

    With the usual `folder` named, it also takes `-o DIR` as `out`. With `common`, the names of the
    options that most people want, its help lists those first and the others in groups.
    """

    def make(function: Callable[..., None]) -> click.Command:
        command = click.command(cls=_Command, epilog=f"\b\nExamples:{examples}")(function)
        command.common = common
        if folder:
            help = f"The folder to write to. Default: {folder}"
            names = ["-o", "--output", "out"]
            command.params.append(click.Option(names, type=PATH, metavar="DIR", help=help))
        command.params += map(_click_option, options.declared())
        help = "Answer with one JSON object, for scripts."
        command.params.append(click.Option(["--json", "as_json"], is_flag=True, help=help))
        return command

    return make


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
