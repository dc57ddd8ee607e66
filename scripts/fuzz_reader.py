"""Fuzz the readers of decks: `pip install atheris`, then `python scripts/fuzz_reader.py FOLDER`.

FOLDER keeps the inputs between runs, and libFuzzer's options pass through, such as
`-max_total_time=300`. Each input is read as a text, as CSV, as the cells of a painted sheet and as
the deck in an archive. A run fails on any exception but `DeckError`, on a message without its
line's text, and on a deck that does not survive being written or rewritten.
"""

import io
import pkgutil
import sys
import zipfile
from dataclasses import replace
from importlib import import_module
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["sc_print.deck", "sc_print.inputs"]):
    import sc_print.deck

    # The reader imports most of these late, and they would not be instrumented then.
    for found in pkgutil.walk_packages(sc_print.deck.__path__, "sc_print.deck."):
        import_module(found.name)
    import sc_print.inputs.workbooks
    from sc_print import Deck, DeckError
    from sc_print.deck.importers.spreadsheet import read_sheets
    from sc_print.deck.make import make_deck
    from sc_print.deck.python_decks import checked_deck
    from sc_print.deck.reader import open_deck, read_deck
    from sc_print.deck.rewrite import rewrite_deck
    from sc_print.deck.writer import write_deck
    from sc_print.inputs.report import Report
    from sc_print.inputs.tables import Cell, Table, TableRow
    from sc_print.messages import Message, message_json

ROOT = Path(__file__).resolve().parent.parent
SEEDS = (ROOT / "card_specs", ROOT / "tests" / "deck" / "samples")
# Listing the shapes of ten squares or more is slow, and is no reading.
SLOW = (b"9", b"10", b"11", b"12")
PAINTS = {"r": "#ff0000", "b": "#0000ff", "w": "#ffffff"}


def try_input(content: bytes) -> None:
    """Raise if a reader does anything but read `content` or refuse it in its own words."""
    if b"all" in content.lower() and any(size in content for size in SLOW):
        return
    try_file(content, "deck.yaml")
    try_file(content, "deck.csv")
    try_file(zipped(content), "deck.zip")
    try_sheets(content.decode(errors="replace"))


def try_file(content: bytes, file: str) -> None:
    try:
        deck, text, _ = open_deck(content, file)
    except DeckError as refusal:
        assert any(message.level == "error" for message in refusal.messages)
        check_messages(refusal.messages, quoted=not content.startswith(b"PK"))
        return
    check_deck_survives(deck)
    if text is not None:
        changed = replace(deck, name="Changed", pieces=deck.pieces[:0:-1] or deck.pieces)
        assert read_deck(rewrite_deck(text, changed), file) == changed


def try_sheets(text: str) -> None:
    """Read a text as a workbook's cells, which random bytes in a zip file would never reach.

    `~` starts a sheet and `,` a cell. A cell that starts with r, b or w has that paint.
    """
    sheets = []
    for name, body in zip(("Sheet", "Board", "Starters"), text.split("~"), strict=False):
        rows, fills = [], {}
        for line, row in enumerate(body.split("\n"), 1):
            cells = row.split(",")
            painted = [at for at, cell in enumerate(cells) if cell[:1] in PAINTS]
            for at in painted:
                fills[Cell(line, at)], cells[at] = PAINTS[cells[at][0]], cells[at][1:]
            if any(cells := [cell.rstrip() for cell in cells]):
                rows.append(TableRow(line, tuple(cells)))
        sheets.append(Table(tuple(rows), name, fills=fills))
    report = Report("deck.xlsx")
    try:
        data = read_sheets(sheets, report)
        deck = make_deck(data, report, twins="warn") if data else None
    except DeckError:
        deck = None
    check_messages(report.messages, quoted=False)
    if deck:
        check_deck_survives(deck)


def check_messages(messages: tuple[Message, ...] | list[Message], *, quoted: bool) -> None:
    for message in messages:
        assert message_json(message, "cs")["text"]
        assert not quoted or message.line is None or message.source is not None, message


def check_deck_survives(deck: Deck) -> None:
    check_messages(deck.messages, quoted=False)
    assert checked_deck(deck) == deck
    assert read_deck(write_deck(deck), "deck.yaml") == deck


def zipped(content: bytes) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("a.yaml", content)
    return file.getvalue()


if __name__ == "__main__":
    if len(sys.argv) < 2 or sys.argv[1].startswith("-"):
        sys.exit(__doc__)
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    options = ["-max_len=1500", "-timeout=10", f"-artifact_prefix={folder}/", *sys.argv[2:]]
    atheris.Setup([sys.argv[0], str(folder), *map(str, SEEDS), *options], try_input)
    atheris.Fuzz()
