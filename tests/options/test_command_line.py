import subprocess
import sys
from pathlib import Path

import pytest

from sc_print.options.command_line import command_line, sc_print_command


@pytest.mark.parametrize(
    "word", ["class 4b.csv", "Zoë's list.csv", "R&D (new).yaml", "a;b", "Bat,7-9", "$5 *.yaml"]
)
def test_this_computers_shell_reads_a_command_as_it_was_meant(word):
    line = command_line([sys.executable, "-c", "import sys; print(ascii(sys.argv[1]))", word])
    done = subprocess.run(line, shell=True, capture_output=True, text=True, check=True)
    assert done.stdout.strip() == ascii(word)


def test_quotes_are_those_that_cmd_takes_off():
    assert command_line(["--names", "class 4b.csv"]) == '--names "class 4b.csv"'


def test_a_printed_command_types_each_kind_of_value_and_names_no_folder():
    values = {"seed": 0, "lang": None, "boxed": False, "two_sided": True, "square": 9.50}
    lists = {"sizes": ((1, 3), (2, 4)), "font": [Path("home/a.ttf"), Path("b c.ttf")]}
    assert sc_print_command("build", Path("private/-mine.yaml"), **values, **lists) == (
        "sc-print build ./-mine.yaml --seed 0 --two-sided --square 9.5 --sizes 1:3,2:4"
        ' --font a.ttf --font "b c.ttf"'
    )
