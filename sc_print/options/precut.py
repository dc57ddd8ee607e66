"""Sheets of card that are perforated already: those that we know, and one described in a file."""

import re
from typing import TYPE_CHECKING, Any, NamedTuple

from sc_print.messages import OptionError
from sc_print.options import values
from sc_print.options.files import GivenFile, read_at_most
from sc_print.options.values import BadValue, Size

if TYPE_CHECKING:
    from sc_print.inputs.report import Report

_MOST_BYTES = 1_000_000
_PAIRS = ("origin", "pitch")


class PrecutSheet(NamedTuple):
    """Cards in a grid, as they lie on the paper. All lengths are in mm.

    `origin` is the first card's top left corner, and `pitch` the step from one card to the next.
    """

    paper: Size
    card: Size
    columns: int
    rows: int
    origin: tuple[float, float]
    pitch: tuple[float, float]


BUNDLED_SHEETS = {
    "avery-5371": {
        "paper": "letter",
        "card": "88.9x50.8",
        "columns": "2",
        "rows": "5",
        "origin": "19.05 12.7",
    },
    "avery-l7414": {
        "paper": "a4",
        "card": "90x52",
        "columns": "2",
        "rows": "5",
        "origin": "15 18.5",
    },
}
"""The figures are those of gLabels' templates."""


def _name_or_file(value: object) -> str | GivenFile:
    """Take a bundled sheet's name, or only the number on its packet; all else names a file."""
    number = re.sub("avery|[ _®-]", "", str(value).lower())
    word = "avery-" + number.replace("8877", "5371")
    return word if word in BUNDLED_SHEETS else values.GIVEN_FILE.read(value)


PRECUT = values.Kind(
    _name_or_file, "choice", "|".join([*BUNDLED_SHEETS, "FILE"]), tuple(BUNDLED_SHEETS)
)


def load_precut(
    given: str | GivenFile, paper: values.Kind[Size], card: values.Kind[Size]
) -> PrecutSheet:
    """Return a bundled sheet, or read one from its YAML file. Raises `OptionError`."""
    from sc_print.inputs.report import Report

    report = Report(str(given), refusal=OptionError)
    kinds: dict[str, values.Kind[Any]] = {
        "paper": paper,
        "card": card,
        "columns": values.whole(1, 50),
        "rows": values.whole(1, 50),
        **dict.fromkeys(_PAIRS, values.pair(values.length(0, 2000))),
    }
    if isinstance(given, str):
        entries = {key: (text, 0) for key, text in BUNDLED_SHEETS[given].items()}
    else:
        entries = _read_entries(given, report)
    read = {}
    for key, (text, line) in entries.items():
        try:
            read[key] = kinds[key].read(_spelt(key, text))
        except KeyError:
            report.stop("precut-key", line, key=key[:40], keys=", ".join(kinds))
        except BadValue as bad:
            report.stop("precut-value", line, key=key, problem=bad.args[0])
    if missing := [key for key in kinds if key not in read and key != "pitch"]:
        report.stop("precut-lacks", keys=", ".join(missing))
    sheet = PrecutSheet(**{"pitch": read["card"][1:]} | read)
    for axis, count in enumerate((sheet.columns, sheet.rows)):
        side, pitch, whole = sheet.card[1:][axis], sheet.pitch[axis], sheet.paper[1:][axis]
        if count > 1 and pitch < side - 0.01:
            report.stop("precut-overlap", entries["pitch"][1])
        if (end := sheet.origin[axis] + (count - 1) * pitch + side) > whole + 0.01:
            report.stop("precut-off-paper", entries["origin"][1], end=end, paper=whole)
    return sheet


def _spelt(key: str, text: str) -> str:
    """Rewrite two lengths, typed as `15, 18.5` or `15 × 18.5 mm`, as an option takes them."""
    text = re.sub(r'(?<=\d)\s+(?=mm|cm|in|")', "", text.strip())
    two = re.split(r"\s*[x×;]\s*(?=[\d.])|,?\s+", text)
    two = text.split(",") if len(two) == 1 else two
    if len(two) != 2 or not text[:1].isdigit():
        return text
    # A unit after the second length holds for the first too.
    two[0] += two[1].lstrip("0123456789.,") if two[0][-1].isdigit() else ""
    return (" " if key in _PAIRS else "x").join(two)


def _read_entries(file: GivenFile, report: "Report") -> dict[str, tuple[str, int]]:
    """Return each key of a file with its text and its line. A list's items are joined by `;`."""
    import yaml

    from sc_print.inputs.text import decode

    try:
        content = read_at_most(file, _MOST_BYTES)
    except OSError:
        report.stop("no-such-precut", names=", ".join(BUNDLED_SHEETS))
    text = decode(content, report, not_text="not-a-precut", most_bytes=_MOST_BYTES)
    try:
        top = yaml.compose(text.replace("\t", " ").replace("\xa0", " "), yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError) as failure:
        mark = getattr(failure, "problem_mark", None)
        report.stop("not-a-precut", mark and mark.line + 1)
    if not isinstance(top, yaml.MappingNode):
        report.stop("not-a-precut")

    def text_of(node: yaml.Node) -> str:
        items = node.value if isinstance(node, yaml.SequenceNode) else [node]
        return ";".join(item.value if isinstance(item, yaml.ScalarNode) else "…" for item in items)

    entries: dict[str, tuple[str, int]] = {}
    for node, value in top.value:
        key, line = text_of(node).lower(), node.start_mark.line + 1
        if key in entries:
            report.stop("key-twice", line, key=key[:40], other=entries[key][1])
        entries[key] = text_of(value), line
    return entries
