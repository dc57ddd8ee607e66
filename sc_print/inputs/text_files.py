"""What a file that should be text really is, and how it is encoded. For decks and lists alike."""

import codecs

from sc_print.locale import Phrase

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_SIGNATURES = {
    "pdf": (b"%PDF-",),
    "picture": (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"<svg"),
    "rich-text": (b"{\\rtf",),
    "web-page": (b"<!DOCTYPE", b"<!doctype", b"<html", b"<?xml"),
    "office": (b"\xd0\xcf\x11\xe0",),
    "archive": (b"PK\x03\x04", b"PK\x05\x06", b"\x1f\x8b"),
}
_ZIPPED = {
    "xlsx": (b"xl/",),
    "spreadsheet": (b"opendocument.spreadsheet",),
    "document": (b"word/", b"opendocument.text"),
}
_SUFFIXES = {
    "xlsx": (".xlsx",),
    "spreadsheet": (".xls", ".ods", ".numbers"),
    "document": (".docx", ".doc", ".odt", ".pages"),
}
_WORKBOOK_STREAMS = ("Workbook\0", "Book\0", "EncryptedPackage\0")
_ODS_START = b"mimetypeapplication/vnd.oasis.opendocument.spreadsheet"
_LINE_ENDS = ("\r\r\n", "\r\n", "\r", "\v", "\f", "\x85", "\u2028", "\u2029")


def other_kind(content: bytes, file: str) -> Phrase | None:
    """What the file is, such as "a PDF", if it starts like something other than plain text."""
    start = content[:200].lstrip()
    kind = next((kind for kind, marks in _SIGNATURES.items() if start.startswith(marks)), None)
    if kind in ("archive", "office"):
        by_name = (kind for kind, ends in _SUFFIXES.items() if file.lower().endswith(ends))
        inside = (kind for kind, marks in _ZIPPED.items() if any(m in content for m in marks))
        kind = next(by_name, None) or (next(inside, kind) if kind == "archive" else kind)
    return Phrase(f"file-kind.{kind}") if kind else None


def is_workbook(content: bytes, file: str = "") -> bool:
    """Whether the file is an xlsx, xls or ods workbook, or a damaged or locked one."""
    name = file.lower()
    if name.endswith(_SUFFIXES["document"]):
        return False
    if content.startswith(_SIGNATURES["office"]):
        inside = any(stream.encode("utf-16-le") in content for stream in _WORKBOOK_STREAMS)
    elif content.startswith(b"PK\x03\x04"):
        # Only the list at the archive's end counts: it may hold a workbook without being one.
        end = content.rfind(b"PK\x05\x06")
        listed = int.from_bytes(content[end + 16 : end + 20], "little") if end > 0 else 0
        inside = b"xl/workbook." in content[listed:] or content.startswith(_ODS_START, 30)
    else:
        return False
    return inside or name.endswith((".xlsx", ".xlsm", ".xls", ".ods"))


def marked_encoding(content: bytes) -> str | None:
    """The encoding that the file's byte order mark names, if it has one."""
    return next((encoding for mark, encoding in _BOMS if content.startswith(mark)), None)


def unicode_encoding(content: bytes) -> str:
    """The form of Unicode that the file is in, if it is in any: UTF-8 unless it shows otherwise."""
    if marked := marked_encoding(content):
        return marked
    # In UTF-16 without its mark, ASCII has a zero byte on one side. Even a text in another
    # script has such line ends.
    start = content[:400]
    for encoding, zeros, others in (
        ("utf-16-le", start[1::2], start[::2]),
        ("utf-16-be", start[::2], start[1::2]),
    ):
        mostly_ascii = zeros.count(0) > len(zeros) / 2 > others.count(0)
        wide_ends = start.count("\n".encode(encoding)) > start.count(b"\n") / 2
        if mostly_ascii or (wide_ends and zeros.count(0) > 2 * others.count(0) + 1):
            return encoding
    return "utf-8"


def split_lines(text: str) -> list[str]:
    """The lines of a text, whatever ends them."""
    for ending in _LINE_ENDS:
        text = text.replace(ending, "\n")
    return text.split("\n")
