"""The words that head a table's columns, in every language at once.

A catalogue lists them as `"headings.<meaning>": "word, another word"`. A file's language has
nothing to do with `--lang`, so all catalogues count. `more_headings.json` has the usual headings of
class lists in languages that have no catalogue.
"""

import json
import re
import unicodedata
from functools import cache, lru_cache
from pathlib import Path

from sc_print import locale

_MORE_HEADINGS = Path(__file__).with_name("more_headings.json")
_LONGEST = 300
_WORD = re.compile(r"(?:[^\W_]|[\u0900-\u0e7f])+")
"""Letters and digits, and the vowel signs of Indian scripts and Thai."""
_WITHOUT_STROKES = str.maketrans("łøđı", "lodi")


def words(text: str) -> list[str]:
    """Split a cell into words in lower case, without accents. `firstName` is two."""
    parted = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text[:_LONGEST])
    if parted.isascii():
        return re.findall("[a-z0-9]+", parted.lower())
    letters = unicodedata.normalize("NFKD", parted.casefold()).translate(_WITHOUT_STROKES)
    return _WORD.findall("".join(x for x in letters if not unicodedata.combining(x)))


@lru_cache(maxsize=4096)
def folded(text: str) -> str:
    """Return the form in which a heading is compared: its `words` with single spaces."""
    return " ".join(words(text))


@cache
def known_headings(meaning: str) -> frozenset[str]:
    """Return the `folded` headings that any catalogue has under `headings.<meaning>`."""
    listed = (entries.get(f"headings.{meaning}") or "" for entries in _catalogues())
    return frozenset(folded(heading) for text in listed for heading in text.split(",")) - {""}


@cache
def _catalogues() -> list[dict[str, str]]:
    paths = *Path(locale.__file__).parent.glob("*.json"), _MORE_HEADINGS
    files = (json.loads(path.read_bytes()) for path in paths)
    return [{key: file[key] for key in file if key.startswith("headings.")} for file in files]
