"""One module for each kind of worksheet. Its `Worksheet` is found here, and listed nowhere."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from sc_print.prints.worksheets.worksheet import Handout


@cache
def kinds() -> dict[str, type[Handout[Any]]]:
    """Return every kind by its name, those for the youngest first."""
    found = [import_module(f"{__name__}.{m.name}").Worksheet for m in iter_modules(__path__)]
    return {kind.name(): kind for kind in sorted(found, key=lambda kind: kind.ages)}
