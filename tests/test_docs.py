"""The manual's examples run, its links lead somewhere, and it names every option."""

import re
import shlex
from pathlib import Path

import click
import pytest

import sc_print
from sc_print.cli import cli
from tests.support.decks import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
MANUAL = "\n".join(page.read_text("utf-8") for page in PAGES)
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def blocks(page):
    return re.findall(r"^```(\w+)\n(.*?)^```", page.read_text("utf-8"), re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize("page", [p for p in PAGES if blocks(p)], ids=lambda page: page.name)
def test_examples_run(page, run):
    names = {}
    for language, code in blocks(page):
        if language == "python":
            exec(compile(code, page.name, "exec"), names)
        elif language == "yaml" and re.search("^pieces:", code, re.MULTILINE):
            Path("example.yaml").write_text(code, "utf-8")
            assert sc_print.load_deck("example.yaml").pieces
        elif language == "sh":
            for line in re.findall(r"^sc-print (.*)", code.replace("\\\n", " "), re.MULTILINE):
                arguments = shlex.split(line, comments=True)
                # The studio would wait for a browser, so only its options are checked.
                result = run(*arguments, *["--help"] * (arguments[0] == "studio"))
                assert result.exit_code == 0, f"sc-print {line}\n{result.stderr}"


@each_page
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\(([^):#]*)(?:#([^)]+))?\)", page.read_text("utf-8")):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


@pytest.mark.parametrize("name", cli.list_commands(None))
def test_every_command_and_option_is_documented(name):
    assert f"sc-print {name}" in MANUAL
    options = [p for p in cli.get_command(None, name).params if isinstance(p, click.Option)]
    assert [o.opts for o in options if not re.search(rf"{o.opts[0]}(?![\w-])", MANUAL)] == []


def test_every_public_name_and_page_and_picture_is_in_the_manual():
    library = (ROOT / "docs/library.md").read_text("utf-8")
    assert [name for name in sc_print.__all__ if f"`{name}" not in library] == []
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []
    assert [p.name for p in (ROOT / "docs/img").iterdir() if f"img/{p.name}" not in MANUAL] == []
