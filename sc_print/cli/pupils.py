"""What a command says of a class, so that a column that was not read shows before printing."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from sc_print.cli.console import say


def show_class(pupils: Sequence[Mapping[str, Any]], language: str) -> None:
    """Say how many pupils have each level, a language other than the class's, and large print."""
    levels = Counter(pupil["level"] for pupil in pupils)
    counts = ", ".join(f"{levels[level]} at level {level}" for level in sorted(levels))
    second = sum(pupil["language"] not in (None, str(language)) for pupil in pupils)
    large = sum(pupil["large_print"] for pupil in pupils)
    others = f"{second or 'none'} with a second language; {large or 'none'} in large print"
    say(f"Pupils: {counts}; {others}.")
