"""The library's messages as the page shows them, with remedies that the page has.

A catalogue entry `studio.message.<code>` takes the place of `message.<code>`, with its values.
"""

from collections.abc import Iterable
from dataclasses import replace

from flask import request

from sc_print.locale import Phrase, catalogue
from sc_print.messages import Message, message_json
from sc_print.studio.exchange import language


def messages_json(messages: Iterable[Message]) -> list[dict[str, object]]:
    """Put messages into the language of the page."""
    code = language()
    return [message_json(_for_the_page(message), code) for message in messages]


def _for_the_page(message: Message) -> Message:
    phrase = message._phrase
    if phrase is None or _is_about_typed_words(message.code, phrase):
        return message
    return replace(message, _phrase=_reworded(phrase))


def _reworded(phrase: Phrase) -> Phrase:
    """Use the page's own words for a phrase, and for any phrase inside it, where it has some."""
    key = f"studio.{phrase.key}" if f"studio.{phrase.key}" in catalogue().entries else phrase.key
    inner = {name: _reworded(v) for name, v in phrase.values.items() if isinstance(v, Phrase)}
    return Phrase(key, **(phrase.values | inner))


def _is_about_typed_words(code: str, phrase: Phrase) -> bool:
    """Say whether the usual advice to shorten a text holds, since the page sent that text."""
    if code not in ("text-cut", "long-rules"):
        return False
    sent = request.get_json(silent=True) or {}
    if code == "long-rules":
        return bool(sent.get("deck", {}).get("notes"))
    start = str(phrase.values.get("text", "")).removesuffix("…")
    return any(start in " ".join(text.split()) for text in _texts(sent))


def _texts(value: object) -> Iterable[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _texts(each)
