import struct
import zipfile

import pytest

from sc_print.inputs.archives import Archive
from sc_print.inputs.report import Report
from sc_print.messages import DeckError
from tests.inputs.making import zipped


def patched(content, offset, value):
    """The archive with a field of its last directory entry changed."""
    at = content.rindex(b"PK\x01\x02") + offset
    return content[:at] + value + content[at + len(value) :]


def test_files_are_listed_without_folders_and_read():
    archive = Archive(zipped({"art/": "", "art\\a.png": "A", "deck.yaml": "B"}), Report("a.zip"))
    assert dict(archive) == {"art/a.png": b"A", "deck.yaml": b"B"}


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (zipped({"a": "x"})[:-10], "archive-damaged"),
        (patched(zipped({"a": "x" * 5000}), 24, struct.pack("<I", 10)), "archive-damaged"),
        (zipped({"a/b": "x" * 5000, "a\\b": ""}), "archive-damaged"),
        (patched(zipped({"a": "x"}), 8, b"\1"), "archive-locked"),
        (zipped({"a": "x" * 600, "b": "x" * 600}), "archive-unpacks-too-large"),
        (zipped({"a": "x"}, zipfile.ZIP_BZIP2), "archive-method"),
        (zipped(dict.fromkeys(map(str, range(5001)), ""), 0), "archive-too-many-files"),
        *((zipped({name: ""}), "archive-path-outside") for name in ("a/../../b", "/a", "C:\\a")),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_archive_is_refused(content, code):
    with pytest.raises(DeckError) as refused:
        dict(Archive(content, Report("a.zip"), most_bytes=1000))
    assert [message.code for message in refused.value.messages] == [code]
