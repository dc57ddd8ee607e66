"""Reading the deck and the class that a job was given. Each reader is loaded when it is needed."""

import os
from pathlib import Path

from sc_print.deck.model import Deck
from sc_print.messages import OptionError, error
from sc_print.options.files import Upload
from sc_print.options.teaching import ClassOptions, ClassroomOptions
from sc_print.output.file_names import output_folder
from sc_print.roster.model import ClassList

GivenDeck = Deck | Upload | str | os.PathLike[str]


def playable(deck: GivenDeck) -> Deck:
    """Return a checked deck: read it from its file, or check the one that a program made."""
    if isinstance(deck, Deck):
        from sc_print.deck.python_decks import checked_deck

        return checked_deck(deck)
    from sc_print.deck.named_files import MemoryFiles
    from sc_print.deck.reader import load_deck, read_deck

    if isinstance(deck, Upload):
        beside = MemoryFiles({file.name: file.content for file in deck.beside})
        return read_deck(deck.content, deck.name, beside)
    return load_deck(deck)


def default_folder(deck: Deck) -> Path:
    """Return `output/<deck>/`, named after the deck's file."""
    return output_folder(deck.bundled or (Path(deck.file).stem if deck.file else deck.name), "deck")


def class_list(options: ClassOptions | ClassroomOptions, for_game: bool = False) -> ClassList:
    """Read the class that `--names` lists. Without that option it has no pupils."""
    if options.names is None:
        if options.column:
            raise OptionError(error("column-without-names"))
        return ClassList(())
    if "pupils" in options.given:
        raise OptionError(error("pupils-and-names"))
    from sc_print.roster.reader import load_names

    return load_names(options.names, options.column, for_game=for_game)
