"""The file of a deck with a playtest's advice applied."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from sc_print.deck.model import Deck
from sc_print.deck.named_files import FolderFiles
from sc_print.deck.reader import deck_path, open_deck, read_file
from sc_print.deck.rewrite import rewrite_deck
from sc_print.deck.writer import write_deck
from sc_print.jobs.saving import theme_copies
from sc_print.messages import DeckError, Position, warning
from sc_print.output.model import Output, OutputFile
from sc_print.simulate.outcome import Playtest


def improved_output(test: Playtest, path: Path) -> Output:
    """Make the improved deck a new YAML file, or warn if the advice has no edit."""
    where = Position(str(path))
    if test.deck.bundled:
        return Output(
            files=[], messages=[warning("bundled-not-improved", where, name=test.deck.bundled)]
        )
    if not test.edits:
        return Output(files=[], messages=[warning("nothing-to-improve", where)])
    deck = replace(test.improved, file=str(path))
    typed = _typed_text(test.deck)
    text = write_deck(deck) if typed is None else rewrite_deck(typed, deck)
    file = OutputFile(path, "deck", text.encode(), "nothing")
    return Output(files=[file, *theme_copies(deck, path.parent)])


def _typed_text(deck: Deck) -> str | None:
    """Return the text of the deck's file, if that is in our own format and can be read again."""
    if deck.file:
        with suppress(DeckError, OSError):
            path = deck_path(deck.file)
            if path.is_file():
                return open_deck(
                    read_file(path, deck.file), deck.file, FolderFiles(path.parent)
                ).text
    return None
