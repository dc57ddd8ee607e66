"""Taking keys, lists and prose from the tree of a plan's file."""

from collections.abc import Sequence

from sc_print.deck.keys import nearest
from sc_print.deck.read.syntax.cursor import Cursor
from sc_print.deck.read.syntax.nodes import Items, Node, Pairs, Text, is_blank, is_broken
from sc_print.deck.read.syntax.words import comment_start
from sc_print.deck.read.values import Field, printable, read_word
from sc_print.inputs.report import Report, shortened
from sc_print.locale import Phrase

MOST_LETTERS = 500
MOST_PARAGRAPHS = 8

_OTHER_WORDS = {
    "name": "title název",
    "title": "name topic název",
    "lessons": "days weeks hodiny",
    "sheets": "worksheets worksheet handouts handout kind kinds listy",
    "kind": "type worksheet handout sheet druh",
    "aim": "goal objective objectives cíl",
    "bring": "materials resources equipment pomůcky",
    "start": "starter warm-up opening",
    "ask": "questions otázky",
    "stuck": "support help",
    "quick": "extension challenge more",
    "check": "plenary exit assessment",
    "curriculum": "standards codes",
    "notes": "description about",
}


def spelt(word: str) -> str:
    """A key or a kind as we write it: in small letters, with dashes between its words."""
    return "-".join(word[:100].lower().replace("_", " ").replace("–", " ").split())


def fields_of(node: Pairs, known: Sequence[str], report: Report) -> dict[str, Field]:
    """The values by key. A misspelt key is reported, and stands in for the one that was meant."""
    fields: dict[str, Field] = {}
    guessed: dict[str, Field] = {}
    for typed, value in node.pairs:
        key = spelt(typed.text)
        if key == "<<" and isinstance(value, Pairs):
            guessed |= fields_of(value, known, report)
        elif key in fields:
            report.error("key-twice", typed.line, key=key, other=fields[key].line)
        elif key in known:
            fields[key] = Field(key, typed.line, value)
        else:
            hint = Phrase("deck.keys-are", keys=", ".join(known))
            if near := nearest(key, known, _OTHER_WORDS):
                hint = Phrase("deck.meant", near=near)
                guessed[near] = Field(near, typed.line, Node(typed.line))
            report.error("unknown-key", typed.line, key=shortened(typed.text), hint=hint)
    return guessed | fields


def members(field: Field | None) -> list[Node]:
    """The items of a list. A single value is a list of one, and a blank item is none."""
    if field is None:
        return []
    nodes = field.node.values if isinstance(field.node, Items) else [field.node]
    return [node for node in nodes if not is_blank(node)]


def prose(field: Field | None, cursor: Cursor, most: int = MOST_LETTERS) -> str | None:
    """A value as one paragraph of at most so many letters. None if it is blank or wrong."""
    if field is None or is_broken(node := field.node):
        return None
    # YAML takes the sentence "- Think: why?" for a key and its value.
    opening = ""
    if isinstance(node, Pairs) and len(node.pairs) == 1 and node.line > field.line:
        key, node = node.pairs[0]
        opening = f"{key.text}: "
    text = read_word(field._replace(node=node), cursor.report)
    if text is None:
        return None
    text = opening + ("" if is_blank(node) else text) + _mistaken_comment(node, cursor)
    if len(text) > most:
        cursor.report.error("plan-text-too-long", node.line, key=field.key, n=len(text), most=most)
        return None
    return " ".join(filter(None, printable(text).replace("\n", " ").split(" "))) or None


def paragraphs(field: Field | None, cursor: Cursor) -> list[str]:
    """A text, or a list of texts."""
    if field is None:
        return []
    found = (prose(field._replace(node=node), cursor) for node in few_members(field, cursor.report))
    return list(filter(None, found))


def few_members(field: Field, report: Report) -> list[Node]:
    """The items of a list that may have `MOST_PARAGRAPHS`."""
    nodes = members(field)
    if len(nodes) > MOST_PARAGRAPHS:
        report.error("plan-list-too-long", field.line, key=field.key, most=MOST_PARAGRAPHS)
    return nodes[:MOST_PARAGRAPHS]


def _mistaken_comment(node: Node, cursor: Cursor) -> str:
    """The rest of a text such as "Room #4", which YAML takes for a comment and a deck does not."""
    comment = cursor.comments.get(node.line - 1)
    if not comment or not isinstance(node, Text) or node.style != "plain":
        return ""
    before = cursor.lines[node.line - 1].removesuffix(comment)
    if not before.endswith(f"{node.text} ") or before.endswith("  "):
        return ""
    rest = f" {comment}" if node.text else comment
    end, doubt = comment_start(rest, "name")
    if doubt:
        cursor.report.warn("hash-in-text", node.line, value=shortened(node.text + rest[:end]))
    return rest[:end].rstrip()
