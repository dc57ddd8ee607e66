"""Reading and subsetting the TrueType files of our own typeface.

fontTools or HarfBuzz could do this, but loading either takes longer than a small build does.
Other people's fonts never come here: `outlines` reads those.
"""

import itertools
import struct
from collections.abc import Iterator, Sequence

_HINTING_TABLES = (b"cvt ", b"fpgm", b"prep")
_WORD_OFFSETS, _SCALE, _MORE_PARTS, _TWO_SCALES, _MATRIX = 0x1, 0x8, 0x20, 0x40, 0x80
_WINDOWS_FULL_UNICODE = b"\0\3\0\x0a"
_WHOLE_FILE_CHECKSUM = 0xB1B0AFBA


class TrueType:
    """One trusted font file. `glyphs` has the glyph number of each code point."""

    def __init__(self, content: bytes) -> None:
        (count,) = struct.unpack_from(">H", content, 4)
        directory = struct.iter_unpack(">4s4xII", content[12 : 12 + 16 * count])
        self._tables = {tag: content[start : start + size] for tag, start, size in directory}
        head, hhea = self._tables[b"head"], self._tables[b"hhea"]
        self.bounds: tuple[int, ...] = struct.unpack_from(">4h", head, 36)
        self.ascent, self.descent = struct.unpack_from(">2h", self._tables[b"OS/2"], 68)
        self._has_long_offsets = bool(head[51])
        self._metrics = int.from_bytes(hhea[34:36])
        self.glyphs = dict(self._character_map())

    def advance(self, glyph: int) -> int:
        """The width of a glyph, in the font's units."""
        start = 4 * min(glyph, self._metrics - 1)
        return int.from_bytes(self._tables[b"hmtx"][start : start + 2])

    def subset(self, glyphs: Sequence[int]) -> bytes:
        """A font for a PDF that has these glyphs, numbered in this order."""
        order, outlines = list(glyphs), []
        for glyph in order:  # The parts of composite glyphs are appended on the way.
            outline = bytearray(self._outline(glyph))
            for place in list(_part_numbers(outline)):
                part = int.from_bytes(outline[place : place + 2])
                if part not in order:
                    order.append(part)
                outline[place : place + 2] = order.index(part).to_bytes(2)
            outlines.append(_padded(bytes(outline)))
        offsets = [0]
        for padded in outlines:
            offsets.append(offsets[-1] + len(padded))
        head, hhea, maxp = (self._tables[tag] for tag in (b"head", b"hhea", b"maxp"))
        count = len(order).to_bytes(2)
        tables = {
            b"glyf": b"".join(outlines),
            b"head": head[:8] + bytes(4) + head[12:50] + b"\0\1" + head[52:],
            b"hhea": hhea[:34] + count,
            b"hmtx": b"".join(self.advance(g).to_bytes(2) + self._bearing(g) for g in order),
            b"loca": struct.pack(f">{len(offsets)}I", *offsets),
            b"maxp": maxp[:4] + count + maxp[6:],
        }
        return _file(tables | {tag: self._tables[tag] for tag in _HINTING_TABLES})

    def _character_map(self) -> Iterator[tuple[int, int]]:
        """Each code point and its glyph, from the subtable for all of Unicode (format 12)."""
        cmap = self._tables[b"cmap"]
        records = struct.iter_unpack(">4sI", cmap[4 : 4 + 8 * int.from_bytes(cmap[2:4])])
        start = dict(records)[_WINDOWS_FULL_UNICODE] + 16
        count = int.from_bytes(cmap[start - 4 : start])
        for first, last, glyph in struct.iter_unpack(">3I", cmap[start : start + 12 * count]):
            yield from zip(range(first, last + 1), itertools.count(glyph))

    def _outline(self, glyph: int) -> bytes:
        if self._has_long_offsets:
            start, end = struct.unpack_from(">2I", self._tables[b"loca"], 4 * glyph)
        else:
            start, end = (
                2 * n for n in struct.unpack_from(">2H", self._tables[b"loca"], 2 * glyph)
            )
        return self._tables[b"glyf"][start:end]

    def _bearing(self, glyph: int) -> bytes:
        start = 4 * glyph + 2 if glyph < self._metrics else 2 * (self._metrics + glyph)
        return self._tables[b"hmtx"][start : start + 2]


def _part_numbers(outline: bytearray) -> Iterator[int]:
    """The places where a composite glyph names the glyphs that it is made of."""
    place, flags = 10, _MORE_PARTS if outline.startswith(b"\xff\xff") else 0
    while flags & _MORE_PARTS:
        flags = int.from_bytes(outline[place : place + 2])
        yield place + 2
        sizes = {_WORD_OFFSETS: 2, _SCALE: 2, _TWO_SCALES: 4, _MATRIX: 8}
        place += 6 + sum(size for flag, size in sizes.items() if flags & flag)


def _padded(data: bytes) -> bytes:
    return data + bytes(-len(data) % 4)


def _checksum(data: bytes) -> int:
    return int(sum(struct.unpack(f">{len(data) // 4}I", data))) % 2**32


def _file(tables: dict[bytes, bytes]) -> bytes:
    count, power = len(tables), len(tables).bit_length() - 1
    header = struct.pack(">I4H", 0x10000, count, 16 << power, power, 16 * count - (16 << power))
    body, starts = b"", {}
    for tag, table in sorted(tables.items()):
        starts[tag] = 12 + 16 * count + len(body)
        header += struct.pack(">4s3I", tag, _checksum(_padded(table)), starts[tag], len(table))
        body += _padded(table)
    file, place = header + body, starts[b"head"] + 8
    adjustment = (_WHOLE_FILE_CHECKSUM - _checksum(file)) % 2**32
    return file[:place] + adjustment.to_bytes(4) + file[place + 4 :]
