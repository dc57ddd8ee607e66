"""Reading `extends`: the base deck, which gives an expansion all that it does not say itself."""

from contextvars import ContextVar
from dataclasses import replace

from sc_print import limits
from sc_print.deck.bundled import bundled_decks
from sc_print.deck.data import is_blank
from sc_print.deck.fit import Fitter
from sc_print.deck.model import Deck, Extends
from sc_print.deck.named_files import MemoryFiles, ThemeFiles
from sc_print.deck.pictures import is_path, read_named_file
from sc_print.deck.theme import NamedFile
from sc_print.deck.values import Field, Unreadable, did_you_mean, read_word
from sc_print.inputs.report import shortened
from sc_print.messages import DeckError

_MOST_BASES = 5
_being_read: ContextVar[tuple[str, ...]] = ContextVar("being_read", default=())
"""The bases that led to the deck in hand. Any importer may read one, so they are not passed on."""


def read_extends(field: Field, *, files: ThemeFiles | None) -> Extends | None:
    """Read the bundled deck or the file that a field names, or take what a program gave."""
    from sc_print.deck.reader import load_bundled

    if isinstance(field.value, Extends):
        return field.value
    if is_blank(field.value) or not (name := read_word(field)):
        return None
    if name.lower() in (names := tuple(bundled_decks())):
        return Extends(name.lower(), load_bundled(name.lower()))
    if not is_path(name):
        hint = did_you_mean(name, names)
        raise Unreadable("no-such-base", name=shortened(name), hint=hint, names=", ".join(names))
    files = files or MemoryFiles({})
    file = read_named_file(field, files, limits.ARCHIVE_BYTES, "base-wanted")
    return Extends(file, _read_base(field, file, files)) if file else None


def _read_base(field: Field, file: NamedFile, files: ThemeFiles) -> Deck:
    from sc_print.deck.reader import read_deck

    shown, before = files.shown(file.path), _being_read.get()
    loop = Unreadable("extends-loop", path=shortened(file.path), most=_MOST_BASES)
    if shown in before or len(before) == _MOST_BASES:
        raise loop
    token = _being_read.set((*before, shown))
    try:
        base = read_deck(file.content, shown, files.folder_of(file.path))
    except DeckError as refusal:
        if any(message.code == "extends-loop" for message in refusal.messages):
            raise loop from None
        field.report.include(refusal.messages)
        raise Unreadable("bad-base", path=shortened(file.path)) from None
    finally:
        _being_read.reset(token)
    # Its other warnings are for whoever checks the base itself.
    field.report.include(m for m in base.messages if m.code in ("theme-file-wanted", "base-wanted"))
    return replace(base, messages=())


def check_expansion(field: Field, *, deck: Deck) -> None:
    """Refuse an expansion with which its base's cards are too many, or have no place."""
    whole, base = deck.whole, (deck.base or deck).whole
    if sum(piece.count for piece in (*whole.pieces, *whole.starters)) > limits.CARDS:
        raise Unreadable("too-many-cards", most=limits.CARDS)
    if (deck.board, deck.rules) != (base.board, base.rules):
        fitter = Fitter(deck.board, deck.rules)
        for pieces, starter in ((base.pieces, False), (base.starters, True)):
            for piece in pieces:
                if not fitter.fits(piece.shape, starter=starter):
                    raise Unreadable("base-does-not-fit", shape=shortened(str(piece.shape)))
