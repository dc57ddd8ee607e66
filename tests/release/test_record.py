"""Everything that a release offered is still offered. A record is never edited."""

import json
from pathlib import Path

import pytest

from tests.release import survey

RECORDS = {p.stem: json.loads(p.read_bytes()) for p in Path(__file__).parent.glob("*.json")}
RETIRED = {"right-to-left"}
"""The codes of messages about input that is read since."""


def each(section):
    cases = [(key, was) for record in RECORDS.values() for key, was in record[section].items()]
    return pytest.mark.parametrize(("key", "was"), cases, ids=[key for key, _ in cases])


def only_old_fields(now, was):
    """`now` without the fields that were added since."""
    if isinstance(now, dict) and isinstance(was, dict):
        return {key: only_old_fields(now[key], was[key]) for key in was if key in now}
    if isinstance(now, list) and isinstance(was, list) and len(now) == len(was):
        return list(map(only_old_fields, now, was))
    return now


def still_takes(now, was):
    return set(now["choices"]) >= set(was["choices"]) and now["required"] <= was["required"]


@each("commands")
def test_a_command_takes_what_it_took(key, was):
    now = survey.parameters(key)
    for number, argument in enumerate(was["arguments"]):
        assert still_takes(now["arguments"][number], argument)
    for flag, option in was["options"].items():
        assert still_takes(now["options"][flag], option), flag
        assert now["options"][flag]["values"] == option["values"], flag
        assert option["variable"] in (None, now["options"][flag]["variable"]), flag
    assert [f for f, o in now["options"].items() if o["required"] and f not in was["options"]] == []


@each("answers")
def test_a_command_gives_the_fields_and_files_that_it_gave(key, was):
    now = survey.answer(key)
    assert now["status"] == was["status"]
    assert set(was["fields"]) - set(now["fields"]) == set()
    assert set(was["files"]) - set(now["files"]) == set()
    assert [name for name in now["listed"] if name in was["listed"]] == was["listed"]


@each("public")
def test_a_public_name_is_used_as_it_was(key, was):
    now = survey.public(key)
    assert now["positional"][: len(was["positional"])] == was["positional"]
    assert set(now["required"]) <= set(was["required"])
    for part in ("keywords", "attributes", "bases"):
        assert set(was.get(part, [])) - set(now.get(part, [])) == set(), part


def test_messages_keep_their_codes():
    released = {code for record in RECORDS.values() for code in record["messages"]}
    assert released - set(survey.message_codes()) == RETIRED


@each("worksheets")
def test_the_command_at_a_sheets_foot_gives_its_tasks(key, was):
    assert only_old_fields(survey.ask(key)[1]["tasks"], was) == was


@each("deals")
def test_the_command_on_a_teachers_page_deals_its_cards(key, was):
    assert only_old_fields(survey.ask(key)[1]["rounds"], was) == was
