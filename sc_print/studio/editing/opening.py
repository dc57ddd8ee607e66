"""Reading a deck for the editor, which also shows the twins that a file leaves out."""

from dataclasses import dataclass, replace

from sc_print.deck.bundled import bundled_decks
from sc_print.deck.companions import files_beside
from sc_print.deck.model import Deck
from sc_print.deck.named_files import ThemeFiles
from sc_print.deck.outline import read_outline
from sc_print.deck.reader import open_deck, outline_draft
from sc_print.messages import DeckError, Message


@dataclass(frozen=True, kw_only=True)
class Opened:
    """A deck as it was read."""

    deck: Deck | None = None
    """With every twin as a piece of its own. None if the file has errors."""
    duplicates: str = "drop"
    """What the file says to do with twins."""
    text: str | None = None
    """The text whose comments a save keeps. None if the file has errors."""
    foreign: bool = False
    """Whether the file is in another layout than ours, and so is never saved over."""
    messages: tuple[Message, ...] = ()
    name: str | None = None
    file: str | None = None
    """Its name among the host's files, if it is one of them."""
    stamp: str | None = None


def open_content(content: bytes | str, name: str, files: ThemeFiles | None = None) -> Opened:
    """Read a deck in any layout. `files` are those that it may name."""
    try:
        found = open_deck(content, name, files)
        deck, text = found.deck, found.text or found.packed_text
        if found.text is None:
            files = files_beside(deck)
        draft = outline_draft(read_outline(text, name), files, keep_twins=True) if text else None
    except DeckError as refusal:
        return Opened(messages=refusal.messages, name=name)
    foreign = found.text is None
    opened = Opened(deck=deck, text=text or "", foreign=foreign, messages=deck.messages, name=name)
    if draft is None:
        return replace(opened, duplicates="keep" if deck.keep_duplicates else "drop")
    # The editor shows twins on their tiles.
    messages = tuple(m for m in deck.messages if not m.code.startswith("duplicate-"))
    return replace(opened, deck=draft.deck, duplicates=draft.duplicates, messages=messages)


def open_bundled(name: str) -> Opened:
    """Read a bundled deck to start from. Raises KeyError for a name that none has."""
    opened = open_content(bundled_decks()[name].read_text("utf-8"), name)
    return replace(opened, deck=opened.deck and replace(opened.deck, bundled=name), name=None)
