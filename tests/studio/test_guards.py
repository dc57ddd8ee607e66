import re

import pytest

from sc_print import limits
from sc_print.studio.app import REQUEST_BYTES
from tests.studio.talking import ORIGIN, PORT, TOKEN, codes


def test_every_route_needs_the_token(studio):
    page = studio()
    rules = list(page.client.application.url_map.iter_rules())
    assert len(rules) > 15
    for rule in rules:
        path = re.sub("<.*?>", "1", rule.rule)
        method = "POST" if "POST" in rule.methods else "GET"
        for wrong in (path.replace(TOKEN, TOKEN[:-1] + "é"), path.replace(f"/{TOKEN}", "")):
            assert page.fetch(wrong, method=method).status_code == 403, wrong


@pytest.mark.parametrize(("query", "status"), [(TOKEN, 200), (TOKEN[:-1], 403), ("", 403)])
def test_the_page_opens_with_its_whole_token_only(studio, query, status):
    response = studio().fetch(f"/?token={query}")
    assert (response.status_code, TOKEN in response.text) == (status, status == 200)


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": f"localhost:{PORT}", "Origin": f"http://localhost:{PORT}"}, 200),
        ({"Origin": ORIGIN}, 200),
        ({"Host": f"other.example:{PORT}"}, 403),
        ({"Host": f"127.0.0.1.other.example:{PORT}"}, 403),
        ({"Host": f"127.0.0.1:{PORT + 1}"}, 403),
        ({"Host": ""}, 403),
        ({"Origin": "https://other.example"}, 403),
        ({"Origin": f"http://127.0.0.1:{PORT + 1}"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_only_its_own_host_and_origin_are_answered(studio, headers, status):
    assert studio().fetch("setup", headers=headers).status_code == status


@pytest.mark.parametrize("path", [f"/?token={TOKEN}", "static/main.js", "logo.svg", "/"])
def test_every_answer_has_a_strict_policy(studio, path):
    headers = studio().fetch(path).headers
    policy = dict(part.split(maxsplit=1) for part in headers["Content-Security-Policy"].split(";"))
    assert policy["default-src"] == policy["frame-ancestors"] == "'none'"
    assert set(policy.values()) == {"'none'", "'self'"}
    assert "Access-Control-Allow-Origin" not in headers


@pytest.mark.parametrize(
    "path", ["static/../app.py", "static/%2e%2e/app.py", "fonts/bold.ttf", "bundled/garden.yaml"]
)
def test_no_other_file_is_served(studio, deck_file, path):
    assert studio().fetch(path).status_code == 404


@pytest.mark.parametrize("route", ["file/changes", "file/save"])
def test_a_file_that_was_not_given_is_neither_read_nor_written(studio, deck_file, route):
    page, before = studio(), deck_file.read_bytes()
    for file in (deck_file.name, str(deck_file), "classic"):
        request = {"file": file, "stamp": "", "deck": page.deck}
        assert page.fetch(route, json=request).status_code == 404
    assert deck_file.read_bytes() == before


@pytest.mark.parametrize(
    ("job", "option"),
    [
        ("game", "font"),
        ("game", "theme"),
        ("game", "lang"),
        ("game", "lang_file"),
        ("classroom", "names"),
        ("symmetry", "deck"),
    ],
)
def test_a_browser_cannot_name_a_file_in_an_option(studio, deck_file, job, option):
    page = studio()
    request = {"deck": page.deck, "options": {option: str(deck_file)}}
    assert page.fetch(f"preview/{job}", json=request).status_code == 400


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (b"#" * (limits.FILE_BYTES + 1), "file-too-large"),
        (b"pieces:\n  - {shape: X, count: 20001}\n", "too-many-cards"),
        (b"board: 41\npieces: [X]\n", "board-too-large"),
        (b"%PDF-1.7", "not-a-deck"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_upload_is_held_to_the_deck_limits(studio, content, code):
    opened = studio().fetch("file/upload?name=a.yaml", data=content).json
    assert (opened["deck"], codes(opened)) == (None, [code])


def test_only_a_file_of_the_folder_whose_content_the_page_knows_is_reclaimed(studio, deck_file):
    stamp, page = studio(deck_file.name).start["stamp"], studio()
    for file, known in ((str(deck_file), stamp), (deck_file.name, "0"), ("no.yaml", "unreadable")):
        assert page.ask("file/reclaim", file=file, stamp=known) == {"reclaimed": False}
    assert page.ask("file/reclaim", file=deck_file.name, stamp=stamp) == {"reclaimed": True}


def test_a_huge_request_is_refused(studio):
    assert studio().fetch("file/upload?name=a", data=bytes(REQUEST_BYTES + 1)).status_code == 413


@pytest.mark.parametrize(
    "change",
    [
        {"pieces": 3},
        {"pieces": ["XX"]},
        {"pieces": [{"id": 1, "shape": "X" * 41, "count": 1}]},
        {"pieces": [{"id": 1, "shape": "../..", "count": 1}]},
        {"pieces": [{"id": 1, "shape": "X", "count": True}]},
        {"board": "9"},
        {"name": ["a"]},
        {"rules": None},
    ],
    ids=str,
)
def test_what_the_page_would_never_send_is_a_bad_request(studio, change):
    page = studio()
    assert page.fetch("review", json={"deck": page.deck | change}).status_code == 400


def test_the_oldest_added_file_makes_room(studio, monkeypatch):
    monkeypatch.setattr("sc_print.studio.added._ALL_BYTES", 8)
    page = studio()
    contents = (b"1111", b"2222", b"1111", b"3333")
    ids = [page.fetch("added?name=a", data=each).json["added"]["id"] for each in contents]
    assert [page.fetch(f"added/{key}").status_code for key in ids] == [200, 404, 200, 200]
