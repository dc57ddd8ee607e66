"""Reading a class list in a test."""

import pytest

from sc_print.messages import OptionError
from sc_print.options.files import Upload
from sc_print.roster.reader import load_names


def read_names(content, file, column=None):
    return load_names(Upload(file, content), column)


def read(content, column=None):
    """The names, and the code and line of each warning."""
    found = read_names(
        content.encode() if isinstance(content, str) else content, "list.csv", column
    )
    return [pupil.name for pupil in found.pupils], [(m.code, m.line) for m in found.messages]


def refusal(content, column=None):
    with pytest.raises(OptionError) as refused:
        read(content, column)
    [message] = refused.value.messages
    assert message.file == "list.csv"
    return message
