"""The benchmark's rows for printing."""

from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path

from measuring import BASELINES, BUILD, SC_PRINT, Row, ask, ratio, write_deck
from processes import run, side_by_side

_PHOTO = """
import numpy, PIL.Image
pixels = numpy.random.default_rng(1).integers(0, 256, (2100, 1600, 3), numpy.uint8)
PIL.Image.fromarray(pixels).save("photo.jpg", quality=90)
"""
"""Noise, which nothing can compress: about 3 MB."""


def rows(folder: Path) -> Iterator[Row]:
    classic = ask("check", "classic")
    cards = [p["shape"] for p in classic["pieces"] + classic["starters"] for _ in range(p["count"])]
    write_deck(folder, "small", cards)
    write_deck(folder, "large", list(islice(cycle(ask("shapes", "9")["shapes"]), 5300)))
    plain, pieces = BASELINES / "plain_cards.py", ["--only", "pieces"]

    commands = [[plain, "small.txt", "plain.pdf"], [*BUILD, "small.yaml", *pieces], BUILD]
    base, small, whole = side_by_side(commands, folder, 21)
    yield ratio("53 piece cards", small.cpu, base.cpu, 1.9)
    yield ratio("the whole classic build", whole.cpu, base.cpu, 2.8)

    commands = [[plain, "large.txt", "plain.pdf"], [*BUILD, "large.yaml", *pieces]]
    base, large = side_by_side(commands, folder, 7)
    yield ratio("5,300 piece cards of 1,285 shapes", large.cpu, base.cpu, 1.8)
    yield Row("5,300 piece cards, memory", large.memory, 120, "MB")

    write_deck(folder, "varied", ask("shapes", "10")["shapes"])
    commands = [[plain, "varied.txt", "plain.pdf"], [*BUILD, "varied.yaml", *pieces]]
    base, varied = side_by_side(commands, folder, 7)
    yield ratio("4,655 piece cards, all different", varied.cpu, base.cpu, 2.5)

    run(["-c", _PHOTO], folder)
    backs = [*BUILD, "--backs", "long-edge"]
    commands = [
        backs,
        [*backs, "--boxed", "--theme", "halloween"],
        [*backs, "--theme", "photo.jpg"],
    ]
    base, boxed, photo = side_by_side(commands, folder, 7)
    yield ratio("boxed in `halloween`, against a build with backs", boxed.cpu, base.cpu, 2)
    yield ratio("a 3 MB photo on the backs, against that build", photo.cpu, base.cpu, 2)

    export = [*SC_PRINT, "export", "png", "-o"]
    commands = [[*export, "plain"], [*export, "photo", "--theme", "photo.jpg"]]
    base, photo = side_by_side(commands, folder, 3)
    yield ratio("`export png` with that photo, against without", photo.cpu, base.cpu, 2)
