"""Forms made from declared options, and options read from what a form sent."""

import os
import re
from collections.abc import Collection, Iterator, Mapping
from typing import Any, TypeVar

from flask import abort

from sc_print.locale import Phrase, catalogue
from sc_print.messages import OptionError
from sc_print.options import Option, Options, optional, values
from sc_print.options.files import Upload
from sc_print.options.printing import BuildOptions
from sc_print.options.values import BadValue, Size
from sc_print.studio.added import added_files
from sc_print.studio.exchange import Json, language, required, say, say_first
from sc_print.studio.host import host

T = TypeVar("T", bound=Options)

_FIRST = (
    *("level", "size", "versions", "cell", "pupils", "column", "rounds"),
    *("players", "skill", "games"),
    *("holes", "max_extent", "symmetry"),
    *("paper", "precut", "boxed", "stock", "dedication", "card", "backs", "back_offset"),
    *("lang", "ink", "score_sheets", "sheets_per_page"),
)
"""The options that a form always shows, in this order. Any other is under "More options"."""
_NOT_IN_FORMS = ("names", "marks", "deck", "against", "theme")
"""Options that a route or the deck fills in. A class list stays out of the browser's storage."""
_OWN_FILES: dict[str, Option[Any]] = {
    name: optional(values.GIVEN_FILE, "", personal=True) for name in ("lang", "precut")
}
"""The field beside a menu for a file of one's own, which then takes the menu's place."""
for _name, _option in _OWN_FILES.items():
    _option.name = f"{_name}_file"
_GROUPED = re.compile(r"\d{1,3}([,.\s]\d{3})+")
"""A whole number as the page writes it in any language, such as 10,000."""
_FILE_TYPES = {
    "font": ".ttf,.otf,.ttc,.otc",
    "lang_file": ".json",
    "precut_file": ".yaml,.yml",
    "cmyk": ".icc,.icm",
}
"""What the browser's dialogue offers for an option; any file, if it is not here."""


class BadFields(OptionError):
    """Some of a form's values were refused. `fields` says why, by the option's name."""

    def __init__(self, fields: dict[str, Phrase]) -> None:
        super().__init__()
        self.fields = fields


def form_json(options: type[Options], without: Collection[str] = ()) -> list[Json]:
    """Make a field for each option that the page can give."""
    shown = [option for option in _offered(options) if option.name not in without]
    shown.sort(key=lambda o: _FIRST.index(o.name) if o.name in _FIRST else len(_FIRST))
    return [_field(option) for option in shown]


def read_form(options: type[T], request: Json, **fixed: object) -> T:
    """Read the request's options over the person's own settings. Raises `BadFields`."""
    sent, declared = required(request, "options", dict), options.declared()
    offered = {option.name: option for option in _offered(options)}
    if not sent.keys() <= offered.keys():
        abort(400)
    given: Json = {o.name: _personal(o) for o in declared}
    for name, value in sent.items():
        if value not in (None, "") and (value != [] or offered[name].kind.control != "file"):
            given[name] = _sent_value(offered[name], value)
    for name, option in _OWN_FILES.items():
        if own := given.pop(option.name, None):
            given[name] = own
    given |= fixed
    if refused := dict(_refused(declared, given)):
        raise BadFields(refused)
    return options(**given)


def implied_values(options: Options, fields: Mapping[str, object]) -> Json:
    """Return the values that follow from other options, as poker cards do from a box."""
    may_follow = (o for o in options.declared() if o.kind.control == "size")
    implied = {o.name: getattr(options, o.name) for o in may_follow}
    if isinstance(options, BuildOptions):
        implied["backs"] = fields["backs"]  # The job knows them, since they depend on the theme.
        if options.boxed:
            implied["score_sheets"] = options.pad_sheets
    return {name: _as_typed(value) for name, value in implied.items() if name not in options.given}


def _offered(options: type[Options]) -> list[Option[Any]]:
    declared = (option for option in options.declared() if option.kind.control != "output")
    left_out = (*_NOT_IN_FORMS, *host().lacks)
    offered = [option for option in declared if option.name not in left_out]
    return offered + [_OWN_FILES[option.name] for option in offered if option.name in _OWN_FILES]


def _takes_several(option: Option[Any]) -> bool:
    return isinstance(option.read(Upload("sample", b"")), tuple)


def _sent_value(option: Option[Any], value: object) -> object:
    """Return a field's value for its option. A file is an added one, and never a path."""
    if option.kind.control == "file":
        files = added_files().find(value if isinstance(value, list) else abort(400))
        return files if _takes_several(option) else files[-1]
    if option.name in _OWN_FILES and value not in option.kind.choices:
        abort(400)  # Anything else would be read as a path.
    if option.kind.control == "whole" and _GROUPED.fullmatch(str(value).strip()):
        return re.sub(r"\D", "", str(value))
    return value


def _refused(declared: list[Option[Any]], given: Json) -> Iterator[tuple[str, Phrase]]:
    for option in declared:
        try:
            if given[option.name] is not None:
                option.read(given[option.name])
        except BadValue as bad:
            yield option.name, bad.args[0]


def _personal(option: Option[Any]) -> str | None:
    """Return the person's own setting. With none, pages are in the language of the studio."""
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
        "own": _own_value(name),
        **(_file_field(option) if kind.control == "file" else {}),
    }


def _own_value(name: str) -> Json | None:
    """Return the words for a value that is typed in place of the choices, if one can be."""
    if f"studio.own.{name}.choice" not in catalogue().entries:
        return None
    return {part: say(f"studio.own.{name}.{part}") for part in ("choice", "label", "example")}


def _file_field(option: Option[Any]) -> Json:
    return {
        "add": say_first(f"studio.add.{option.name}", otherwise=say("studio.added.add")),
        "accept": _FILE_TYPES.get(option.name),
        "several": _takes_several(option),
    }


def _label(option: Option[Any], value: str) -> str:
    if option.name == "lang":
        return catalogue(value)("_name")
    label = say_first(f"studio.choice.{option.name}.{value}", otherwise=value.capitalize())
    size = option.read(value)
    if not isinstance(size, Size):
        return label
    return say("studio.choice-with-size", label=label, width=size.width, height=size.height)


def _default(option: Option[Any]) -> object:
    """Return the value that is used when the form gives none, as the form would give it."""
    if option.kind.control == "file":
        return None
    typed = _personal(option) or option.default
    if option.name in _OWN_FILES and typed not in option.kind.choices:
        return None  # A file of one's own, which has no place in the menu.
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
    return catalogue(language()).text(value)
