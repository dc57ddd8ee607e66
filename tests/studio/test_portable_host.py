"""The portable host's Python, outside a browser. tests/portable opens the built file."""

import io
import json
import subprocess
import sys
import zipfile
from functools import partial
from types import SimpleNamespace

import pytest

from sc_print.inputs.images import PictureError
from sc_print.page.image import NotDecodedYet
from sc_print.studio.portable.app import PortableStudio
from sc_print.studio.portable.pictures import BrowserDecoder
from tests.support.pictures import BLOCKS, jpeg, saved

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


@pytest.mark.parametrize(
    "content", [jpeg(comment=jpeg()), saved(BLOCKS, "PNG")], ids=["jpeg", "png"]
)
def test_the_browser_measures_a_picture_unless_it_is_cut_short(content):
    decoder, with_video = BrowserDecoder(), content + b"\xff\xda video"
    with pytest.raises(NotDecodedYet):
        decoder.measure(with_video)
    decoder.finish(80, 48)
    assert decoder.measure(with_video) == (80, 48)
    with pytest.raises(PictureError, match="damaged"):
        decoder.measure(content[:-50])


def test_a_request_is_broken_off_once_for_all_the_pictures_of_a_deck():
    studio, photos = PortableStudio("en", print), [jpeg(comment=b"card %d" % n) for n in range(6)]

    def answer_after_one_break(*request):
        assert studio.answer(*request) is None
        while task := studio.pictures.task:
            file = SimpleNamespace(to_bytes=partial(bytes, task[0]))
            studio.pictures.finish(*(("jpeg", file) if task[1] else (80, 48)))
        return studio.answer(*request).content

    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        cards = [{"shape": "X" * (n + 1), "picture": f"{n}.jpg"} for n in range(6)]
        archive.writestr("deck.yaml", json.dumps({"pieces": cards}))
        for n, photo in enumerate(photos):
            archive.writestr(f"{n}.jpg", photo)
    opened = json.loads(answer_after_one_break("file/upload", "name=deck.zip", packed.getvalue()))
    body = json.dumps({"deck": opened["deck"], "options": {}}).encode()
    key = json.loads(studio.answer("preview/game", "", body).content)["id"]
    pdf = answer_after_one_break(f"printouts/{key}/kit.pdf", "")
    assert all(photo in pdf for photo in photos)
