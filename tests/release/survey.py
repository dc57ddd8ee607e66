"""What a checkout offers to scripts, found through its commands and its public names alone.

To record a release, run this file with that release first on the path:

    PYTHONPATH=<its checkout> python tests/release/survey.py tests/release/<commit>.json
"""

import contextlib
import dataclasses
import inspect
import json
import os
import re
import shlex
import sys
import tempfile
from pathlib import Path

import click
import pypdfium2 as pdfium
from click.testing import CliRunner

import sc_print
from sc_print.cli import cli
from sc_print.locale import catalogue

SAMPLES = [
    "build junior --backs long-edge",
    "build no-such-deck.yaml",
    "decks",
    "calibrate",
    "export svg junior",
    "export png junior --dpi 20",
    "export tts junior --dpi 20",
    "new mine.yaml",
    "check island",
    "playtest pentominoes --games 200 --players 2 --report report.pdf --log games.jsonl",
    "generate -o made.yaml",
    "shapes 4",
    "shapes 4 --count-only",
    "shapes 4 -o four.yaml",
    "handout",
    "handout symmetry --level 2 --seed 1",
    "classroom junior --pupils 2 --seed 1",
]


def ask(command):
    """The exit status of a command, its JSON, and the files that it wrote, with their bytes."""
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        done = CliRunner().invoke(cli, [*shlex.split(command), "--json"], catch_exceptions=False)
        files = {p.as_posix(): p.read_bytes() for p in Path().rglob("*") if p.is_file()}
    return done.exit_code, json.loads(done.stdout), files


def parameters(command):
    """A command's arguments in order, and its options by flag."""
    found = {"arguments": [], "options": {}}
    for p in cli.get_command(None, command).params:
        choices = re.findall(r"[\w-]+", p.metavar) if "|" in (p.metavar or "") else []
        takes = {"choices": sorted(getattr(p.type, "choices", choices)), "required": p.required}
        if isinstance(p, click.Argument):
            found["arguments"].append(takes)
        else:
            takes |= {"values": 0 if p.is_flag else p.nargs, "variable": p.envvar}
            found["options"] |= dict.fromkeys(p.opts, takes)
    return found


def fields(value, path=""):
    """Every field in some JSON with the type of its value, as in `.files[].pages: number`."""
    if isinstance(value, dict):
        return {field for key, each in value.items() for field in fields(each, f"{path}.{key}")}
    if isinstance(value, list):
        return {f"{path}: list"}.union(*(fields(each, f"{path}[]") for each in value))
    kind = {bool: "flag", int: "number", float: "number", str: "text"}.get(type(value))
    return {path, f"{path}: {kind}"} if kind else {path}


def answer(command):
    """What a script can rely on in the answer to a command."""
    status, data, files = ask(command)
    found = fields(data)
    if log := files.get("games.jsonl"):
        found |= fields([json.loads(line) for line in log.splitlines()], "log")
    listed = [Path(file["path"]).name for file in data.get("files", [])]
    return {"status": status, "fields": sorted(found), "files": sorted(files), "listed": listed}


def public(name):
    """A public name's parameters in order, its keywords, its attributes and its base classes."""
    thing = getattr(sc_print, name)
    given = inspect.signature(thing).parameters.values()
    given = [p for p in given if not p.name.startswith("_")]
    described = {
        "positional": [p.name for p in given if p.kind is p.POSITIONAL_OR_KEYWORD],
        "required": [p.name for p in given if p.default is p.empty and "VAR" not in p.kind.name],
        "keywords": [p.name for p in given if p.kind is p.KEYWORD_ONLY],
    }
    if inspect.isclass(thing):
        own = dataclasses.fields(thing) if dataclasses.is_dataclass(thing) else []
        names = {*vars(thing), *(field.name for field in own)}
        described["attributes"] = sorted(n for n in names if not n.startswith("_"))
        described["bases"] = [base.__name__ for base in thing.__mro__]
    return described


def message_codes():
    """The code of every message."""
    keys = catalogue().entries
    return sorted(key.removeprefix("message.") for key in keys if key.startswith("message."))


def _command_at_foot(pdf):
    with contextlib.closing(pdfium.PdfDocument(pdf)) as document:
        text = document[0].get_textpage().get_text_range()
    return re.search(r"sc-print (handout \S+(?: --\S+ \S+)+)", text)[1]


def _worksheets():
    """The tasks that the command at a sheet's foot gives, for each kind, level and size."""
    found = {}
    for kind in ask("handout")[1]["kinds"]:
        levels, sizes = kind["levels"], kind["sizes"]
        settings = [f"--level {level} --seed 2026 --versions 2" for level in levels]
        settings += [
            f"--level {levels[size % len(levels)]} --size {size} --seed {size}" for size in sizes
        ]
        for setting in settings:
            _, data, files = ask(f"handout {kind['name']} {setting}")
            command = _command_at_foot(files[data["files"][0]["path"]])
            found[command] = ask(command)[1]["tasks"]
    return found


def _deals():
    commands = ["classroom classic --pupils 3 --seed 2026", "classroom junior --pupils 3 --seed 7"]
    return {command: ask(command)[1]["rounds"] for command in commands}


def record():
    """All of it."""
    return {
        "commands": {name: parameters(name) for name in cli.list_commands(None)},
        "answers": {command: answer(command) for command in SAMPLES},
        "public": {name: public(name) for name in sc_print.__all__},
        "messages": dict.fromkeys(message_codes(), True),
        "worksheets": _worksheets(),
        "deals": _deals(),
    }


if __name__ == "__main__":
    os.environ["SC_PRINT_PAPER"] = "a4"
    sections = [
        f'"{name}": {{\n'
        + ",\n".join(f"  {json.dumps(k)}: {json.dumps(v)}" for k, v in section.items())
        + "\n}"
        for name, section in record().items()
    ]
    Path(sys.argv[1]).write_text("{\n" + ",\n".join(sections) + "\n}\n", "utf-8")
