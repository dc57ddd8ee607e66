import json
from pathlib import Path

import pytest

from sc_print import load_deck


def listed(run, *args):
    return json.loads(run("shapes", *args, "--json").stdout)


def test_shapes_are_drawn_and_counted(run):
    output = run("shapes", 4).stdout
    assert output.count("██") == 20
    assert output.endswith("5 free shapes of 4 squares.\n")
    assert run("shapes", 9, "--count-only").stdout == "1285\n"


def test_json_has_the_shapes_unless_only_counted(run):
    assert listed(run, 3) == {"files": [], "count": 2, "shapes": ["XXX", "XX/X."], "messages": []}
    assert listed(run, 3, "--count-only", "--kind", "fixed") == {"count": 6, "messages": []}


@pytest.mark.parametrize(
    ("args", "count"),
    [
        ((8, "--holes", "yes"), 6),
        ((7, "--holes", "no"), 107),
        ((7, "--holes", "yes", "--kind", "fixed"), 4),
        ((5, "--max-extent", 3), 8),
        ((6, "--symmetry", "mirror,diagonal"), 8),
        ((6, "--symmetry", "half-turn", "--kind", "one-sided"), 10),
        ((3, "--holes", "yes"), 0),
    ],
)
def test_filters(run, args, count):
    assert len(listed(run, *args)["shapes"]) == listed(run, *args, "--count-only")["count"] == count


@pytest.mark.parametrize(
    ("args", "count"),
    [
        ((1,), 1),
        ((5, "--kind", "one-sided"), 18),
        ((4, "--kind", "fixed"), 19),
        ((10, "--symmetry", "two-mirrors"), 8),
    ],
)
def test_a_saved_deck_loads_whole_and_without_warnings(run, args, count):
    assert run("shapes", *args, "-o", "all.yaml").exit_code == 0
    deck = load_deck("all.yaml")
    assert (len(deck.pieces), deck.messages) == (count, ())


@pytest.mark.parametrize(
    ("args", "code"),
    [
        ((0,), "shapes-size"),
        ((13, "--count-only"), "shapes-size"),
        ((3, "--holes", "yes"), "no-shapes-left"),
        ((10, "--kind", "fixed"), "shapes-over-limit"),
    ],
)
def test_refusals_write_nothing(run, args, code):
    result = run("shapes", *args, "-o", "all.yaml", "--json")
    assert result.exit_code == 1
    assert [message["code"] for message in json.loads(result.stdout)["messages"]] == [code]
    assert not Path("all.yaml").exists()


@pytest.mark.parametrize("command", [("shapes", 3), ("generate",)])
def test_only_an_unedited_file_of_ours_is_overwritten(run, command):
    path = Path("deck.yaml")
    run("shapes", 2, "-o", path)
    ours = path.read_text()
    assert run(*command, "-o", path).exit_code == 0
    assert path.read_text() != ours
    for typed in ("pieces: [XX]\n", ours.replace("XX", "XXX"), ours + "notes: Mine\n", "# Ideas\n"):
        path.write_text(typed)
        result = run(*command, "-o", path)
        assert (result.exit_code, path.read_text()) == (1, typed)
        assert "--force" in result.stderr
    assert run(*command, "-o", path, "--force").exit_code == 0
    assert len(load_deck(path).pieces) > 1
