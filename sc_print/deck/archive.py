"""A deck that travels as one zip archive: its YAML file, and the files that it names."""

import io
import posixpath
import re
import zipfile
from itertools import chain
from typing import NamedTuple

from sc_print import limits
from sc_print.deck.companions import companions
from sc_print.deck.model import Deck
from sc_print.deck.named_files import MemoryFiles
from sc_print.deck.reader import is_zip, open_deck
from sc_print.deck.writer import write_deck
from sc_print.inputs.archives import MOST_FILES, Archive
from sc_print.inputs.images import PictureError, read_picture, without_metadata
from sc_print.inputs.report import Report, shortened

_DECK_NAME = "deck.yaml"
_DECK_SUFFIXES = (".yaml", ".yml", ".json")
_ALWAYS_UNPACKED = 25_000_000
_INDEX_BYTES = 1_000_000
"""Room for the list of files at an archive's end."""
_MOST_CANDIDATES = 10
_NO_DATE = (1980, 1, 1, 0, 0, 0)
_PLAIN_FILE = 0o100644 << 16
_UNIX = 3


class Unpacked(NamedTuple):
    """The deck's file in an archive, and the files beside it."""

    path: str
    content: bytes
    files: MemoryFiles


def pack_deck(deck: Deck, text: str | None = None) -> bytes:
    """Make an archive of a deck and the files that it names. Give its `text` to keep comments.

    An archive is for sending, so its pictures lose their metadata, such as a GPS position.
    """
    files = companions(deck, as_typed=text is not None)
    name = _DECK_NAME
    while name in files:
        name = f"the-{name}"
    others = ((path, _for_sending(path, files[path].content)) for path in sorted(files))
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for path, content in chain([(name, (text or write_deck(deck)).encode())], others):
            # Nothing is compressed or dated, so the same deck gives the same bytes.
            entry = zipfile.ZipInfo(path, _NO_DATE)
            entry.external_attr, entry.create_system = _PLAIN_FILE, _UNIX
            archive.writestr(entry, content)
            if packed.tell() > limits.ARCHIVE_BYTES - _INDEX_BYTES or len(files) >= MOST_FILES:
                most = limits.ARCHIVE_BYTES // 1_000_000
                Report(deck.file).stop("too-large-to-pack", most=most, files=MOST_FILES)
    return packed.getvalue()


def _for_sending(path: str, content: bytes) -> bytes:
    if path.lower().endswith(".zip") and is_zip(content):
        base = open_deck(content, path)
        return pack_deck(base.deck, base.packed_text)
    try:
        read_picture(content)
    except PictureError:
        # A font, a theme file or a base. A picture need not have a picture's suffix.
        return content
    try:
        return without_metadata(content, path)
    except PictureError as failure:
        Report(None).stop("bad-picture", path=shortened(path), problem=failure.problem)


def unpack_deck(content: bytes, file: str) -> Unpacked:
    """Find the deck in an archive. Other files are only unpacked when the deck asks for them."""
    report = Report(file)
    if len(content) > limits.ARCHIVE_BYTES:
        report.stop("file-too-large", most=limits.ARCHIVE_BYTES // 1_000_000)
    # Pictures and fonts hardly compress, so a small archive has no reason to unpack far.
    most = min(limits.ARCHIVE_BYTES, _ALWAYS_UNPACKED + 3 * len(content))
    members = Archive(content, report, most)
    path = _find_deck(members, report)
    folder = path.removesuffix(posixpath.basename(path))
    return Unpacked(path, members[path], MemoryFiles(members, folder))


def _find_deck(members: Archive, report: Report) -> str:
    """Find the one YAML or JSON file nearest the top that no other such file names."""
    visible = (path for path in members if not posixpath.basename(path).startswith("."))
    paths = [path for path in visible if path.lower().endswith(_DECK_SUFFIXES)]
    if not paths:
        report.stop("archive-without-deck")
    top = min(path.count("/") for path in paths)
    paths = sorted(path for path in paths if path.count("/") == top)
    if 1 < len(paths) <= _MOST_CANDIDATES:
        paths = [path for path in paths if not _is_named(path, paths, members)] or paths
    usual = [path for path in paths if posixpath.basename(path).lower() == _DECK_NAME]
    if len(usual or paths) > 1:
        report.stop("archive-two-decks", one=shortened(paths[0]), other=shortened(paths[1]))
    return (usual or paths)[0]


def _is_named(path: str, paths: list[str], members: Archive) -> bool:
    """Tell whether another file has this one as its theme or its base."""
    name = posixpath.basename(path).encode(errors="replace")
    named = re.compile(rb"""(?i)(?:theme|from|extends)["']? *: *["']?(?:\./)?""" + re.escape(name))
    return any(named.search(members[other]) for other in paths if other != path)
