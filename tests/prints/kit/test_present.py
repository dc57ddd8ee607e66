"""A boxed present with a photo, and what it takes to print a lost card of it again."""

import json
import re
import shlex
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from sc_print import OptionError, build, load_deck
from sc_print.drawing.pictures import snapshot
from sc_print.prints.kit.boxed import art
from tests.prints.kit.placed import collisions, made, pages_of, words_on
from tests.support.decks import built, deck_of
from tests.support.pdf import Raster, page_texts

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)


def photo(folder, width=800, height=600):
    """Green, with a red left end and a blue right one. It lies on its side, as from a phone."""
    image = Image.new("RGB", (width, height), GREEN)
    image.paste(RED, (0, 0, width // 12, height))
    image.paste(BLUE, (width - width // 12, 0, width, height))
    exif = Image.Exif()
    exif[0x112] = 6
    image.transpose(Image.Transpose.ROTATE_90).save(folder / "IMG_1.JPG", exif=exif, quality=95)
    return folder / "IMG_1.JPG"


def columns_with(pixels, colour):
    return np.nonzero((abs(pixels.astype(int) - colour).max(axis=2) < 12).any(axis=0))[0]


def shows_both_ends(pixels):
    red, blue = columns_with(pixels, RED), columns_with(pixels, BLUE)
    return bool(len(red) and len(blue) and red.max() < blue.min())


def back_of(folder, picture, card):
    options = {"backs": "long-edge", "one_per_page": True, "bleed": 0, "cards": "1"}
    file = built("classic", folder, "pieces", theme=picture, card=card, **options)
    return Raster(file.path, 2)


@pytest.mark.parametrize("card", ["poker", "square", "30x30"])
def test_a_wide_photo_is_whole_and_upright_on_the_backs(tmp_path, card):
    assert shows_both_ends(back_of(tmp_path, photo(tmp_path), card).pixels)


def test_a_photo_of_about_the_cards_shape_covers_it(tmp_path):
    back = back_of(tmp_path, photo(tmp_path, 600, 800), "poker")
    assert back.at(31, 0.5) == pytest.approx(GREEN, abs=12)


@pytest.mark.parametrize(("ink", "shown"), [("colour", True), ("outline", False)])
def test_the_photo_of_the_backs_is_on_the_box(tmp_path, ink, shown):
    box = built("classic", tmp_path, "box", theme=photo(tmp_path), ink=ink)
    assert shows_both_ends(Raster(box.path).pixels) == shown


@pytest.mark.parametrize("card", ["poker", "square", "mini"])
@pytest.mark.parametrize("size", [(800, 600), (600, 800)])
@pytest.mark.parametrize("dedication", [None, "For Sample"])
def test_a_photo_covers_none_of_the_boxs_art(tmp_path, monkeypatch, card, size, dedication):
    options = {"theme": photo(tmp_path, *size), "card": card, "dedication": dedication}
    shown = Raster(built("classic", tmp_path / "a", "box", **options).path).pixels
    monkeypatch.setattr(art, "snapshot", lambda *given: ([], snapshot(*given)[1]))
    bare = Raster(built("classic", tmp_path / "b", "box", **options).path).pixels
    under = bare[(shown != bare).any(axis=2)]
    assert len(under) > 3000 and len(np.unique(under, axis=0)) == 1


@pytest.mark.parametrize("part", ["box", "leaflet", "rules"])
@pytest.mark.parametrize("words", ["Pro babičku", "Для бабусі", "For Sample, with love! " * 4])
def test_the_dedication_is_whole_on_the_first_page(part, words):
    output = made("classic", only=part, dedication=words)
    (page,) = output.documents[f"{part}.pdf"].pages
    assert words.strip() in " ".join(line.text for line in words_on(page))
    assert collisions(page) == [] and not output.messages


def test_a_dedication_that_is_cut_or_has_no_place_gets_a_warning():
    for part, code in (("box", "text-cut"), ("pieces", "dedication-unseen")):
        output = made("classic", only=part, dedication="Many words. " * 99)
        assert [message.code for message in output.messages] == [code]


def test_the_presents_own_command_reprints_cards_that_are_listed_with_spaces(run):
    options = "--boxed", "--dedication", "For Mum", "--paper", "letter", "--strict", "-o", "out"
    look = "--theme", "light", "--ink", "grey"
    assert run("build", "--cards", "Duck,", "Boot,", "Hat", *options, *look).exit_code == 0
    front = page_texts("out/kit.pdf")[0]
    assert all(name in front for name in ("Duck", "Boot", "Hat"))
    # One row on Letter has room for its command only at the side.
    assert "sc-print build classic --card poker" in front


def test_a_photo_that_is_not_there_is_missed_as_a_picture(tmp_path):
    with pytest.raises(OptionError, match=r"no picture .*IMG_2\.HEIC.*whole path"):
        build("classic", tmp_path, theme=tmp_path / "IMG_2.HEIC")


@pytest.mark.parametrize("lost", [0, 1])
def test_a_copy_of_the_classic_game_keeps_its_age_time_and_solo_goal(lost):
    classic = load_deck("classic")
    copy = replace(classic, name="For Mum", bundled=None, pieces=classic.pieces[lost:])
    pages = (d.pages[0] for d in made(copy, only="rules,box").documents.values())
    words = " ".join(line.text for page in pages for line in words_on(page))
    for fact in ("age 8 and up", "8+", "Under 10 is a win."):
        assert (fact in words) != lost


def test_a_photo_that_cannot_be_printed_is_refused_as_a_picture(tmp_path):
    (tmp_path / "IMG_2.HEIC").write_bytes(b"\0\0\0\x18ftypheic" + bytes(40))
    with pytest.raises(OptionError, match=r"IMG_2\.HEIC.*JPEG or a PNG"):
        build("classic", tmp_path / "out", theme=tmp_path / "IMG_2.HEIC")
    assert not (tmp_path / "out").exists()


def test_the_boxs_colour_runs_past_a_cut_that_still_shows(tmp_path):
    file = built("classic", tmp_path, "box", paper="letter")
    x, y, width, height = file.items[0]["box"]
    raster = Raster(file.path, per_mm=12)
    right, middle = x + width, y + height / 2
    assert raster.at(right + 0.9, middle) == raster.at(right - 0.9, middle) != (255, 255, 255)
    assert raster.within(right - 0.2, middle, 0.4, 1).min(axis=2).max() > 200


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_leaflet_points_to_a_command_that_prints_cards_that_match(run, paper):
    photo(Path())
    whole = run("build", "--boxed", "--paper", paper, "--theme", "IMG_1.JPG", "--json")
    leaflet = " ".join(page_texts("output/classic/leaflet.pdf")[0].split())
    assert "Lost a card? The margin of its page" in leaflet and "--" not in leaflet
    text = page_texts("output/classic/kit.pdf")[2]
    command = re.search(r"sc-print (build .*? --cards) 1", text)[1]
    again = run(*shlex.split(command), "Dot", "--paper", paper, "--json")

    def first_card(answer):
        (file,) = (f for f in json.loads(answer.stdout)["files"] if "piece-" in f["path"])
        for kind, page in (("piece", 1), ("piece-back", 2)):
            x, y, *size = next(item["box"] for item in file["items"] if item["kind"] == kind)
            yield Raster(file["path"], page).within(x + 2, y + 2, size[0] - 4, size[1] - 4)

    for first, second in zip(first_card(whole), first_card(again), strict=True):
        assert abs(first - second).max() <= 2


@pytest.mark.parametrize("name", ["classic", "junior"])
def test_the_leaflet_names_every_card_since_a_lost_one_cannot_be_read(name):
    (sheet,) = pages_of(name, "leaflet")
    text, deck = " ".join(words.text for words in words_on(sheet)), load_deck(name)
    for piece in (*deck.pieces, *deck.starters):
        copies = rf"\s×{piece.count}" * (piece.count > 1)
        assert re.search(rf"{piece.name}{copies}[,.]", text), piece.name
    assert collisions(sheet) == []


def test_cards_without_names_get_no_list():
    (sheet,) = pages_of(deck_of("X", "XX"), "leaflet")
    assert "The cards" not in [words.text for words in words_on(sheet)]


def test_a_full_page_of_a5_has_a_ruler_and_says_how_to_print_it_again(tmp_path):
    text = page_texts(built("classic", tmp_path, "pieces", paper="a5").path)[0]
    assert all(words in text for words in ("ruler", "--cards 1-6", "“Only these cards”: 1-6"))


def test_a_starters_name_is_whole_on_the_smallest_card():
    (page,) = pages_of("classic", "starters", card="30x30", lang="de", cards="starter-1")
    assert "Teekanne" in [words.text for words in words_on(page)]


@pytest.mark.parametrize("per_page", [1, 2, 4, 6])
@pytest.mark.parametrize("deck", ["classic", "junior"])
def test_a_long_caption_under_the_score_takes_two_lines(tmp_path, deck, per_page):
    own = tmp_path / "own.json"
    words = {"_name": "Sample", "_code": "en", "sheet.fewest": "Whoever has the fewest wins"}
    own.write_text(json.dumps(words), "utf-8")
    page, *_ = pages_of(deck, "sheets", lang=own, sheets_per_page=per_page)
    assert words["sheet.fewest"] in " ".join(line.text for line in words_on(page))
    assert collisions(page) == []
