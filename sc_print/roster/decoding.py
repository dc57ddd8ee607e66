"""From a list's bytes to its lines.

Excel's plain CSV is in a code page that the file does not name. Detectors that go by the
frequency of letters need more text than thirty names, so each reading is judged by its spelling.
"""

import re
import unicodedata
from itertools import pairwise

from sc_print import limits
from sc_print.inputs.report import Report
from sc_print.inputs.text_files import marked_encoding, other_kind, split_lines, unicode_encoding
from sc_print.locale import Phrase

_MARKUP = rb"(\xef\xbb\xbf)?\s*(<[?!a-zA-Z][^\n]*>|[\[{]\s*[\"{])"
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
    if kind := other_kind(content, report.file or ""):
        report.stop("names-not-text", kind=kind)
    if re.match(_MARKUP, content):
        report.stop("names-not-text", kind=Phrase("file-kind.markup"))
    if len(content) > limits.FILE_BYTES:
        report.stop("names-too-large", most=limits.FILE_BYTES // 1_000_000)
    text = _unicode(content)
    doubted = False
    if text is None:
        text, doubted = _from_code_page(content, language)
    text = _UNSEEN.sub("", text).rstrip("\x1a\0")
    if len(_CONTROL.findall(text[:2000])) > 10:
        report.stop("names-not-text", kind=Phrase("file-kind.binary"))
    report.lines = lines = split_lines(text)
    if found := _CONTROL.search(text):
        line = len(split_lines(text[: found.start()]))
        report.stop("names-control", line, character=f"U+{ord(found[0]):04X}")
    if doubted:
        report.warn("names-encoding", next(n for n, x in enumerate(lines, 1) if not x.isascii()))
    return lines


def _unicode(content: bytes) -> str | None:
    encoding = unicode_encoding(content)
    if encoding != "utf-8" or marked_encoding(content):
        return content.decode(encoding, "replace")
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
