"""Writing files that a person goes on to edit: a deck with its pictures, or a catalogue."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from sc_print.deck.bundled import TEMPLATE
from sc_print.deck.companions import companions, files_beside
from sc_print.deck.model import Deck
from sc_print.deck.named_files import FolderFiles, Unavailable
from sc_print.deck.python_decks import checked_deck
from sc_print.deck.reader import deck_path, open_deck, read_deck, read_file
from sc_print.deck.theme import NamedFile
from sc_print.deck.writer import write_deck, write_json
from sc_print.inputs.catalogues import starter_text
from sc_print.messages import DeckError, Message, OptionError, Position, error
from sc_print.output.model import Output, OutputFile, Result
from sc_print.output.seals import deck_file
from sc_print.output.write import write_output

_NOT_WRITTEN = (".xlsx", ".xls", ".ods", ".csv", ".tsv")


def save_deck(
    deck: Deck | str | os.PathLike[str], file: str | os.PathLike[str], *, force: bool = False
) -> Result:
    """Write a deck as YAML, or as JSON or a zip archive if `file` ends in `.json` or `.zip`.

    `deck` is a `Deck`, a bundled deck's name or a file in any layout. A file that is already
    there is replaced only if it is YAML that was saved from a `Deck` and never edited. With
    `force` any text file is.
    """
    path = Path(file)
    if not isinstance(deck, Deck):
        return new_deck(path, deck, force=force)
    deck = checked_deck(deck)
    made = _deck_file(deck, None, path, force)
    if path.suffix.lower() not in (".json", ".zip"):
        made = deck_file(path, write_deck(deck), force)
    # The file keeps twins apart, so they need no warning.
    messages = [m for m in deck.messages if m.code != "duplicate-shape" or m.line]
    return _write(made, companions(deck), messages)


def new_deck(
    file: Path, source: str | os.PathLike[str] | None = None, *, force: bool = False
) -> Result:
    """Start a deck's file, as a copy of `source` with its comments if that is given."""
    given = os.fspath(TEMPLATE if source is None else source)
    path = deck_path(given)
    opened = open_deck(read_file(path, given), given, FolderFiles(path.parent))
    text = opened.text or opened.packed_text
    if text is None and file.suffix.lower() != ".json":
        heading = f"Made from {path.name}. In a drawing X is a square and . is none."
        text = write_deck(opened.deck, heading=heading)
    made = _deck_file(opened.deck, text, file, force)
    messages = opened.deck.messages
    if opened.text:
        # The copy has the same warnings, and is the file in which they will be mended.
        messages = tuple(replace(m, file=str(file)) if m.file == given else m for m in messages)
    return _write(made, companions(opened.deck, as_typed=True), messages, inputs=[path])


def new_catalogue(file: Path, language: str) -> Result:
    """Start a catalogue to translate from a bundled `language`. It never overwrites."""
    path = file if file.suffix.lower() == ".json" else Path(f"{file}.json")
    made = OutputFile(path, "language", starter_text(language).encode(), "nothing")
    return write_output(Output(files=[made]))


def _deck_file(deck: Deck, text: str | None, path: Path, force: bool) -> OutputFile:
    """Make the file in the format that its name asks for. `text` is the deck as it was typed."""
    suffix = path.suffix.lower()
    if suffix in _NOT_WRITTEN:
        raise OptionError(error("cannot-write-layout", Position(str(path)), suffix=suffix))
    typed = text and text.removeprefix("\ufeff")
    text = typed or (write_json(deck) if suffix == ".json" else write_deck(deck))
    # What could not be read again, such as notes past the limit of a file, is not written.
    read_deck(text, str(path), files_beside(deck))
    if suffix == ".zip":
        from sc_print.deck.archive import pack_deck

        return OutputFile(path, "deck", pack_deck(deck, typed), "nothing")
    return OutputFile(path, "deck", text.encode(), "any-text" if force else "nothing")


def _write(
    made: OutputFile,
    files: dict[str, NamedFile],
    messages: Sequence[Message],
    inputs: Sequence[Path] = (),
) -> Result:
    """Write the deck's file and, unless it is an archive, those of its `files` that are missing."""
    beside = [] if made.path.suffix.lower() == ".zip" else _copies(files, made.path.parent)
    return write_output(Output(files=[made, *beside], messages=messages, inputs=inputs))


def _copies(files: dict[str, NamedFile], folder: Path) -> Iterator[OutputFile]:
    """Copy the files that `folder` lacks. A deck may name no file outside its folder."""
    for name, file in files.items():
        content = file.content
        with suppress(Unavailable):
            if FolderFiles(folder).read(name, len(content)) == content:
                continue
        yield OutputFile(folder / name, "theme", file.source, "nothing")


def improved_files(deck: Deck, improved: Deck, path: Path) -> list[OutputFile]:
    """Make a new YAML file of `improved`, with the comments of `deck`'s file if it has one."""
    from sc_print.deck.rewrite import rewrite_deck

    typed, improved = None, replace(improved, file=str(path))
    with suppress(DeckError, OSError):
        if deck.file and (source := deck_path(deck.file)).is_file():
            typed = open_deck(
                read_file(source, deck.file), deck.file, FolderFiles(source.parent)
            ).text
    text = write_deck(improved) if typed is None else rewrite_deck(typed, improved)
    beside = _copies(companions(improved, as_typed=typed is not None), path.parent)
    return [OutputFile(path, "deck", text.encode(), "nothing"), *beside]
