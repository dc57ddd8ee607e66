"""An archive is for sending, so its pictures say nothing of who took them or where."""

from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest
from PIL import Image, PngImagePlugin

from sc_print import DeckError, limits, load_deck, save_deck
from tests.support.pictures import (
    AUTHOR,
    BLOCKS,
    camera_exif,
    jpeg,
    middles,
    saved,
    tells_who_or_where,
)

RGB = BLOCKS.convert("RGB")
TEXT = PngImagePlugin.PngInfo()
TEXT.add_text("Author", AUTHOR)
PRIVATE = PngImagePlugin.PngInfo()
PRIVATE.add(b"prVt", AUTHOR.encode())
TELLING = {
    "exif.jpg": jpeg(),
    "comment.jpg": saved(RGB, "JPEG", comment=AUTHOR),
    "xmp.jpg": saved(RGB, "JPEG", xmp=AUTHOR.encode()),
    "with-video.jpg": saved(RGB, "JPEG") + AUTHOR.encode(),
    "misnamed.dat": jpeg(),
    "text.png": saved(BLOCKS, "PNG", pnginfo=TEXT),
    "private.png": saved(BLOCKS, "PNG", pnginfo=PRIVATE),
    "exif.png": saved(BLOCKS, "PNG", exif=camera_exif()),
    "comment.gif": saved(RGB, "GIF", comment=AUTHOR),
    **{f"a.{kind}": saved(RGB, kind, exif=camera_exif()) for kind in ("webp", "avif", "tiff")},
}


@pytest.fixture
def send(tmp_path):
    """Pack a deck that has this picture, and give the picture that the receiver gets."""

    def send(name, content):
        (tmp_path / name).write_bytes(content)
        (tmp_path / "mine.yaml").write_text(f"pieces: [XX]\ntheme: {{back: {name}}}")
        save_deck(tmp_path / "mine.yaml", tmp_path / "sent.zip")
        assert (tmp_path / name).read_bytes() == content
        assert not tells_who_or_where((tmp_path / "sent.zip").read_bytes())
        return load_deck(tmp_path / "sent.zip").theme.back.content

    return send


@pytest.mark.parametrize("name", TELLING)
def test_a_picture_is_sent_without_its_metadata_and_looks_the_same(send, name):
    assert tells_who_or_where(TELLING[name])
    before, after = (Image.open(BytesIO(c)) for c in (TELLING[name], send(name, TELLING[name])))
    loss = abs(middles(after.convert("RGBA")) - middles(before.convert("RGBA"))).max()
    assert after.size == before.size and loss <= (0 if after.format == "PNG" else 6)
    assert (after.format == "PNG") == name.endswith((".png", ".gif", ".tiff"))


def test_a_photo_is_sent_upright_at_its_full_size(send, tmp_path):
    large = saved(Image.new("RGB", (3000, 2400), "teal"), "JPEG", exif=camera_exif(6))
    assert Image.open(BytesIO(send("a.jpg", large))).size == (2400, 3000)
    (tmp_path / "sent.zip").unlink()
    heic = (Path(__file__).parent.parent / "inputs" / "blocks.heic").read_bytes()
    assert Image.open(BytesIO(send("a.heic", heic))).size == (48, 80)


@pytest.mark.parametrize(
    "content", [saved(RGB.convert("CMYK"), "JPEG"), saved(BLOCKS, "PNG")], ids=range(2)
)
def test_a_picture_without_metadata_is_sent_as_it_is(send, content):
    assert send("art.jpg", content) == content


def test_a_picture_that_only_an_overruled_theme_file_names_is_cleaned_too(tmp_path):
    (tmp_path / "old.jpg").write_bytes(jpeg())
    (tmp_path / "base.yaml").write_text("back: old.jpg")
    (tmp_path / "look.yaml").write_text("from: base.yaml\nback: teal")
    (tmp_path / "mine.yaml").write_text("pieces: [XX]\ntheme: look.yaml")
    save_deck(tmp_path / "mine.yaml", tmp_path / "sent.zip")
    with ZipFile(tmp_path / "sent.zip") as archive:
        assert not tells_who_or_where(archive.read("old.jpg"))


def test_no_archive_is_written_that_could_not_be_opened(send, tmp_path, monkeypatch):
    small = saved(Image.effect_noise((200, 200), 50), "JPEG", quality=10, comment=AUTHOR)
    monkeypatch.setattr(limits, "PICTURE_BYTES", len(small))
    with pytest.raises(DeckError, match="save it smaller"):
        send("a.jpg", small)
    assert not (tmp_path / "sent.zip").exists()
