"""Use each addition in the command, the library and the studio, and print what came out as JSON.

`tests/test_adding.py` runs this in a copy of the package that has the additions.
"""

import json
from pathlib import Path

from click.testing import CliRunner

import sc_print
from sc_print.cli import cli
from sc_print.studio.local.app import create_local_app
from sc_print.studio.local.disk import DeckFiles
from tests.studio.talking import PORT, TOKEN, Page
from tests.support.pdf import page_texts

FILES = {
    "plan.yaml": "lessons:\n  - sheets: [count-squares]\n",
}
USES = {
    "worksheet": ("handout", "count-squares", {"seed": 1}, "count-squares-level-1.pdf"),
    "plan": ("lessons", "plan.yaml", {"pupils": 1}, "teacher.pdf"),
    "language": ("build", "duo", {"only": "sheets", "lang": "eo"}, "score-sheets.pdf"),
    "deck": ("build", "duo", {"only": "pieces"}, "piece-cards.pdf"),
}
"""For each addition: a job, its argument, its options, and the file that shows the addition."""


def run(*words):
    result = CliRunner().invoke(cli, list(map(str, words)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.output


def by_command(job, argument, options, file, out):
    run(job, argument, *(f"--{name}={value}" for name, value in options.items()), "-o", out)
    return (out / file).read_bytes()


def by_library(job, argument, options, file, out):
    getattr(sc_print, job)(argument, out, **options)
    return (out / file).read_bytes()


def by_studio(job, argument, options, file, out):
    page = studio()
    form = {name: str(value) for name, value in options.items() if name != "only"}
    if job == "handout":
        return page.pdf(page.preview(argument, **form), file)
    if job == "lessons":
        plan = page.fetch(f"added?name={argument}", data=FILES[argument]).json["added"]
        return page.pdf(page.preview("plan", plan=[plan], **form), file)
    if argument in FILES:
        page.deck = page.fetch(f"file/upload?name={argument}", data=FILES[argument]).json["deck"]
    return page.pdf(page.preview(**form), file)


def studio():
    return Page(create_local_app(DeckFiles("duo", Path.cwd()), TOKEN, PORT))


def described(pdf):
    text = " ".join(" ".join(page_texts(pdf)).split())
    return {"text": text}


def listings():
    page = studio()
    assert page.fetch("samples/count-squares.svg").status_code == 200
    return {
        **{words: run(*words.split()) for words in ("handout", "build --help", "decks")},
        "setup": json.dumps(page.ask("setup")),
    }


if __name__ == "__main__":
    for name, text in FILES.items():
        Path(name).write_text(text)
    front_ends = {"command": by_command, "library": by_library, "studio": by_studio}
    seen = {
        name: {key: described(make(*use, Path(name, key))) for key, use in USES.items()}
        for name, make in front_ends.items()
    }
    print(json.dumps(seen | {"listings": listings()}))
