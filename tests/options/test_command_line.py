import subprocess
import sys

import pytest

from sc_print.options.command_line import command_line


@pytest.mark.parametrize(
    "word", ["class 4b.csv", "Zoë's list.csv", "R&D (new).yaml", "a;b", "Bat,7-9", "$5 *.yaml"]
)
def test_this_computers_shell_reads_a_command_as_it_was_meant(word):
    line = command_line([sys.executable, "-c", "import sys; print(ascii(sys.argv[1]))", word])
    done = subprocess.run(line, shell=True, capture_output=True, text=True, check=True)
    assert done.stdout.strip() == ascii(word)


def test_quotes_are_those_that_cmd_takes_off():
    assert command_line(["--names", "class 4b.csv"]) == '--names "class 4b.csv"'
