"""What must hold in every theme, read back from pixels."""

import json
from dataclasses import replace
from functools import cache
from io import BytesIO
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from sc_print import Piece, Polyomino, build, load_deck
from sc_print.deck.model import Rules
from sc_print.deck.theme import NamedFile, ThemeSettings, bundled_theme_names
from sc_print.drawing.theme import Ink
from sc_print.drawing.themed import deck_press, make_theme
from sc_print.drawing.themes import bundled_theme
from sc_print.options.look import LookOptions
from sc_print.page.colour import channels
from sc_print.page.model import PT, Box, Document, Group, Page, Text
from sc_print.prints.kit.boxed.art import box_colours
from sc_print.prints.kit.cards.faces import Faces
from sc_print.prints.kit.cards.samples import theme_colours, theme_sample, theme_title
from sc_print.render.pdf import render_pdf
from tests.support.decks import built, deck_of, of_kind
from tests.support.fonts import font_with
from tests.support.pdf import Raster, page_texts

KINDS = ("piece", "starter", "reference")
SQUARE, POKER = (63, 63), (63, 88)


@cache
def noise(width=500, height=700):
    pixels = np.random.default_rng(1).integers(0, 256, (height, width, 3), np.uint8)
    file = BytesIO()
    Image.fromarray(pixels).save(file, "JPEG", quality=90)
    return NamedFile("noise.jpg", file.getvalue())


def faces_of(deck, theme, size=POKER, ink="colour"):
    deck = replace(deck, theme=theme)
    return Faces(deck_press(LookOptions(ink=ink), deck), deck, size, 0)


def raster_of(items, size, per_mm=4):
    page = Page(*size, [Group(items, clip=Box(0, 0, *size))])
    return Raster(render_pdf(Document("", "en", [page])), per_mm=per_mm)


def luminance(rgb):
    share = np.asarray(rgb) / 255
    linear = np.where(share <= 0.04045, share / 12.92, ((share + 0.055) / 1.055) ** 2.4)
    return linear @ (0.2126, 0.7152, 0.0722)


def contrast(one, other):
    one, other = (
        luminance(list(bytes.fromhex(c[1:])) if isinstance(c, str) else c) + 0.05
        for c in (one, other)
    )
    return np.maximum(one / other, other / one)


def shape_at(raster, entry, grounds):
    """The squares of the entry's box that have mostly none of the grounds' colours."""
    shape, (x, y, side) = Polyomino(entry["shape"]), entry["grid"]

    def is_filled(row, column):
        patch = raster.within(x + (column + 0.1) * side, y + (row + 0.1) * side, *[0.8 * side] * 2)
        return (np.abs(patch[:, :, None] - grounds).max(axis=3).min(axis=2) > 4).mean() > 0.75

    places = [(r, c) for r in range(shape.height) for c in range(shape.width)]
    return Polyomino(place for place in places if is_filled(*place))


@pytest.mark.parametrize("theme", bundled_theme_names())
@pytest.mark.parametrize("options", [{"card": "poker"}, {"ink": "grey", "paper": "letter"}])
def test_every_shape_is_read_back(tmp_path, theme, options):
    kit = built("classic", tmp_path, "kit", theme=theme, **options)
    raster = cache(lambda page: Raster(kit.path, page, per_mm=4))
    entries = [(i["page"], e) for i in of_kind(kit, *KINDS) for e in i.get("shows", [i])]
    assert len(entries) > 80
    ink = Ink(options.get("ink", "colour"), bundled_theme(theme))
    grounds = [ink.theme.front.ground, ink.theme.front.plate]
    grounds += [ink.theme.art.scene.light] if ink.theme.art.scene else []
    grounds = np.array([list(channels(ink.fill(colour))) for colour in grounds])
    for page, entry in entries:
        assert str(shape_at(raster(page), entry, grounds)) == entry["shape"]


def without_text(items, found, x=0, y=0, way=1):
    """The items but their text, which is added to `found` with the box that it covers."""
    kept = []
    for item in items:
        if isinstance(item, Text):
            width, height = (n * item.size * PT for n in (item.face.width(item.text), 0.66))
            left, top = x + way * item.x, y + way * (item.y - height)
            corner = (left, top) if way > 0 else (left - width, top - height)
            found += [(item, Box(*corner, width, height))] * bool(item.text)
        elif isinstance(item, Group):
            inner = x + way * item.x, y + way * item.y, -way if item.turn else way
            kept.append(item._replace(items=without_text(item.items, found, *inner)))
        else:
            kept.append(item)
    return kept


colours = st.binary(min_size=3, max_size=3).map(lambda rgb: "#" + rgb.hex())
colours |= st.sampled_from(["#ffffff", "#000000", "#777777", "#ff0000"])
grounds = st.none() | colours | st.builds(noise, st.just(50), st.just(70))
themes = st.builds(
    ThemeSettings,
    base=st.sampled_from(bundled_theme_names()),
    pieces=st.none() | st.tuples(colours),
    starters=st.none() | colours,
    text=st.none() | colours,
    front=grounds,
    back=grounds,
    starter_back=grounds,
    logo=st.none(),
    font=st.none(),
)


@settings(max_examples=40)
@given(themes, st.sampled_from([SQUARE, POKER]), st.sampled_from(["colour", "grey"]), st.booleans())
def test_text_can_be_read_and_squares_counted_in_any_theme(theme, size, ink, rotate):
    piece = Piece(Polyomino("XXX/X.X"), "Arch", 2, text="Draw it twice.", points=-2)
    faces = faces_of(deck_of(piece, starters=[piece], rules=Rules(rotate)), theme, size, ink)
    for card in [cards[0] for cards in faces.by_kind().values()] + list(map(faces.back, KINDS)):
        texts = []
        raster = raster_of(without_text(card.items, texts), size, 8 if card.kind == "piece" else 4)
        assert texts
        for text, box in texts:
            # Inset, to leave out the soft edges of a badge.
            under = raster.within(*box.inset(0.25))
            assert contrast(text.colour, under).min() >= 4.45, (card.kind, text.text)
        if card.kind == "piece":
            _, x, y, side, _ = card.drawn[0]
            fill, outside = raster.at(x + side / 2, y + side / 2), raster.at(x - 1, y + side / 2)
            line, edge = (raster.within(at - 0.5, y + side / 2, 1, 0.2) for at in (x + side, x))
            assert contrast(fill, line).max() >= 1.35
            assert contrast(outside, edge).max() >= 3
    press, box = faces.press, box_colours(faces.press.ink)
    pairs = [(words, ground) for words in (box.text, box.soft) for ground in (box.ground, box.flap)]
    on_paper = press.ink.dark, press.ink.soft, press.ink.heading, press.ink.theme.accent
    assert min(contrast(*pair) for pair in pairs + [(c, "#ffffff") for c in on_paper]) >= 4.5


def ink_on_back(theme, kind):
    """The mean of cyan, magenta and yellow, from 0 to 1."""
    back = faces_of(load_deck("classic"), ThemeSettings(theme)).back(kind)
    return 1 - raster_of(back.items, POKER).pixels.mean() / 255


@pytest.mark.parametrize("kind", KINDS)
def test_light_backs_take_a_third_of_the_ink_at_most(kind):
    assert 0 < ink_on_back("light", kind) <= ink_on_back("classic", kind) / 3


def test_the_light_box_takes_a_third_of_the_ink_at_most(tmp_path):
    light, classic = (
        255 - Raster(built("classic", tmp_path, "box", boxed=True, theme=theme).path).pixels.mean()
        for theme in ("light", "classic")
    )
    assert 0 < light <= classic / 3


@pytest.mark.parametrize("theme", ["halloween", "pastel"])
def test_the_kinds_of_back_differ_in_grey(theme):
    faces = faces_of(load_deck("classic"), ThemeSettings(theme), ink="grey")
    greys = [raster_of(faces.back(kind).items, POKER, 1).pixels[:15].mean() for kind in KINDS]
    assert min(np.diff(sorted(greys))) > 15


@pytest.mark.parametrize("theme", ["halloween", "pastel"])
def test_outline_leaves_fronts_white_and_lays_them_out_alike(theme):
    deck = load_deck("junior")
    colour, outline = (faces_of(deck, ThemeSettings(theme), ink=i) for i in ("colour", "outline"))
    assert colour.ground.items and not outline.ground.items
    assert colour.all_of("piece")[5].drawn == outline.all_of("piece")[5].drawn
    pixels = raster_of(outline.all_of("piece")[5].items, POKER).pixels
    assert pixels.mean() > 245 and not np.ptp(pixels, axis=2).any()


def test_a_photo_is_stored_once_and_a_coarse_one_gets_a_warning(tmp_path):
    def result(picture):
        deck = replace(load_deck("classic"), theme=picture and ThemeSettings(back=picture))
        return build(deck, tmp_path, only="pieces", backs="long-edge")

    plain = result(None).files[0].path.stat().st_size
    with_photo = result(noise())
    added = with_photo.files[0].path.stat().st_size - plain
    assert with_photo.messages == () and 50_000 < added < len(noise().content)
    assert [message.code for message in result(noise(50, 70)).messages] == ["picture-coarse"]


def test_the_title_font_sets_names(tmp_path):
    font = NamedFile("title.ttf", Path(font_with("马", tmp_path)).read_bytes())
    deck = deck_of(Piece(Polyomino("XX"), "马"), theme=ThemeSettings(font=font))
    result = build(deck, tmp_path, only="pieces")
    assert result.messages == ()
    assert "马" in page_texts(result.files[0].path)[0]


@pytest.mark.parametrize("format", ["png", "svg", "tts"])
def test_a_theme_reaches_every_export_with_its_bleed(run, format):
    Path("look.yaml").write_text("front: '#102030'\nback: red.png\n")
    Image.new("RGB", (500, 500), "red").save("red.png")
    options = "--theme", "look.yaml", "--dpi", 50, "--bleed", 3, "--json", "-o", "out"
    answer = json.loads(run("export", format, "junior", *options).stdout)
    paths = [Path(file["path"]) for file in answer["files"]]
    front = next(path for path in paths if "piece" in path.name and "back" not in path.name)
    back = next(path for path in paths if "piece-back" in path.name)
    if format == "svg":
        assert "#102030" in front.read_text("utf-8")
        assert "data:image/png;base64," in back.read_text("utf-8")
    else:
        for path, colour in ((front, (16, 32, 48)), (back, (255, 0, 0))):
            with Image.open(path) as image:
                assert image.getpixel((0, 0)) == colour


def test_the_gallery_has_a_sample_of_each_theme():
    themes = [ThemeSettings(name) for name in bundled_theme_names()]
    assert [make_theme(theme).name for theme in themes] == list(bundled_theme_names())
    assert theme_title("classic", "cs") == "Klasický"
    assert theme_colours(make_theme(themes[1]))["front"] == "#33214f"
    pages = [page for theme in themes for page in theme_sample(theme, "cs").values()]
    assert "Raketa" in page_texts(render_pdf(Document("", "cs", pages)))[2]


@pytest.mark.parametrize("theme", bundled_theme_names())
@pytest.mark.parametrize("ink", ["grey", "outline"])
def test_a_starter_is_told_by_its_name_plate_without_colour(theme, ink):
    piece = Piece(Polyomino("XX"), "Log", colour="#55b9de")
    faces = faces_of(deck_of(piece, starters=[piece]), ThemeSettings(theme), SQUARE, ink)
    plain, starter = (
        raster_of(faces.all_of(kind)[0].items, SQUARE).within(44, 49, 11, 6).mean()
        for kind in ("piece", "starter")
    )
    assert abs(plain - starter) > 80
