import re
from base64 import b64decode
from io import BytesIO

import pytest
from PIL import Image

from sc_print import load_deck
from tests.studio.talking import codes
from tests.support.pictures import jpeg, tells_who_or_where


def picture(kind, side=600):
    content = BytesIO()
    Image.new("RGB", (side, side), "teal").save(content, kind)
    return content.getvalue()


def offer(page, key, name, content):
    added = page.fetch("added", data=content, query_string={"name": name}).json["added"]
    answer = page.ask("theme/file", key=key, file=added)
    if "path" in answer:
        page.deck |= {"theme": {key: answer["path"]}, "files": {answer["path"]: added}}
    return answer


@pytest.mark.parametrize(
    "name", ["photo", "Výlet 2024 (1).JPEG", "web.jfif", "con.jpg", "#: [.jpg", "😀.jpg"]
)
def test_a_picture_of_any_name_is_saved_beside_the_deck(studio, tmp_path, name):
    page = studio("junior")
    path = offer(page, "starter-back", name, picture("JPEG"))["path"]
    assert re.fullmatch(r"[\w-]+-[0-9a-f]{8}\.(jpg|jpeg|jfif)", path)
    page.create("mine")
    assert sorted(file.name for file in tmp_path.iterdir()) == sorted([path, "mine.yaml"])
    assert load_deck(tmp_path / "mine.yaml").theme.starter_back.content == picture("JPEG")


def test_a_copy_to_send_has_no_metadata_but_the_picture_beside_the_deck_is_whole(studio, tmp_path):
    page = studio("junior")
    path = offer(page, "back", "IMG_1.jpg", jpeg())["path"]
    archive = b64decode(page.ask("file/copy", name="mine", deck=page.deck)["content"])
    assert path.encode() in archive and not tells_who_or_where(archive)
    page.create("mine")
    assert (tmp_path / path).read_bytes() == jpeg()


@pytest.mark.parametrize(
    ("key", "content", "code"),
    [
        ("back", b"", "bad-picture"),
        ("front", picture("EPS"), "bad-picture"),
        ("logo", picture("PNG")[:100], "bad-picture"),
        ("font", picture("PNG"), "bad-theme-font"),
    ],
    ids=range(4),
)
def test_an_unfit_file_is_refused_by_its_name(studio, key, content, code):
    answer = offer(studio(), key, "mine.png", content)
    assert codes(answer) == [code] and "mine.png" in answer["messages"][0]["text"]


def test_the_sample_cards_follow_the_print_view_and_warn_of_a_coarse_picture(studio):
    page = studio("junior")
    offer(page, "back", "tiny.png", picture("PNG", 40))
    answer = page.ask("theme/cards", deck=page.deck, options={"boxed": True})
    assert answer["ratio"] == 63 / 88 and "dpi" in answer["messages"][0]["text"]
    back = answer["cards"].index("piece-back")
    assert "<image" in page.fetch(f"printouts/{answer['id']}/cards/{back + 1}.svg").text


def test_an_expansions_previews_show_its_picture_and_points(studio, tmp_path):
    (tmp_path / "rose.png").write_bytes(picture("PNG"))
    deck = "extends: classic\npieces: [{shape: XX, points: 2, picture: rose.png}]"
    (tmp_path / "more.yaml").write_text(deck)
    page = studio("more.yaml")
    sample = page.ask("theme/cards", deck=page.deck, options={})
    for path in (f"{sample['id']}/cards/1.svg", f"{page.preview()['id']}/piece-cards.pdf/1.svg"):
        shown = page.fetch(f"printouts/{path}").text
        assert "<image" in shown and "+2 points" in shown


def test_an_empty_deck_and_a_wrong_option_still_get_sample_cards(studio):
    page = studio()
    page.deck |= {"pieces": [], "theme": "pastel"}
    assert "piece" in page.ask("theme/cards", deck=page.deck, options={"card": "?"})["cards"]
