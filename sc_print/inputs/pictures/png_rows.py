"""The rows of a PNG: decompressing them, undoing their filters, and putting passes together."""

import zlib
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from sc_print.inputs.pictures.problems import PictureError

_NONE, _SUB, _UP, _AVERAGE, _PAETH = range(5)
_BAND_BYTES = 4_000_000


class Header(NamedTuple):
    """The layout of a PNG's pixels."""

    columns: int
    rows: int
    bits: int
    """Of one channel."""
    channels: int
    interlaced: bool

    @property
    def row_bytes(self) -> int:
        """The length of a row without its filter byte."""
        return (self.columns * self.channels * self.bits + 7) // 8

    @property
    def pixel_bytes(self) -> int:
        """The bytes of one pixel; 1 for a pixel of fewer than 8 bits."""
        return max(1, self.channels * self.bits // 8)


class _Pass(NamedTuple):
    """The pixels that one pass of an interlaced file holds."""

    left: int
    top: int
    across: int
    down: int


_ADAM7 = (
    _Pass(0, 0, 8, 8),
    _Pass(4, 0, 8, 8),
    _Pass(0, 4, 4, 8),
    _Pass(2, 0, 4, 4),
    _Pass(0, 2, 2, 4),
    _Pass(1, 0, 2, 2),
    _Pass(0, 1, 1, 2),
)


class _Stream:
    """Decompresses only as many rows as are asked for, so that a small file cannot fill memory."""

    def __init__(self, data: bytes) -> None:
        self._decompressor = zlib.decompressobj()
        self._rest = data

    def rows(self, count: int, row_bytes: int) -> bytes:
        size = count * (row_bytes + 1)
        try:
            rows = self._decompressor.decompress(self._rest, size)
        except zlib.error:
            raise PictureError("damaged") from None
        self._rest = self._decompressor.unconsumed_tail
        if len(rows) < size or rows[:: row_bytes + 1].translate(None, bytes(range(_PAETH + 1))):
            raise PictureError("damaged")
        return rows


def filtered_bands(header: Header, data: bytes) -> Iterator[bytes]:
    """The filtered rows of a file that is not interlaced, a few million bytes at a time."""
    stream = _Stream(data)
    step = max(1, _BAND_BYTES // (header.row_bytes + 1))
    for top in range(0, header.rows, step):
        yield stream.rows(min(step, header.rows - top), header.row_bytes)


def decoded(header: Header, data: bytes) -> bytearray:
    """All pixels in reading order. One of fewer than 8 bits gets a byte to itself."""
    stream, size = _Stream(data), header.pixel_bytes
    passes = []
    for part in _ADAM7 if header.interlaced else [_Pass(0, 0, 1, 1)]:
        columns = len(range(part.left, header.columns, part.across))
        layout = header._replace(columns=columns, rows=len(range(part.top, header.rows, part.down)))
        if layout.columns and layout.rows:
            passes.append((part, layout, stream.rows(layout.rows, layout.row_bytes)))
    pixels = bytearray(header.columns * header.rows * size)
    width = header.columns * size
    for part, layout, rows in passes:
        for number, row in enumerate(_unfiltered(layout, rows)):
            start = (part.top + number * part.down) * width
            for byte in range(size):
                first = start + part.left * size + byte
                pixels[first : start + width : part.across * size] = row[byte::size]
    return pixels


def _unfiltered(header: Header, rows: bytes) -> Iterator[bytearray]:
    size, step = header.pixel_bytes, header.row_bytes + 1
    shifts = range(8 - header.bits, -1, -header.bits)
    tables = [bytes((byte >> shift) % 2**header.bits for byte in range(256)) for shift in shifts]
    above = bytearray(header.row_bytes)
    for start in range(0, len(rows), step):
        row = bytearray(rows[start + 1 : start + step])
        if rows[start] != _NONE:
            for byte in range(size):
                row[byte::size] = _undone(rows[start], row[byte::size], above[byte::size])
        above = row
        if header.bits < 8:
            row = bytearray(len(above) * len(tables))
            for place, table in enumerate(tables):
                row[place :: len(tables)] = above.translate(table)
            del row[header.columns :]
        yield row


def _undone(filter: int, values: bytearray, above: bytearray) -> list[int]:
    """One byte of each pixel in a row, with the row's filter undone."""
    if filter == _SUB:
        return [total & 255 for total in accumulate(values)]
    pairs = zip(values, above, strict=True)
    if filter == _UP:
        return [(value + up) & 255 for value, up in pairs]
    left = corner = 0
    if filter == _AVERAGE:
        return [left := (value + (left + up) // 2) & 255 for value, up in pairs]
    found = []
    for value, up in pairs:
        if up == corner:
            guess = left
        else:
            to_left, to_up = abs(up - corner), abs(left - corner)
            to_corner = abs(left + up - 2 * corner)
            if to_left <= to_up and to_left <= to_corner:
                guess = left
            else:
                guess = up if to_up <= to_corner else corner
        left, corner = (value + guess) & 255, up
        found.append(left)
    return found
