"""Finding the kind of worksheet that was asked for, and checking the options against it."""

from typing import Any

from sc_print.drawing.press import Press
from sc_print.messages import OptionError, error, warning
from sc_print.options import Option
from sc_print.options.teaching import MIXED, HandoutOptions
from sc_print.prints.worksheets.kinds import kinds
from sc_print.prints.worksheets.worksheet import Handout


def unused_options(kind: type[Handout[Any]]) -> list[Option[Any]]:
    """The options that only other kinds follow."""
    return [option for option in HandoutOptions.FOR_SOME_KINDS if option not in kind.own_options]


def chosen_kind(name: str, options: HandoutOptions, press: Press) -> type[Handout[Any]]:
    """The kind of this name. An option that it does not follow gets a warning."""
    kind = kinds().get(name)
    if kind is None:
        raise OptionError(error("unknown-handout", kind=name, kinds=", ".join(kinds())))
    if options.level not in kind.usual_sizes:
        levels = ", ".join(map(str, kind.usual_sizes))
        raise OptionError(error("handout-level", kind=name, level=options.level, levels=levels))
    if (options.versions or 1) > 1 and not kind.has_versions:
        press.warnings.add(warning("one-version", kind=name, n=options.versions))
    for option in unused_options(kind):
        if option.name not in options.given:
            continue
        if option is HandoutOptions.cell:
            press.warnings.add(warning("cell-unused", kind=name))
        else:
            others = [other for other, found in kinds().items() if option in found.own_options]
            values = {"option": option.flag, "kind": name, "kinds": ", ".join(others)}
            press.warnings.add(warning("option-unused", **values))
    return kind


def chosen_size(
    kind: type[Handout[Any]], options: HandoutOptions, press: Press, with_deck: bool
) -> int | None:
    """The size that was asked for, or None where each level is to have its usual one."""
    size = options.size
    if size is None or (size == MIXED and kind.mixed_sizes):
        return None
    if not kind.sizes:
        press.warnings.add(warning("size-unused", kind=kind.name()))
        return None
    if with_deck and not kind.size_picks_from_deck:
        press.warnings.add(warning("size-with-deck"))
        return None
    if isinstance(size, int) and size in kind.sizes:
        return size
    possible = kind.phrase("sizes", least=kind.sizes[0], most=kind.sizes[-1])
    raise OptionError(error("handout-size", kind=kind.name(), size=size, possible=possible))
