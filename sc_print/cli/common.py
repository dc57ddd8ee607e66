"""What the commands share: their options, and how they answer."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, NoReturn, TypeVar

import click

from sc_print.cli.console import progress_bar, say, show_messages
from sc_print.jobs import find_job
from sc_print.locale import catalogue
from sc_print.messages import Message, ScPrintError, message_json
from sc_print.options import Option, Options
from sc_print.options.values import BadValue

if TYPE_CHECKING:
    from sc_print.output.result import Result

F = TypeVar("F", bound=Callable[..., Any])

_REPEATABLE = ("font",)
_PATH = click.Path(path_type=Path, readable=False)

deck_argument = click.argument("deck", default="classic")
json_option = click.option(
    "--json", "as_json", is_flag=True, help="Answer with one JSON object, for scripts."
)
file_option = partial(click.option, type=_PATH, metavar="FILE")


class Done(NamedTuple):
    """A job that is done: its checked options, what it made, and what it wrote."""

    options: Any
    output: Any
    result: Result


def folder_option(default: str) -> Callable[[F], F]:
    """`-o DIR`, passed on as `out`; None if it is left out."""
    return click.option(
        "-o",
        "--output",
        "out",
        type=_PATH,
        metavar="DIR",
        help=f"The folder to write to. Default: {default}",
    )


def with_options(options: type[Options]) -> Callable[[F], F]:
    """Give a command every option that `options` declares. One left out arrives as None."""

    def add(command: F) -> F:
        for option in reversed(options.declared()):
            command = _click_option(option)(command)
        return command

    return add


def _click_option(option: Option[Any]) -> Callable[[F], F]:
    control = option.kind.control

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

    default = option.default
    plain = isinstance(default, str | int | float) and control != "flag"
    shown = f" Default: {default}." if plain and "Default:" not in option.help else ""
    settings: dict[str, Any] = (
        {"is_flag": True} if control == "flag" else {"metavar": option.kind.metavar}
    )
    if option.name in _REPEATABLE:
        # A variable then lists several files as PATH does, and a file's name may have spaces.
        settings["type"] = click.Path(readable=False)
    return click.option(
        option.flag,
        option.name,
        default=None,
        nargs=2 if control == "pair" else 1,
        multiple=control == "choices" or option.name in _REPEATABLE,
        envvar=option.variable,
        callback=check,
        help=option.help + shown,
        **settings,
    )


def answer(as_json: bool, messages: Iterable[Message], fields: dict[str, Any]) -> None:
    """Show `messages`, and with `--json` print them and `fields` as the one object."""
    messages = list(messages)
    show_messages(messages)
    if as_json:
        say(json.dumps({**fields, "messages": [message_json(m) for m in messages]}))


def run_job(
    name: str, label: str, as_json: bool, given: dict[str, object], **arguments: Any
) -> Done:
    """Do a job, with `label` on its progress bar, and show its messages. With `--json`, end there.

    `given` are the options, and `arguments` the other fields of the `Request`.
    """
    from sc_print.jobs.job import Request
    from sc_print.output.result import json_text

    job = find_job(name)
    with reporting(as_json), progress_bar(label) as progress:
        options = job.options(**given)
        output = job.make(Request(options, progress=progress, **arguments))
        result = job.write(output, progress)
    show_messages(result.messages)
    if as_json:
        say(json_text(result))
        raise click.exceptions.Exit(0)
    return Done(options, output, result)


def fail(as_json: bool, messages: Iterable[Message]) -> NoReturn:
    """End the command with these messages and status 1."""
    answer(as_json, messages, {})
    raise click.exceptions.Exit(1)


@contextmanager
def reporting(as_json: bool) -> Iterator[None]:
    """Turn the library's refusals into messages and status 1."""
    try:
        yield
    except ScPrintError as refusal:
        fail(as_json, refusal.messages)
