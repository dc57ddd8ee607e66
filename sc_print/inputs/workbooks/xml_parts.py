"""Parsing the XML files inside a workbook, with no entities and a limit on their size."""

from collections.abc import Iterator
from contextlib import contextmanager
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from sc_print.inputs.workbooks.sheets import Budget, DamagedError
from sc_print.messages import ScPrintError

_CHUNK = 65_536
_LONGEST_TAG = 4 * _CHUNK
_DEEPEST = 100
_MOST_NAMES = 5_000


class _LocalNames(dict[str, str]):
    """Names without their namespace's prefix, which each program chooses for itself."""

    def __missing__(self, name: str) -> str:
        if len(self) == _MOST_NAMES:
            raise DamagedError
        local = self[name] = name.rpartition(":")[2]
        return local


def parse(content: bytes, budget: Budget) -> Element:
    """The root of an XML file. Tags and attributes have no namespaces."""
    parser, tree, local = expat.ParserCreate(), TreeBuilder(), _LocalNames()
    depth = markup = 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal depth, markup
        depth += 1
        markup += 2 + len(attributes)
        if depth > _DEEPEST:
            raise DamagedError
        if attributes:
            attributes = {local[name]: value for name, value in attributes.items()}
        tree.start(local[tag], attributes)

    def end(tag: str) -> None:
        nonlocal depth
        depth -= 1
        tree.end(local[tag])

    def refuse_entity(*_: object) -> None:
        budget.report.stop("workbook-entities")

    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler = tree.data
    parser.EntityDeclHandler = parser.AttlistDeclHandler = refuse_entity
    with damage_noticed():
        for offset in range(0, len(content), _CHUNK):
            parser.Parse(content[offset : offset + _CHUNK], False)
            budget.spend("markup", markup)
            markup = 0
            if offset - parser.CurrentByteIndex > _LONGEST_TAG:
                raise DamagedError
        parser.Parse(b"", True)
    return tree.close()


@contextmanager
def damage_noticed() -> Iterator[None]:
    """Raise `DamagedError` for broken XML, a number that is none, or a reference to nothing."""
    try:
        yield
    except ScPrintError:
        raise
    except (expat.ExpatError, ValueError, LookupError, OverflowError) as failure:
        raise DamagedError from failure
