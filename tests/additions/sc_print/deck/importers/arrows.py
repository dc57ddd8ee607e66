"""A sample layout: each line is `name -> drawing`."""

from sc_print.deck.importers import Source
from sc_print.deck.importers.parts.entries import entry_at
from sc_print.deck.read.assembly import Contents
from sc_print.inputs.report import Report

RANK = 5


def read_file(source: Source, report: Report) -> Contents | None:
    lines = {number: line for number, line in enumerate(source.lines or (), 1) if line}
    if not lines or not all(" -> " in line for line in lines.values()):
        return None
    contents = Contents()
    for number, line in lines.items():
        name, _, shape = line.partition(" -> ")
        contents.entries["pieces"].append(entry_at(number, {"name": name, "shape": shape}, report))
    return contents
