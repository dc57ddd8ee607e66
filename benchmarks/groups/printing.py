"""The benchmark's rows for printing."""

from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path

from measuring import BASELINES, BUILD, SC_PRINT, Row, ask, ratio, write_deck
from processes import side_by_side


def rows(folder: Path) -> Iterator[Row]:
    classic = ask("check", "classic")
    cards = [p["shape"] for p in classic["pieces"] + classic["starters"] for _ in range(p["count"])]
    write_deck(folder, "small", cards)
    write_deck(folder, "large", list(islice(cycle(ask("shapes", "9")["shapes"]), 5300)))
    plain, pieces = BASELINES / "plain_cards.py", ["--only", "pieces"]

    commands = [[plain, "small.txt", "plain.pdf"], [*BUILD, "small.yaml", *pieces], BUILD]
    base, small, whole = side_by_side(commands, folder, 21)
    yield ratio("53 piece cards", small.cpu, base.cpu, 1.6)
    yield ratio("the whole classic build", whole.cpu, base.cpu, 2.2)
    yield Row("the whole classic build, memory", whole.memory, 50, "MB")
    yield Row("classic `kit.pdf`", (folder / "out/kit.pdf").stat().st_size / 1000, 150, "KB")

    commands = [[plain, "large.txt", "plain.pdf"], [*BUILD, "large.yaml", *pieces]]
    base, large = side_by_side(commands, folder, 7)
    yield ratio("5,300 piece cards of 1,285 shapes, an entry each", large.cpu, base.cpu, 1.4)
    yield Row("5,300 piece cards, memory", large.memory, 120, "MB")

    write_deck(folder, "varied", ask("shapes", "10")["shapes"])
    commands = [[plain, "varied.txt", "plain.pdf"], [*BUILD, "varied.yaml", *pieces]]
    base, varied = side_by_side(commands, folder, 7)
    yield ratio("4,655 piece cards, all different", varied.cpu, base.cpu, 2)

    sheets = [*BUILD, "--only", "sheets", "--score-sheets"]
    few, many = side_by_side([[*sheets, "6"], [*sheets, "1000"]], folder, 11)
    yield ratio("1,000 score sheets, against 6", many.cpu, few.cpu, 2)
    size = (folder / "out/score-sheets.pdf").stat().st_size
    yield Row("1,000 score sheets, file", size / 1000, 500, "KB")

    click, ours = side_by_side([["-c", "import click"], [*SC_PRINT, "--help"]], folder, 31)
    yield ratio("`--help`, against `import click`", ours.cpu, click.cpu, 1.5)
