"""Which curriculum statements a lesson meets, from what its kinds of worksheet declare."""

from collections.abc import Sequence

from sc_print.prints.lessons.unit import Stack
from sc_print.prints.worksheets.statements import ORDER, Serves


def statements_met(stacks: Sequence[Stack]) -> list[Serves]:
    """What these sheets serve, at their levels and with their moves.

    A statement is listed once, and as met in part only if no sheet meets it wholly.
    """
    served = [
        serves
        for stack in stacks
        for serves in stack.sheets.kind.curriculum
        if _applies(serves, stack)
    ]
    met: dict[str, Serves] = {}
    for serves in sorted(served, key=_rank):
        met.setdefault(serves.statement.name, serves)
    return list(met.values())


def _rank(serves: Serves) -> tuple[int, bool]:
    statement = serves.statement
    return ORDER.index(statement) if statement in ORDER else len(ORDER), serves.partly


def _applies(serves: Serves, stack: Stack) -> bool:
    if serves.moves and not set(stack.sheets.options.moves).intersection(serves.moves):
        return False
    return any(level in serves.levels for level in stack.sheets.levels)
