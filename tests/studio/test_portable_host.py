"""The portable host's Python, outside a browser. tests/portable opens the built file."""

import json
import subprocess
import sys

from sc_print.studio.portable.app import PortableStudio

START = """import sys
from sc_print.studio.portable.app import PortableStudio
assert PortableStudio("en", print).answer("setup", "").status == 200
print(sorted({"numpy", "pypdfium2", "waitress"} & set(sys.modules)))"""


def test_its_start_loads_nothing_heavy():
    assert subprocess.check_output([sys.executable, "-c", START], text=True).strip() == "[]"


def test_it_speaks_the_browsers_language_and_tells_a_playtests_progress():
    shares = []
    studio = PortableStudio("xx;q=1,cs-CZ;q=0.9,en;q=0.8", shares.append)
    setup = json.loads(studio.answer("setup", "lang=").content)
    assert setup["language"] == "cs"
    body = {"deck": setup["start"]["deck"], "options": {"games": "50"}}
    answer = studio.answer("playtest", "", json.dumps(body).encode())
    assert json.loads(answer.content)["report"]["content"]
    assert shares == sorted(set(shares)) and shares[0] >= 0 and shares[-1] == 1
