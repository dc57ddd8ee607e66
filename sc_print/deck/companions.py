"""The files that go along with a deck: its theme's, its pictures, and its base with all of its."""

from zlib import crc32

from sc_print.deck.model import Deck
from sc_print.deck.named_files import Contents, MemoryFiles
from sc_print.deck.theme import NamedFile, named_by


def companions(deck: Deck, *, as_typed: bool = False) -> dict[str, NamedFile]:
    """Return each file that must lie beside a deck's own, by its path from there.

    The deck's text `as_typed` may name more, such as the picture of a duplicate that was dropped.
    """
    inherited = {kind.key: kind.sign for kind in deck.base.board.squares} if deck.base else {}
    named = [
        *(deck.named_files if as_typed else ()),
        *([] if deck.base else named_by(deck.theme, as_typed=as_typed)),
        *(kind.sign for kind in deck.board.squares if kind.sign != inherited.get(kind.key)),
        *(piece.picture for piece in (*deck.pieces, *deck.starters)),
    ]
    files = {file.path: file for file in named if isinstance(file, NamedFile)}
    if deck.base and isinstance(source := base_source(deck), NamedFile):
        files[source.path] = source
        if not source.path.lower().endswith(".zip"):
            folder = source.path[: source.path.rfind("/") + 1]
            inner = companions(deck.base, as_typed=True)
            files |= {folder + path: file for path, file in inner.items()}
    return files


def files_beside(deck: Deck) -> MemoryFiles:
    """Return the files that a deck's text may name, to read that text again."""
    return MemoryFiles(Contents(companions(deck, as_typed=True)))


def base_source(deck: Deck) -> str | NamedFile | None:
    """Return the bundled deck's name or the file that `extends` names, if the deck has a base.

    A base that a program made or changed gets a file of its own.
    """
    from sc_print.deck.reader import load_bundled
    from sc_print.deck.writer import write_deck

    if not (base := deck.base):
        return None
    if deck.extends and deck.extends.deck == base:
        return deck.extends.source
    if base.bundled and base == load_bundled(base.bundled):
        return base.bundled
    text = write_deck(base).encode()
    return NamedFile(f"base-{crc32(text):08x}/deck.yaml", text)
