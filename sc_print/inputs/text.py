"""From a file's bytes to its text. chardet tells the encoding, or what else the file is."""

import re

from sc_print import limits
from sc_print.inputs.report import Report, shortened
from sc_print.locale import Phrase

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_CODE_PAGES = (
    *(f"cp{number}" for number in (*range(1250, 1259), 874, 932, 949)),
    *("gb18030", "big5", "mac-roman"),
)
"""What editors and spreadsheets save. With rarer ones too, chardet misreads more short lists."""
_KINDS = {
    "spreadsheet": "spreadsheet|excel",
    "document": "word|opendocument.text",
    "pdf": "pdf",
    "picture": "^image/",
    "archive": "zip",
}
"""A pattern for the media types of each `file-kind` in the catalogues."""
_SPREADSHEET_SUFFIXES = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods", ".numbers")
_MARKUP = re.compile(r"\s*(?:(\{\\rtf)|<[?!a-zA-Z][^\n]*>)")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f]")
_LINE_ENDS = ("\r\r\n", "\r\n", "\r", "\v", "\f", "\x85", "\u2028", "\u2029")
_CELL = re.compile(r'[^\t\n\r;,|:"]+')
_END_MARK = "\x1a"
"""What old programs put after the end of a text."""


def decode(
    content: bytes | str,
    report: Report,
    *,
    not_text: str = "not-a-deck",
    too_large: str = "file-too-large",
    most_bytes: int = limits.FILE_BYTES,
) -> str:
    """Return a file's text, and give `report` its lines and a notice if it is in a code page.

    `not_text` and `too_large` are the codes of the messages that refuse such a file.
    """
    if isinstance(content, str):
        content, encoding = content[: most_bytes + 1].encode(errors="replace"), "utf-8"
    else:
        encoding, _ = _detect(content)
    if not encoding:
        report.stop(not_text, kind=Phrase(f"file-kind.{file_kind(content, report.file or '')}"))
    if len(content) > most_bytes:
        report.stop(too_large, most=most_bytes // 1_000_000)
    text = content.decode(encoding, "replace").removeprefix("\ufeff").rstrip(_END_MARK)
    if markup := _MARKUP.match(text, 0, 1000):
        kind = "rich-text" if markup[1] else "web-page"
        report.stop(not_text, kind=Phrase(f"file-kind.{kind}"))
    report.lines = split_lines(text)
    if control := _CONTROL.search(text):
        line = len(split_lines(text[: control.start()]))
        report.stop("control-character", line, character=f"U+{ord(control[0]):04X}")
    if encoding not in _UNICODE:
        _tell_of_code_page(encoding, report)
    return text


def file_kind(content: bytes, file: str) -> str | None:
    """Return what a file that is not text is, such as "pdf", "archive" or "binary"; else None."""
    encoding, media_type = _detect(content)
    if encoding:
        return None
    # A damaged workbook, and Word's old format, show only by their names.
    if media_type in ("application/zip", "application/octet-stream"):
        if file.lower().endswith(_SPREADSHEET_SUFFIXES):
            return "spreadsheet"
        if file.lower().endswith((".docx", ".doc", ".odt", ".pages")):
            return "document"
    if media_type == "application/octet-stream" and _is_xls(content):
        return "spreadsheet"
    return next((kind for kind, types in _KINDS.items() if re.search(types, media_type)), "binary")


def is_workbook(content: bytes, file: str = "") -> bool:
    """Return whether the file is an xlsx, xls or ods workbook, or a damaged or locked one."""
    return file_kind(content, file) == "spreadsheet" and not file.lower().endswith(".numbers")


def split_lines(text: str) -> list[str]:
    """Return the lines of a text, whatever ends them."""
    for ending in _LINE_ENDS:
        text = text.replace(ending, "\n")
    return text.split("\n")


def _detect(content: bytes) -> tuple[str, str]:
    """Return the encoding, which is empty if the file is not text, and the media type."""
    import chardet

    found = chardet.detect(
        content.rstrip(_END_MARK.encode()),
        max_bytes=limits.FILE_BYTES,
        include_encodings=_UNICODE + _CODE_PAGES,
        compat_names=False,
    )
    return found["encoding"] or "", found["mime_type"] or ""


def _is_xls(content: bytes) -> bool:
    import xlrd

    return bool(xlrd.inspect_format(content=content) == "xls")


def _tell_of_code_page(encoding: str, report: Report) -> None:
    """Show a text that depends on the code page, from below the first line if there is one."""
    numbers = [number for number, line in enumerate(report.lines, 1) if not line.isascii()]
    # The first line is often a row of headings, and a comment is nobody's name.
    numbers.sort(key=lambda number: number == 1 or report.lines[number - 1].lstrip()[:1] == "#")
    for number in numbers[:1]:
        cells = (cell[0] for cell in _CELL.finditer(report.lines[number - 1]))
        name = next(cell for cell in cells if not cell.isascii())
        code_page = re.sub("^cp", "Windows-", encoding)
        report.notice("code-page", number, encoding=code_page, name=shortened(name.strip()))
