"""Handouts made in memory, for the tests beside this file."""

from itertools import groupby

from sc_print.jobs.handout import handout_kinds, make_handout
from sc_print.jobs.printout import pdf_bytes
from sc_print.options.teaching import HandoutOptions

KINDS = {kind.name: kind for kind in handout_kinds()}


def made(kind, **options):
    return make_handout(kind, HandoutOptions(**{"seed": 1, "paper": "a4", **options}))


def sheets(kind, **options):
    """The tasks of each version."""
    tasks = made(kind, **options).tasks
    return [list(sheet) for _, sheet in groupby(tasks, key=lambda task: task["version"])]


def pdfs(worksheets):
    """The pupil's file, and the key if there is one."""
    return [pdf_bytes(document) for document in worksheets.printout.documents.values()]


def settings(kind):
    return [(size, level) for size in KINDS[kind].sizes for level in KINDS[kind].levels]
