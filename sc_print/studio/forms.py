"""Forms made from declared options, and options read from what a form sent."""

import os
from collections.abc import Collection, Iterator
from typing import Any, TypeVar

from flask import abort

from sc_print.locale import Phrase, catalogue
from sc_print.messages import OptionError
from sc_print.options import Option, Options
from sc_print.options.values import BadValue, Size
from sc_print.studio.exchange import Json, language, part, say, say_first

T = TypeVar("T", bound=Options)

_FILES = ("file", "output")
_FIRST = (
    *("level", "size", "versions", "cell", "pupils", "column"),
    *("players", "skill", "games"),
    *("holes", "max_extent", "symmetry"),
    *("paper", "card", "lang", "ink", "backs", "score_sheets", "sheets_per_page"),
)
"""The options that stand in sight, in this order. Any other is under "More options"."""


class BadFields(OptionError):
    """Some of a form's values were refused. `fields` says why, by the option's name."""

    def __init__(self, fields: dict[str, Phrase]) -> None:
        super().__init__()
        self.fields = fields


def form_json(options: type[Options], without: Collection[str] = ()) -> list[Json]:
    """A field for each option, but for those that name a file: a browser never gives a path."""
    shown = [
        o for o in options.declared() if o.kind.control not in _FILES and o.name not in without
    ]
    shown.sort(key=lambda o: _FIRST.index(o.name) if o.name in _FIRST else len(_FIRST))
    return [_field(option) for option in shown]


def read_form(options: type[T], request: Json, **fixed: object) -> T:
    """The request's options over the person's own settings. Raises `BadFields`."""
    sent, declared = part(request, "options", dict), options.declared()
    if not set(sent) <= {o.name for o in declared if o.kind.control not in _FILES}:
        abort(400)
    given: Json = {o.name: _personal(o) for o in declared}
    given |= {name: value for name, value in sent.items() if value not in (None, "")} | fixed
    if refused := dict(_refused(declared, given)):
        raise BadFields(refused)
    return options(**given)


def _refused(declared: list[Option[Any]], given: Json) -> Iterator[tuple[str, Phrase]]:
    for option in declared:
        try:
            if given[option.name] is not None:
                option.read(given[option.name])
        except BadValue as bad:
            yield option.name, bad.args[0]


def _personal(option: Option[Any]) -> str | None:
    """The person's own setting. Without one, pages are printed in the language of the studio."""
    own = option.variable and os.environ.get(option.variable)
    return own or (language() if option.name == "lang" else None)


def _field(option: Option[Any]) -> Json:
    name, kind = option.name, option.kind
    plain_name = name.replace("_", " ").capitalize()
    return {
        "name": name,
        "flag": option.flag,
        "label": say_first(f"studio.option.{name}", otherwise=plain_name),
        "help": say_first(f"studio.help.{name}", otherwise=option.help),
        "control": kind.control,
        "choices": [{"value": value, "label": _label(option, value)} for value in kind.choices],
        "bounds": kind.bounds,
        "default": _default(option),
        "unset": say_first(f"studio.unset.{name}", otherwise=say("studio.automatic")),
        "personal": option.personal,
        "first": name in _FIRST,
    }


def _label(option: Option[Any], value: str) -> str:
    if option.name == "lang":
        return catalogue(value)("_name")
    label = say_first(f"studio.choice.{option.name}.{value}", otherwise=value.capitalize())
    size = option.read(value)
    return f"{label} ({size.width:.0f} × {size.height:.0f} mm)" if isinstance(size, Size) else label


def _default(option: Option[Any]) -> object:
    """The value that is used when the form gives none, as the form would give it."""
    typed = _personal(option) or option.default
    try:
        return _as_typed(option.read(typed))
    except BadValue:
        return typed


def _as_typed(value: object) -> object:
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, Size):
        return value.name
    if isinstance(value, tuple):
        return [_as_typed(each) for each in value]
    return catalogue(language()).format_field(value, "")
