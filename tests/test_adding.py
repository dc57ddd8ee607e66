"""What docs/architecture.md says can be added as one new file is added, to a copy of the package.

The files are in `tests/additions/`, laid out as they are in the package.
"""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.decks import ROOT

ADDITIONS = Path(__file__).parent / "additions"


@pytest.fixture(scope="module")
def seen(tmp_path_factory):
    """What `use.py` saw in the command, the library and the studio of the copy."""
    copy = tmp_path_factory.mktemp("copy")
    for folder in ("sc_print", "card_specs"):
        shutil.copytree(ROOT / folder, copy / folder)
        shutil.copytree(ADDITIONS / folder, copy / folder, dirs_exist_ok=True)
    english = copy / "sc_print/locale/en.json"
    words = json.loads(english.read_bytes()) | json.loads((ADDITIONS / "words.json").read_bytes())
    english.write_text(json.dumps(words))
    done = subprocess.run(
        [sys.executable, "-P", ADDITIONS / "use.py"],
        cwd=copy,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, (copy, ROOT)))},
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


EVERYWHERE = pytest.mark.parametrize("front_end", ["command", "library", "studio"])


@EVERYWHERE
@pytest.mark.parametrize(
    ("addition", "words"),
    [
        ("worksheet", "Count the squares of each shape."),
        ("language", "Ni ludis"),
        ("deck", "Sample bar"),
    ],
)
def test_an_addition_is_printed(seen, front_end, addition, words):
    assert words in seen[front_end][addition]["text"]


@EVERYWHERE
def test_a_worksheet_brings_its_notes_and_curriculum_to_a_plan(seen, front_end):
    notes = seen[front_end]["plan"]["text"]
    assert "Touch each square as you count it." in notes
    assert notes.index("count unit squares") < notes.index("keep a tally S.1")


@pytest.mark.parametrize(
    ("listing", "words"),
    [
        ("handout", "counts the squares of shapes"),
        ("build --help", "eo|"),
        ("decks", "Two sample pieces."),
        ("setup", "Counting squares"),
        ("setup", "Esperanto"),
        ("setup", "Sample duo"),
    ],
)
def test_an_addition_is_offered(seen, listing, words):
    assert words in seen["listings"][listing]
