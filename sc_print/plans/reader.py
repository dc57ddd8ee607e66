"""From a plan's file to plain data, with the outline reader of decks."""

from collections.abc import Collection
from difflib import get_close_matches
from pathlib import Path

from sc_print.deck.data import Items, Pairs, Text, at
from sc_print.deck.named_files import FolderFiles, MemoryFiles, ThemeFiles
from sc_print.deck.outline import Outline, read_outline
from sc_print.deck.outline.lines import comment_start
from sc_print.inputs.report import Report, shortened
from sc_print.inputs.text import decode
from sc_print.locale import Phrase
from sc_print.messages import OptionError, reason_for
from sc_print.options.files import Upload
from sc_print.plans.bundled import OUTLINES
from sc_print.plans.make import make_plan, spelt
from sc_print.plans.model import Plan

MOST_BYTES = 1_000_000


def load_plan(file: str, kinds: Collection[str]) -> Plan:
    """Read the plan in a file, whose sheets may be of these `kinds`. Raises `OptionError`."""
    path, report = Path(file), Report(file or None, refusal=OptionError)
    try:
        # Opening a pipe or a device could wait for ever.
        if not path.is_file():
            near = get_close_matches(file.lower(), OUTLINES, 1)
            hint = Phrase("deck.did-you-mean", near=near[0]) if near else ""
            report.stop("no-such-plan", hint=hint, names=", ".join(OUTLINES))
        with path.open("rb") as stream:
            content = stream.read(MOST_BYTES + 1)
    except OSError as failure:
        report.stop("cannot-read", reason=reason_for(failure))
    plan = _read(content, file, kinds, FolderFiles(path.parent))
    return plan._replace(inputs=[path, *plan.inputs])


def read_plan(upload: Upload, kinds: Collection[str]) -> Plan:
    """Read a plan in memory. Its decks are among the files `beside` it, or bundled."""
    files = MemoryFiles({file.name: file.content for file in upload.beside})
    return _read(upload.content, upload.name, kinds, files)._replace(inputs=())


def _read(content: bytes, file: str, kinds: Collection[str], files: ThemeFiles) -> Plan:
    decoding = Report(file, refusal=OptionError)
    codes = {"not_text": "not-a-plan", "too_large": "plan-too-large"}
    text = decode(content, decoding, most_bytes=MOST_BYTES, **codes)
    outline = read_outline(text, file, "plan", OptionError)
    outline.report.include(decoding.messages)
    _restore_number_signs(outline.data, "lessons", outline, set())
    return make_plan(outline.data, kinds, outline.report, files)


def _restore_number_signs(data: object, key: str, outline: Outline, seen: set[int]) -> None:
    """Give each text such as "Room #4" its end back, which YAML takes for a comment."""
    if not isinstance(data, Items | Pairs) or id(data) in seen:
        return
    seen.add(id(data))
    for index, value in list(data.items() if isinstance(data, Pairs) else enumerate(data)):
        inner = spelt(index) if isinstance(data, Pairs) else key
        if not isinstance(value, Text):
            _restore_number_signs(value, inner, outline, seen)
        elif inner not in ("lessons", "sheets", "kind") and (end := _lost_end(value, outline)):
            data[index] = at(value.line, value + end)


def _lost_end(text: Text, outline: Outline) -> str:
    comment = outline.comments.get(text.line - 1)
    if not comment or text.style != "plain":
        return ""
    before = outline.lines[text.line - 1].removesuffix(comment)
    if not before.endswith(f"{text} ") or before.endswith("  "):
        return ""
    rest = f" {comment}" if text else comment
    end, doubt = comment_start(rest, "name")
    if doubt:
        outline.report.warn("hash-in-text", text.line, value=shortened(text + rest[:end]))
    return rest[:end].rstrip()
