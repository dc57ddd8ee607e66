"""Text in a PDF.

Our typeface is a ReportLab `TTFont`. ReportLab embeds no CFF or variable font, so shaped text goes
into Type 3 fonts with one glyph for each cluster. That suits every kind of font file, and a
ligature copies out as its letters.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from reportlab.pdfbase.pdfdoc import (
    BasicFonts,
    PDFArray,
    PDFDictionary,
    PDFDocument,
    PDFStream,
    PDFZCompress,
)

from sc_print.page.model import Text
from sc_print.page.text.fonts import EM, Cluster

_STEPS = str.maketrans({"M": "%g %g m ", "L": "%g %g l ", "C": "%g %g " * 3 + "c ", "Z": "h "})
_TYPE_3_CODES = range(33, 133)
"""A hundred, which is as many as one block of a ToUnicode map may have."""


class CodedText(NamedTuple):
    """Letters as a content stream shows them: a font's name, and their codes in that font."""

    font: str
    codes: bytes


class FontWriter:
    """Gives codes to the letters of one PDF. ReportLab embeds their glyphs when it saves."""

    def __init__(self, document: PDFDocument) -> None:
        self._document = document
        self._newest: dict[str, _Type3Font] = {}
        self._clusters: dict[Cluster, CodedText] = {}

    def show(self, text: Text) -> Iterator[CodedText]:
        """Yield the codes of a text, font by font."""
        if text.shaped is None:
            font = text.face.font
            for subset, codes in font.splitString(text.text, self._document):
                yield CodedText(font.getSubsetInternalName(subset, self._document), codes)
            return
        family = text.shaped.font or text.face.path.stem
        shown = [self._show_cluster(cluster, family) for cluster in text.shaped.clusters]
        for name, group in groupby(shown, key=lambda one: one.font):
            yield CodedText(name, b"".join(one.codes for one in group))

    def _show_cluster(self, cluster: Cluster, family: str) -> CodedText:
        if cluster not in self._clusters:
            font = self._newest.get(family)
            if font is None or len(font.clusters) == len(_TYPE_3_CODES):
                font = self._newest[family] = _Type3Font(f"Shaped{len(self._clusters)}", family)
                self._document.delayedFonts.append(font)
            code = _TYPE_3_CODES[len(font.clusters)]
            font.clusters[code] = cluster
            self._clusters[cluster] = CodedText(f"/{font.name}", bytes([code]))
        return self._clusters[cluster]


class _Type3Font:
    """Clusters of one font family, each by its code."""

    def __init__(self, name: str, family: str) -> None:
        self.name = name
        self.clusters: dict[int, Cluster] = {}
        self._family = "".join(filter(str.isalnum, family.encode("ascii", "ignore").decode()))

    def addObjects(self, document: PDFDocument) -> None:
        """Add the font to the document. ReportLab calls this when it saves."""

        def stream(content: str) -> object:
            return document.Reference(PDFStream(content=content, filters=[PDFZCompress]))

        clusters, family = self.clusters, f"/{self._family or 'Font'}"
        glyphs = {f"g{code}": stream(_glyph(cluster)) for code, cluster in clusters.items()}
        descriptor = {"Type": "/FontDescriptor", "FontName": family, "Flags": 4, "ItalicAngle": 0}
        names = PDFArray([min(clusters), *(f"/{name}" for name in glyphs)])
        font = {
            "Type": "/Font",
            "Subtype": "/Type3",
            "Name": family,
            "FontDescriptor": document.Reference(PDFDictionary(descriptor)),
            "FontBBox": PDFArray(_bounds([n for one in clusters.values() for n in one.points])),
            "FontMatrix": PDFArray([1 / EM, 0, 0, 1 / EM, 0, 0]),
            "Resources": PDFDictionary({}),
            "CharProcs": PDFDictionary(glyphs),
            "Encoding": PDFDictionary({"Differences": names}),
            "FirstChar": min(clusters),
            "LastChar": max(clusters),
            "Widths": PDFArray([cluster.advance for cluster in clusters.values()]),
            "ToUnicode": stream(_to_unicode(clusters)),
        }
        document.idToObject[BasicFonts][self.name] = document.Reference(PDFDictionary(font))


def _to_unicode(clusters: dict[int, Cluster]) -> str:
    """Return the map from codes to text. ReportLab's own gives a code just one letter."""
    entries = "".join(f"<{code:02x}> <{_as_read(one)}>\n" for code, one in clusters.items())
    return (
        "/CIDInit /ProcSet findresource begin\n12 dict begin\nbegincmap\n"
        "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def\n"
        "/CMapName /Adobe-Identity-UCS def\n/CMapType 2 def\n"
        "1 begincodespacerange\n<00> <ff>\nendcodespacerange\n"
        f"{len(clusters)} beginbfchar\n{entries}endbfchar\n"
        "endcmap\nCMapName currentdict /CMap defineresource pop\nend\nend\n"
    )


def _as_read(cluster: Cluster) -> str:
    """Return a cluster's text in hexadecimal UTF-16.

    It runs from left to right, since PDF readers reverse right-to-left text whole.
    """
    text = cluster.text[::-1] if cluster.right_to_left else cluster.text
    return text.encode("utf-16-be", "replace").hex()


def _glyph(cluster: Cluster) -> str:
    start = " ".join(f"{n:g}" for n in (cluster.advance, 0, *_bounds(cluster.points))) + " d1\n"
    return start + cluster.steps.translate(_STEPS) % cluster.points + "f" * bool(cluster.steps)


def _bounds(points: Sequence[float]) -> list[float]:
    xs, ys = points[::2] or [0], points[1::2] or [0]
    return [min(xs), min(ys), max(xs), max(ys)]
