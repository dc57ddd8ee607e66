import json
import re
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from sc_print import Polyomino
from tests.support.fonts import font_with
from tests.support.pictures import grainy_photo

DECK = """\
pieces:
  - {shape: XX./.XX, name: 'CON: <a/b> & "c"?', count: 2}
  - {shape: XXX, name: "[b]马"}
starters: [XXX/X.X/XXX]
"""


@pytest.fixture
def export(run, tmp_path):
    (tmp_path / "deck.yaml").write_text(DECK, "utf-8")

    def export(format, *options, deck="deck.yaml"):
        result = run("export", format, deck, "-o", "out", "--json", *options)
        assert result.exit_code == 0, result.stderr
        return json.loads(result.stdout)

    return export


def pixels(path):
    with Image.open(path) as image:
        assert image.mode == "RGB"
        return np.asarray(image)


def shape_in(picture, item, per_mm):
    x, y, side = item["grid"]
    shape = Polyomino(item["shape"])
    return Polyomino(
        (r, c)
        for r in range(shape.height)
        for c in range(shape.width)
        if picture[int((y + (r + 0.5) * side) * per_mm), int((x + (c + 0.5) * side) * per_mm)].min()
        < 245
    )


def test_png_gives_each_card_its_backs_and_the_sheet_under_safe_names(export):
    files = export("png", "--dpi", "127")["files"]
    assert [Path(file["path"]).name for file in files] == [
        "piece-01-CON-a-b-c.png",
        "piece-02-CON-a-b-c.png",
        "piece-03-b-马.png",
        "piece-back.png",
        "starter-01.png",
        "starter-back.png",
        "reference-01.png",
        "reference-back.png",
        "score-sheet.png",
    ]
    first = pixels(files[0]["path"])
    assert first.shape == (315, 315, 3)
    assert shape_in(first, files[0]["items"][0], 5) == Polyomino("XX./.XX")


@pytest.mark.parametrize(
    ("preset", "size", "safe"), [("mpc", (1122, 822), 72), ("tgc", (1125, 825), 75)]
)
def test_a_preset_has_the_printers_exact_size_bleed_and_safe_zone(export, preset, size, safe):
    for file in export("png", "--preset", preset)["files"]:
        inked = pixels(file["path"]).min(axis=2) < 245
        assert inked.shape == size
        if "back" in file["path"]:
            assert inked[[0, -1]].all() and inked[:, [0, -1]].all()
        else:
            assert inked.sum() == inked[safe:-safe, safe:-safe].sum() > 0


@pytest.mark.parametrize(
    ("preset", "dpi", "size", "codes"),
    [
        ("mpc", 100, (1122, 822), ["preset-sets-dpi"]),
        ("mpc", 600, (2244, 1644), []),
        ("tgc", 600, (1125, 825), ["preset-sets-dpi"]),
    ],
)
def test_a_preset_keeps_to_a_resolution_that_the_printer_takes(export, preset, dpi, size, codes):
    answer = export("png", "--preset", preset, "--dpi", dpi, "--cards", "1", deck="junior")
    assert [message["code"] for message in answer["messages"]] == codes
    assert pixels(answer["files"][0]["path"]).shape[:2] == size


def test_a_photo_on_the_fronts_makes_small_svg_files(export, tmp_path):
    (tmp_path / "photo.jpg").write_bytes(photo := grainy_photo(4000, 3000))
    (tmp_path / "look.yaml").write_text("front: photo.jpg")
    options = "--theme", tmp_path / "look.yaml", "--card", "poker", "--cards", "1"
    file = Path(export("svg", *options)["files"][0]["path"])
    assert len(photo) > 2_000_000 and 100_000 < file.stat().st_size < 750_000


def test_svg_is_true_to_size_needs_no_font_and_keeps_names_as_text(export, tmp_path):
    answer = export("svg", "--font", font_with("马", tmp_path))
    assert answer["messages"] == []
    roots = [ElementTree.parse(file["path"]).getroot() for file in answer["files"]]
    assert (roots[0].get("width"), roots[0].get("viewBox")) == ("63mm", "0 0 63 63")
    tags = {element.tag.split("}")[1] for root in roots for element in root.iter()}
    assert tags == {"svg", "title", "rect", "g", "path"}
    labelled = {g.get("aria-label"): g for root in roots for g in root.iter()}
    assert len(labelled['CON: <a/b> & "c"?']) == 14
    assert labelled["马"][0].get("d") == "M100 0L100 700L800 700L800 0L100 0Z"
    x, y, side = answer["files"][2]["items"][0]["grid"]
    piece = roots[2][-1]
    moved = re.fullmatch(r"translate\((\S+) (\S+)\)", piece.get("transform")).groups()
    assert list(map(float, moved)) == pytest.approx([x, y], abs=0.001)
    corners = [float(number) for number in re.findall(r"[\d.]+", piece[0].get("d"))]
    assert (max(corners[::2]), max(corners[1::2])) == pytest.approx((3 * side, side), abs=0.01)


def test_tabletop_ids_point_at_the_right_cards(export, run):
    export("tts", "--dpi", "280", "--card", "tarot", deck="junior")
    piles = json.loads(Path("out/tabletop-simulator.json").read_text())["ObjectStates"]
    built = json.loads(
        run("build", "junior", "--card", "tarot", "--only", "pieces", "--json").stdout
    )
    cards = built["files"][0]["items"]
    assert [pile["Transform"]["rotZ"] for pile in piles] == [180, 180, 0], "only references face up"
    assert piles[0]["DeckIDs"] == [card["CardID"] for card in piles[0]["ContainedObjects"]]
    sheets = {}
    for number, sheet in piles[0]["CustomDeck"].items():
        face, back = (url2pathname(urlparse(sheet[key]).path) for key in ("FaceURL", "BackURL"))
        picture = pixels(face)
        assert Path(back).is_file() and sheet["BackIsHidden"]
        assert max(picture.shape) <= 4096 and sheet["NumWidth"] <= 10 and sheet["NumHeight"] <= 7
        rows = np.split(picture, sheet["NumHeight"])
        sheets[int(number)] = [card for row in rows for card in np.split(row, sheet["NumWidth"], 1)]
    for card_id, item in zip(piles[0]["DeckIDs"], cards, strict=True):
        x, y, side = item["grid"]
        on_card = {**item, "grid": (x - item["box"][0], y - item["box"][1], side)}
        picture = sheets[card_id // 100][card_id % 100]
        assert str(shape_in(picture, on_card, 280 / 25.4)) == item["shape"]


def test_a_single_card_is_no_pile_and_pictures_may_lie_on_the_web(export):
    export("tts", "--dpi", "40", "--base-url", "https://example.org/cards/")
    pieces, starter, _ = json.loads(Path("out/tabletop-simulator.json").read_text())["ObjectStates"]
    assert (pieces["DeckIDs"], pieces["ContainedObjects"][2]["Nickname"]) == (
        [100, 100, 101],
        "(b)马",
    )
    assert (starter["Name"], starter["CardID"]) == ("Card", 200)
    assert starter["CustomDeck"]["2"]["BackURL"] == "https://example.org/cards/tts-starter-back.png"


def has_leftovers(answer):
    return "old-pictures" in [message["code"] for message in answer["messages"]]


@pytest.mark.parametrize(
    ("earlier", "later"), [("svg", "svg"), ("svg", "png"), ("svg", "tts"), ("tts", "svg")]
)
def test_files_of_an_earlier_export_are_pointed_out_and_kept(export, earlier, later):
    paths = [file["path"] for file in export(earlier, "--dpi", "20", deck="junior")["files"]]
    assert has_leftovers(export(later, "--dpi", "20"))
    assert all(Path(path).is_file() for path in paths)


@pytest.mark.parametrize("earlier", ["png", "svg", "tts"])
def test_pictures_from_before_an_edit_are_pointed_out_though_their_names_still_fit(export, earlier):
    Path("deck.yaml").write_text("pieces: [XX, XXX]")
    export(earlier, "--dpi", "20", deck="deck.yaml")
    assert not has_leftovers(export("svg", "--cards", "1", deck="deck.yaml"))
    Path("deck.yaml").write_text("pieces: [XX, XXXX]")
    assert has_leftovers(export("svg", "--cards", "1", deck="deck.yaml"))


def test_other_formats_of_the_same_deck_are_no_leftovers_but_for_a_preset(export):
    for format in ("png", "tts", "svg", "tts", "png"):
        assert not has_leftovers(export(format, "--dpi", "20"))
    assert not has_leftovers(export("svg", "--cards", "2"))
    assert has_leftovers(export("png", "--dpi", "20", "--preset", "mpc"))


@pytest.mark.parametrize(
    "options",
    [
        ("tts", "--preset", "mpc"),
        ("svg", "--preset", "tgc"),
        ("png", "--card", "400x400", "--dpi", "2400"),
    ],
)
def test_what_cannot_be_exported_is_refused(run, tmp_path, options):
    result = run("export", *options)
    assert (result.exit_code, list(tmp_path.iterdir())) == (1, [])
