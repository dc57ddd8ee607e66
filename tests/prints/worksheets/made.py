"""Handouts made in memory, for the tests beside this file."""

from itertools import groupby

from sc_print.jobs.handout import JOB, handout_kinds
from sc_print.jobs.job import Request
from sc_print.options.files import Upload
from sc_print.options.teaching import HandoutOptions
from sc_print.output.contents import pdf_bytes

KINDS = {kind.name: kind for kind in handout_kinds()}
CODE = r"[A-Z]{2}\d-[A-Z]{2}\d-[A-Z]{2}\d"


def made(kind, **options):
    return JOB.make(Request(HandoutOptions(**{"seed": 1, "paper": "a4", **options}), subject=kind))


def sheets(kind, **options):
    """The tasks of each version."""
    tasks = made(kind, **options).fields["tasks"]
    return [list(sheet) for _, sheet in groupby(tasks, key=lambda task: task["version"])]


def pdfs(worksheets):
    """The pupils' file, the key and, for a class, the class key."""
    return [pdf_bytes(document) for document in worksheets.documents.values()]


def settings(kind):
    return [(size, level) for size in KINDS[kind].sizes for level in KINDS[kind].levels]


def name(number):
    """A pupil's name, all letters and unlike any other."""
    return "Sample" + "".join("abcdefghij"[int(digit)] for digit in f"{number:03}")


def class_list(columns, names=None):
    """A list with a pupil for each of `columns`, such as "2,cs,x"."""
    names = names or map(name, range(len(columns)))
    rows = [f"{pupil},{values}" for pupil, values in zip(names, columns, strict=True)]
    return Upload("class.csv", "\n".join(["Name,Level,Language,Large print", *rows]).encode())
