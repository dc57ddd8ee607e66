"""From a list's bytes to its lines.

Excel's plain CSV is in a code page that the file does not name. Detectors that go by the
frequency of letters need more text than thirty names, so each reading is judged by its spelling.
"""

import codecs
import re
import unicodedata
from itertools import pairwise

from sc_print import limits
from sc_print.deck.source import split_lines
from sc_print.handouts.names.report import Report
from sc_print.locale import Phrase

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
_NOT_TEXT = {
    "xlsx": rb"PK\x03\x04.*xl/",
    "ods": rb"PK\x03\x04.*opendocument\.spreadsheet",
    "document": rb"PK\x03\x04.*(word/|opendocument\.text)|\{\\rtf",
    "archive": rb"PK\x03\x04|\x1f\x8b",
    "xls": rb"\xd0\xcf\x11\xe0",
    "pdf": rb"%PDF-",
    "picture": rb"\x89PNG|\xff\xd8\xff|GIF8[79]a",
    "markup": rb"(\xef\xbb\xbf)?\s*(<[?!a-zA-Z][^\n]*>|[\[{]\s*[\"{])",
}
_USUAL = ("cp1252", "cp1250")
_RARE = ("mac-roman", "mac-latin2", "iso-8859-2", "cp850", "cp852", "cp1251", "cp1253", "cp1254")
_ALPHABETS = (
    *("áčďéěíňóřšťúůýžäöü", "áäčďéíĺľňóôŕšťúýž", "ąćęłńóśźż", "áéíóöőúüű", "čćđšž", "ăâîşţ"),
    *("àâæçéèêëîïôœùûüÿ", "äöüßé", "áéíñóúü", "áàâãçéêíóôõú", "àèéìòù", "åæøäöé", "áðéíóúýþæö"),
    *("çğıöşü\u0307", "абвгґдеєёжзиіїйклмнопрстуфхцчшщъыьэюя", "αάβγδεέζηήθιίϊκλμνξοόπρσςτυύφχψωώ"),
)
_MISSPELT = re.compile(
    r"[ìòù]\w|[aeiouáíéý]ø|[øèæ][aeoáíéý]|^è|^\w?ø\w?$|è$|ï$|ß[^aeilmn]|[^aeiouäöü]ß|ê$|ñ[^aeiouáéíó]"
    r"|ř[rjy]|[jl]ř|[^aeiouáéíóúůýěl\Wr]č[^aeiouáéíůý]|ń[aeiou]|[aeiou]ě|[^bdfmnptv]ě|ĺ[aeiou]"
    r"|[aeo]ď[aeo]|ă[oe]|\w\w’\w|[a-z][α-ωа-я]|[α-ωа-я][a-z]|[^\W\da-zα-ώа-ї]{4}"
)
"""What a name seldom has, but a name that is read in a wrong code page often does."""
_PUNCTUATION = "’‘“”„–—\u00a0°№"
_UNSEEN = re.compile("[\ufeff\u200b\u2060\u00ad]")
_CONTROL = re.compile("[\0-\x08\x0e-\x1f]")


def text_lines(content: bytes, report: Report, language: str) -> list[str]:
    """The lines of a text file. `language` settles a tie between two code pages."""
    for kind, start in _NOT_TEXT.items():
        if re.match(start, content, re.DOTALL):
            report.stop("names-not-text", kind=Phrase(f"names.kind.{kind}"))
    if len(content) > limits.FILE_BYTES:
        report.stop("names-too-large", most=limits.FILE_BYTES // 1_000_000)
    text = _unicode(content)
    doubted = False
    if text is None:
        text, doubted = _from_code_page(content, language)
    text = _UNSEEN.sub("", text).rstrip("\x1a\0")
    if len(_CONTROL.findall(text[:2000])) > 10:
        report.stop("names-not-text", kind=Phrase("names.kind.binary"))
    report.lines = lines = split_lines(text)
    if found := _CONTROL.search(text):
        line = len(split_lines(text[: found.start()]))
        report.stop("names-control", line, character=f"U+{ord(found[0]):04X}")
    if doubted:
        report.warn("names-encoding", next(n for n, x in enumerate(lines, 1) if not x.isascii()))
    return lines


def _unicode(content: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if content.startswith(mark):
            return content.decode(encoding, "replace")
    even, odd = content[0:400:2].count(0), content[1:400:2].count(0)
    if even + odd > 1:
        return content.decode("utf-16-le" if odd > even else "utf-16-be", "replace")
    try:
        return content.decode()
    except UnicodeDecodeError:
        # A list in UTF-8 that a few lines were pasted into keeps its other names.
        text = content.decode(errors="replace")
        return text if len(re.findall("[^\0-\x7f\ufffd]", text)) > text.count("\ufffd") else None


def _from_code_page(content: bytes, language: str) -> tuple[str, bool]:
    """The likeliest reading, and whether it is in doubt."""
    usual = _USUAL if language == "en" else _USUAL[::-1]
    faults: dict[str, float] = {}
    for encoding in (*usual, *_RARE):
        text = content.decode(encoding, "replace")
        words = set(re.findall(r"[^\0-@\[-`{-\x7f]+", text[:100_000]))
        found = sum(_faults(word[:100]) for word in words if not word.isascii())
        faults.setdefault(text, found + 0.5 * (encoding in _RARE))
    best = min(faults, key=faults.__getitem__)
    return best, faults[best] >= 1 or list(faults.values()).count(faults[best]) > 1


def _faults(word: str) -> int:
    lower = word.lower()
    letters = {letter for letter in lower if not letter.isascii() and letter not in _PUNCTUATION}
    signs = sum(unicodedata.category(letter) not in ("Ll", "Mn") for letter in letters)
    capitals = sum(a.islower() and b.isupper() and not (a + b).isascii() for a, b in pairwise(word))
    foreign = not any(letters <= set(alphabet) for alphabet in _ALPHABETS)
    return 2 * (signs + capitals) + foreign + bool(_MISSPELT.search(lower))
