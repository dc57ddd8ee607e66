"""From bytes to text, for files that may be in a code page, as Excel's plain CSV is.

Such a file does not name its code page. Detectors that go by the frequency of letters need more
text than thirty names, so each reading is judged by how its words come out spelt.
"""

import re
import unicodedata
from itertools import pairwise
from typing import NamedTuple

from sc_print.inputs.text_files import marked_encoding, unicode_encoding

_USUAL = {"cs": "cp1250", "pl": "cp1250", "uk": "cp1251"}
"""The code page of Windows in a language, where that is not cp1252."""
_COMMON = ("cp1252", "cp1250", "cp1251")
_RARE = (
    *("mac-roman", "cp1254", "cp1253", "cp1257", "gbk", "cp949", "cp932", "cp950", "cp1255"),
    *("cp1256", "cp874", "iso-8859-2", "mac-latin2", "cp850", "cp852"),
)
_ALPHABETS = tuple(
    set(letters)
    for letters in (
        *("áčďéěíňóřšťúůýžäöü", "áäčďéíĺľňóôŕšťúýž", "ąćęłńóśźż", "áéíóöőúüű", "čćđšž", "ăâîşţ"),
        *("àâæçéèêëîïôœùûüÿ", "äöüßé", "áéíñóúü", "áàâãçéêíóôõú", "àèéìòù", "åæøäöé"),
        *("áðéíóúýþæö", "çğıöşü\u0307", "ąčęėįšųūž", "āčēģīķļņšūž"),
        *("абвгґдеєёжзиіїйклмнопрстуфхцчшщъыьэюя", "αάβγδεέζηήθιίϊΐκλμνξοόπρσςτυύϋφχψωώ"),
    )
)
_MISSPELT = re.compile(
    "|".join(
        (
            r"[ìòù]\w|[aeiouáíéý]ø|[øèæ][aeoáíéý]|^è|^\w?ø\w?$|è$|ï$|ê$|æ$|ñ[^aeiouáéíó]|ñ$",
            r"ß[^aeilmn]|[^aeiouäöü]ß|[^aeo]ï|ã[^eo]|õ[^e]|å[aeiou]|[ýþð]$(?<![a-z]ý)|^[ýð]",
            r"ř[rjy]|[jl]ř|[^aeiouáéíóúůýěl\Wr]č[^aeiouáéíůý]|ń[aeiou]|[aeiou]ě|[^bdfmnptv]ě",
            r"ĺ[aeiou]|[^lv]ĺ|ă[oe]|ď[^aou]|ć[aeiou](?<!ić.)|^[ąęėįųůě]|[aeiou][ąęėįų](?<!i.)",
            r"^[bdfghjlmnrstw]š[^aeiouáéíý]|\w\w’\w|\w[–—]\w|^[^„“”‘’]*[“”‘’]$|\w[„‘“”]\w|^[’”]",
            r"[a-z][α-ωа-я]|[α-ωа-я][a-z]|[^\W\da-zα-ώа-ґ]{4}|ς\w|σ$|[άέήίόύώ].*[άέήίόύώ]",
            r"^[ъыь]|[аеиоуыэюяьъй][ъыь]|[бвгджзйклмнпрстфхцчшщ][й]|[бвгджзклмнпрстфхцчшщ]{5}",
        )
    )
)
"""What a name seldom has, but a name that is read in a wrong code page often does."""
_PUNCTUATION = "’‘“”„–—\u00a0°№"
_WORDS_JUDGED = 300
_WORD = re.compile(r"[^\0-@\[-`{-\x7f\u3000]+")
_WITHOUT_CAPITALS = {
    "cp1255": r"[א-יכלמנ-עפצ-ת׳]*[א-ילםןסעף-ץק-תפ׳]",
    "cp1256": r"[ء-بت-غف-وي-ْپچژکگ]*[ء-غف-ْپچژکگ]",
    "cp874": r"(?:[เ-ไ]?[ก-ฮ][ัิ-ู็]?[่-์]?[าำะ]?)+",
    "cp949": r"[가-힣]+",
    "cp932": r"[ぁ-ヿ一-龥々]+",
    "gbk": r"[一-龥·]+",
    "cp950": r"[一-龥·]+",
}
"""The form of a word in each code page whose script has no capitals."""
_EVERYDAY_LETTERS = {
    "gbk": rb"[\xb0-\xd7][\xa1-\xfe]",
    "cp950": rb"[\xa4-\xc5].",
    "cp949": rb"[\xb0-\xc8][\xa1-\xfe]",
    "cp932": rb"[\x81-\x83\x88-\x98].",
}
"""These standards set the letters in daily use apart from the rest."""
_SURNAMES = set(
    "王李张刘陈杨黄赵吴周徐孙马朱胡郭何林高罗郑梁谢宋唐許張劉陳楊黃趙吳孫馬羅鄭謝蔡"
    "김이박최정강조윤장임한오서신권황안송"
)
"""The commonest in China and Korea."""


class Decoded(NamedTuple):
    """A file's text. It is not `sure` if another code page reads almost as well."""

    text: str
    sure: bool


def decode(content: bytes, language: str = "en") -> Decoded:
    """The likeliest text of a file. `language` settles a tie between code pages."""
    encoding = unicode_encoding(content)
    text = content.decode(encoding, "replace")
    lost = text.count("\ufffd") - content.count("\ufffd".encode())
    if encoding != "utf-8" or marked_encoding(content) or not lost:
        return Decoded(text, True)
    # A file in UTF-8 that a few lines were pasted into keeps its other lines.
    if len(re.findall("[^\0-\x7f\ufffd]", text)) > lost and _has_whole_line(text):
        return Decoded(text, True)
    return _from_code_page(content, language)


def _has_whole_line(text: str) -> bool:
    """Whether a line beyond ASCII reads as UTF-8. Parts of lines in Chinese often do by chance."""
    return any(not line.isascii() and "\ufffd" not in line for line in text.splitlines())


def _from_code_page(content: bytes, language: str) -> Decoded:
    runs = re.findall(rb"[^\0-?]+", content)
    foreign = [run[:100] for run in dict.fromkeys(runs) if not run.isascii()]
    sample = b" ".join(foreign[:_WORDS_JUDGED])
    faults: dict[str, float] = {}
    encodings: dict[str, str] = {}
    for encoding in dict.fromkeys((_USUAL.get(language, "cp1252"), *_COMMON, *_RARE)):
        reading = sample.decode(encoding, "replace")
        if encodings.setdefault(reading, encoding) == encoding:
            faults[encoding] = _faults(reading, encoding) + 0.5 * (encoding in _RARE)
    best, *others = sorted(faults, key=faults.__getitem__)
    next_best = faults[others[0]] if others else 0
    # The more faults the best reading has, the further ahead it must be.
    sure = next_best >= 1.4 * faults[best] + 1 and faults[best] < len(sample.split())
    return Decoded(content.decode(best, "replace"), sure)


def _faults(text: str, encoding: str) -> float:
    """How badly the words of a reading are spelt: about 1 for each odd word."""
    words = [word for word in _WORD.findall(text) if not word.isascii()]
    if encoding in _WITHOUT_CAPITALS:
        return sum(_faults_without_capitals(word, encoding) for word in words)
    letters = _foreign_letters("".join(words))
    mixed = not any(letters <= alphabet for alphabet in _ALPHABETS)
    return sum(map(_faults_with_capitals, words)) + 0.75 * mixed


def _foreign_letters(text: str) -> set[str]:
    return {x for x in text.lower() if not x.isascii() and x not in _PUNCTUATION}


def _faults_with_capitals(word: str) -> float:
    letters = _foreign_letters(word)
    signs = sum(unicodedata.category(letter) not in ("Ll", "Mn") for letter in letters)
    capitals = sum(a.islower() and b.isupper() and not (a + b).isascii() for a, b in pairwise(word))
    capitals += word[:2].isupper() and not word.isupper() and word[1:2].isalpha()
    in_no_alphabet = not any(letters <= alphabet for alphabet in _ALPHABETS)
    one_case = len(word) > 1 and (word.islower() or word.isupper())
    misspelt = bool(_MISSPELT.search(word.lower()))
    return 2 * (signs + capitals) + in_no_alphabet + misspelt + 0.6 * one_case


def _faults_without_capitals(word: str, encoding: str) -> float:
    if not re.fullmatch(_WITHOUT_CAPITALS[encoding], word):
        return 4
    if encoding not in _EVERYDAY_LETTERS:
        return 0.2 if len(word) > 1 else 2
    everyday = re.compile(_EVERYDAY_LETTERS[encoding], re.DOTALL)
    rare = sum(not everyday.fullmatch(letter.encode(encoding)) for letter in word)
    return 0.7 * rare + (0 if word[0] in _SURNAMES else 0.3)
