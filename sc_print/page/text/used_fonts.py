"""Which fonts a document's text is set in."""

from collections.abc import Iterable

from sc_print.page.model import Document, Group, Text


def fonts_in(documents: Iterable[Document]) -> list[str]:
    """The names of the fonts other than our own typeface, in alphabetical order."""
    waiting = [page.items for document in documents for page in document.pages]
    names, seen = set(), set()
    while waiting:
        for item in waiting.pop():
            if isinstance(item, Group) and id(item.items) not in seen:
                seen.add(id(item.items))
                waiting.append(item.items)
            elif isinstance(item, Text) and item.shaped and item.shaped.font:
                names.add(item.shaped.font)
    return sorted(names)
