"""What a person may choose. Each option is declared once, with its default, check and help.

The command line, the library and the studio all take their options from these declarations.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Generic, Self, TypeVar, overload

from sc_print.messages import OptionError, error
from sc_print.options.values import FLAG, BadValue, Kind

T = TypeVar("T")


@dataclass(eq=False)
class Option(Generic[T]):
    """One option, declared as an attribute of an `Options` class.

    `default` is written as a person would type it; a callable finds it when it is needed. With
    `personal`, the command line and the studio also take it from its `variable`.
    """

    kind: Kind[T]
    _default: object | Callable[[], object]
    help: str
    personal: bool = False
    name: str = field(init=False)

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    @overload
    def __get__(self, options: None, owner: type) -> Self: ...
    @overload
    def __get__(self, options: Options, owner: type) -> T: ...
    def __get__(self, options: Options | None, owner: type) -> Self | T:
        # An instance keeps its values in its own dictionary, which is looked at first.
        return self if options is None else self.read(self.default)

    @property
    def default(self) -> object:
        """The value when none is given, as a person would type it."""
        return self._default() if callable(self._default) else self._default

    @property
    def flag(self) -> str:
        """Its name on the command line."""
        return "--" + self.name.replace("_", "-")

    @property
    def variable(self) -> str | None:
        """The environment variable that holds a person's own setting, if it may have one."""
        return f"SC_PRINT_{self.name.upper()}" if self.personal else None

    def read(self, value: object) -> T:
        """Check what a person or a program gave."""
        return self.kind.read(value)


def optional(kind: Kind[T], help: str, *, personal: bool = False) -> Option[T | None]:
    """Declare an option that is None if it is left out."""

    def read(value: object) -> T | None:
        return None if value is None else kind.read(value)

    return Option(Kind(read, *kind[1:]), None, help, personal=personal)


class Options:
    """The checked options of one job. None, or leaving one out, gives its default."""

    def __init__(self, /, **given: object) -> None:
        by_name = {option.name: option for option in self.declared()}
        self.given: set[str] = set()
        problems = []
        for name, value in given.items():
            option = by_name.get(name)
            if option is None:
                problems.append(error("unknown-option", option=name, options=", ".join(by_name)))
            elif value is not None:
                try:
                    vars(self)[option.name] = option.read(value)
                    self.given.add(option.name)
                except BadValue as bad:
                    problems.append(error("bad-option", option=option.name, problem=bad.args[0]))
        if problems:
            raise OptionError(*problems)
        for option in by_name.values():
            if option.name not in self.given:
                vars(self)[option.name] = option.read(option.default)

    def chosen(self, *names: str) -> dict[str, Any]:
        """Return the values of those of the named options that were given, in that order."""
        return {name: getattr(self, name) for name in names if name in self.given}

    @classmethod
    def declared(cls) -> list[Option[Any]]:
        """List this job's options: its own, then those that it inherits."""
        names = dict.fromkeys(name for owner in cls.__mro__ for name in vars(owner))
        return [found for name in names if isinstance(found := getattr(cls, name, None), Option)]


class StrictOptions(Options):
    """For every job that can warn."""

    strict = Option(FLAG, False, "Take a warning for an error.")
