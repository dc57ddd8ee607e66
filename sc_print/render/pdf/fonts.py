"""Text in a PDF.

Our typeface is embedded as a TrueType subset. Shaped text goes into Type 3 fonts with one glyph
for each cluster: that suits every kind of font file, and a ligature copies out as its letters.
"""

import zlib
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from sc_print.page.model import Text
from sc_print.page.text.fonts import CAP_HEIGHT, EM, Cluster, Face
from sc_print.render.pdf.objects import PdfFile, numbers, utf16

_STEPS = str.maketrans({"M": "%g %g m ", "L": "%g %g l ", "C": "%g %g " * 3 + "c ", "Z": "h "})
_TYPE_3_CODES = range(33, 256)
_MOST_IN_BLOCK = 100
"""The most entries that one block of a ToUnicode map may have."""


class CodedText(NamedTuple):
    """Letters of one font, as a content stream shows them."""

    font: str
    """The font's reference."""
    codes: str
    """In hexadecimal digits."""


class _Subset:
    """The letters of one weight of our typeface that a file uses, each with its code."""

    def __init__(self, reference: str) -> None:
        self.reference = reference
        self.codes: dict[str, str] = {}

    def show(self, text: str) -> CodedText:
        codes = self.codes
        for letter in text:
            if letter not in codes:
                codes[letter] = f"{len(codes) + 1:04x}"
        return CodedText(self.reference, "".join([codes[letter] for letter in text]))


class _Type3(NamedTuple):
    reference: str
    name: str
    clusters: list[Cluster]


class FontWriter:
    """Gives codes to the letters that one file shows, and at the end embeds their glyphs."""

    def __init__(self, file: PdfFile) -> None:
        self._file = file
        self._subsets: dict[Face, _Subset] = {}
        self._type_3: dict[str, list[_Type3]] = {}
        self._clusters: dict[Cluster, CodedText] = {}

    def show(self, text: Text) -> Iterator[CodedText]:
        """The codes of a text, font by font."""
        if text.shaped is None:
            if text.face not in self._subsets:
                self._subsets[text.face] = _Subset(self._file.reserve())
            yield self._subsets[text.face].show(text.text)
            return
        name = text.shaped.font or text.face.path.stem
        shown = [self._show_cluster(cluster, name) for cluster in text.shaped.clusters]
        for font, group in groupby(shown, key=lambda one: one.font):
            yield CodedText(font, "".join(one.codes for one in group))

    def finish(self) -> None:
        """Write the fonts."""
        for face, subset in self._subsets.items():
            self._write_subset(face, subset)
        for fonts in self._type_3.values():
            for font in fonts:
                self._write_type_3(font)

    def _show_cluster(self, cluster: Cluster, name: str) -> CodedText:
        if cluster not in self._clusters:
            fonts = self._type_3.setdefault(name, [])
            if not fonts or len(fonts[-1].clusters) == len(_TYPE_3_CODES):
                fonts.append(_Type3(self._file.reserve(), name, []))
            code = _TYPE_3_CODES[len(fonts[-1].clusters)]
            fonts[-1].clusters.append(cluster)
            self._clusters[cluster] = CodedText(fonts[-1].reference, f"{code:02x}")
        return self._clusters[cluster]

    def _write_subset(self, face: Face, subset: _Subset) -> None:
        file, font = self._file, face.file
        glyphs = [0, *(font.glyphs.get(ord(letter), 0) for letter in subset.codes)]
        program = font.subset(glyphs)
        name = f"/{_subset_tag(program)}+{face.path.stem}"
        embedded = file.add_stream(program, f"/Length1 {len(program)}")
        descriptor = file.add(
            f"<</Type/FontDescriptor/FontName{name}/Flags 4/FontBBox[{numbers(font.bounds)}]"
            f"/ItalicAngle 0/Ascent {font.ascent}/Descent {font.descent}"
            f"/CapHeight {CAP_HEIGHT * EM:g}/StemV 100/FontFile2 {embedded}>>"
        )
        descendant = file.add(
            f"<</Type/Font/Subtype/CIDFontType2/BaseFont{name}/FontDescriptor {descriptor}"
            "/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>"
            f"/CIDToGIDMap/Identity/W[0[{numbers(map(font.advance, glyphs))}]]>>"
        )
        letters = self._to_unicode({code: letter for letter, code in subset.codes.items()}, 2)
        file.add(
            f"<</Type/Font/Subtype/Type0/BaseFont{name}/Encoding/Identity-H"
            f"/DescendantFonts[{descendant}]/ToUnicode {letters}>>",
            subset.reference,
        )

    def _write_type_3(self, font: _Type3) -> None:
        coded = dict(zip(_TYPE_3_CODES, font.clusters, strict=False))
        glyphs = "".join(f"/g{n} {self._file.add_stream(_glyph(c))}" for n, c in coded.items())
        letters = self._to_unicode({f"{n:02x}": _as_read(c) for n, c in coded.items()}, 1)
        bounds = _bounds([value for cluster in font.clusters for value in cluster.points])
        name = "".join(letter for letter in font.name if letter.isascii() and letter.isalnum())
        name = name or "Font"
        descriptor = self._file.add(
            f"<</Type/FontDescriptor/FontName/{name}/Flags 4/ItalicAngle 0>>"
        )
        self._file.add(
            f"<</Type/Font/Subtype/Type3/Name/{name}/FontDescriptor {descriptor}/FontBBox[{bounds}]"
            f"/FontMatrix[{1 / EM} 0 0 {1 / EM} 0 0]/Resources<<>>/CharProcs<<{glyphs}>>"
            f"/Encoding<</Differences[{min(coded)}{''.join(f'/g{n}' for n in coded)}]>>"
            f"/FirstChar {min(coded)}/LastChar {max(coded)}/ToUnicode {letters}"
            f"/Widths[{numbers(cluster.advance for cluster in font.clusters)}]>>",
            font.reference,
        )

    def _to_unicode(self, texts: dict[str, str], code_bytes: int) -> str:
        """Write the map that tells a reader which text each code stands for."""
        entries = [f"<{code}> <{utf16(text)}>\n" for code, text in texts.items()]
        blocks = (entries[n : n + _MOST_IN_BLOCK] for n in range(0, len(entries), _MOST_IN_BLOCK))
        return self._file.add_stream(
            "/CIDInit /ProcSet findresource begin\n12 dict begin\nbegincmap\n"
            "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def\n"
            "/CMapName /Adobe-Identity-UCS def\n/CMapType 2 def\n"
            f"1 begincodespacerange\n<{'00' * code_bytes}> <{'ff' * code_bytes}>\n"
            "endcodespacerange\n"
            + "".join(f"{len(block)} beginbfchar\n{''.join(block)}endbfchar\n" for block in blocks)
            + "endcmap\nCMapName currentdict /CMap defineresource pop\nend\nend\n"
        )


def _subset_tag(program: bytes) -> str:
    """Six capitals that tell this subset from others of the same font."""
    checksum = zlib.crc32(program)
    return "".join(chr(ord("A") + checksum // 26**place % 26) for place in range(6))


def _as_read(cluster: Cluster) -> str:
    """A cluster's text from left to right, since readers reverse right-to-left text whole."""
    return cluster.text[::-1] if cluster.right_to_left else cluster.text


def _glyph(cluster: Cluster) -> str:
    start = f"{numbers([cluster.advance])} 0 {_bounds(cluster.points)} d1\n"
    return start + cluster.steps.translate(_STEPS) % cluster.points + "f" * bool(cluster.steps)


def _bounds(points: Sequence[float]) -> str:
    xs, ys = points[::2] or [0], points[1::2] or [0]
    return numbers([min(xs), min(ys), max(xs), max(ys)])
