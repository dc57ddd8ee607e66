import re

import click
import pytest

from sc_print.cli import cli


@pytest.mark.parametrize("name", cli.list_commands(None))
def test_help_lists_each_option_once_and_a_long_list_in_groups(run, name):
    text = run(name, "--help").stdout
    options = [p for p in cli.get_command(None, name).params if isinstance(p, click.Option)]
    listed = re.findall(r"^  (?:-\w, )?(--[\w-]+)", text, re.MULTILINE)
    assert sorted(f for f in listed if f != "--help") == sorted(o.opts[-1] for o in options)
    first_heading = re.search(r"^(\w.*):$", text, re.MULTILINE)[1]
    assert len(options) <= 8 or first_heading == "Common options"
    assert re.findall(r"^  \[?[A-Z]+\]?$", text, re.MULTILINE) == [], "an argument is no option"
