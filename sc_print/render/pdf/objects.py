"""The syntax of a PDF file: numbered objects, streams, strings and the cross-reference table."""

import re
import zlib
from collections.abc import Iterable

from sc_print.page.text.letters import without_direction_marks

_HEADER = b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n"


class PdfFile:
    """A file being written. An object is known by its reference, such as `7 0 R`."""

    def __init__(self) -> None:
        self._parts = [_HEADER]
        self._size = len(_HEADER)
        self._offsets: dict[str, int] = {}

    def reserve(self) -> str:
        """The reference of an object that will be added later."""
        reference = f"{len(self._offsets) + 1} 0 R"
        self._offsets[reference] = 0
        return reference

    def add(self, body: str, reserved: str | None = None) -> str:
        """Write an object, and give its reference."""
        return self._write(reserved or self.reserve(), body.encode("ascii"))

    def add_stream(self, content: str | bytes, entries: str = "") -> str:
        """Compress and write a stream whose dictionary also has `entries`."""
        data = content.encode("ascii") if isinstance(content, str) else content
        return self.add_encoded(zlib.compress(data), f"{entries}/Filter/FlateDecode")

    def add_encoded(self, data: bytes, entries: str) -> str:
        """Write a stream that is already encoded as `entries` say."""
        start = f"<<{entries}/Length {len(data)}>>stream\n".encode("ascii")
        return self._write(self.reserve(), start, data, b"\nendstream")

    def finish(self, catalog: str, information: str) -> bytes:
        """The whole file."""
        count = len(self._offsets) + 1
        table = "".join([f"{offset:010} 00000 n \n" for offset in self._offsets.values()])
        end = (
            f"xref\n0 {count}\n0000000000 65535 f \n{table}"
            f"trailer\n<</Size {count}/Root {catalog}/Info {information}>>\n"
            f"startxref\n{self._size}\n%%EOF\n"
        )
        return b"".join([*self._parts, end.encode("ascii")])

    def _write(self, reference: str, *body: bytes) -> str:
        parts = (reference.replace("R", "obj\n").encode("ascii"), *body, b"\nendobj\n")
        self._offsets[reference] = self._size
        self._parts += parts
        self._size += sum(map(len, parts))
        return reference


def numbers(values: Iterable[float]) -> str:
    """Numbers to four decimal places, with spaces between them."""
    return " ".join([f"{value:.4f}".rstrip("0").rstrip(".") for value in values])


def text_string(text: str) -> str:
    """Any text as a PDF string. Plain ASCII stays legible."""
    text = without_direction_marks(text)
    if text.isascii() and text.isprintable():
        return "(" + re.sub(r"[\\()]", r"\\\g<0>", text) + ")"
    return f"<feff{utf16(text)}>"


def utf16(text: str) -> str:
    """Text as UTF-16 in hexadecimal digits."""
    return text.encode("utf-16-be", "replace").hex()
