"""Reading PNG and JPEG files. Pixels stay compressed wherever a PDF can hold them as they are."""

from functools import lru_cache

from sc_print.inputs.pictures.jpeg import read_jpeg
from sc_print.inputs.pictures.png import SIGNATURE, read_png
from sc_print.inputs.pictures.problems import MOST_BYTES, PictureError
from sc_print.page.image import Image

__all__ = ["MOST_BYTES", "PictureError", "read_picture"]

_OTHER_FORMATS = {
    b"GIF8": "GIF",
    b"WEBP": "WebP",
    b"ftyphei": "HEIC",
    b"ftypmif": "HEIC",
    b"ftypavi": "AVIF",
    b"II*\0": "TIFF",
    b"MM\0*": "TIFF",
    b"%PDF": "PDF",
    b"8BPS": "Photoshop",
    b"<svg": "SVG",
    b"<?xml": "SVG",
    b"BM": "BMP",
}


@lru_cache(maxsize=6)
def read_picture(content: bytes) -> Image:
    """The picture in a file's bytes. Raises `PictureError` if it cannot be printed rightly."""
    if len(content) > MOST_BYTES:
        raise PictureError("too-large", most=MOST_BYTES // 1_000_000)
    if content.startswith(SIGNATURE):
        return read_png(content)
    if content.startswith(b"\xff\xd8"):
        return read_jpeg(content)
    for mark, name in _OTHER_FORMATS.items():
        if mark in content[:12]:
            raise PictureError("other-format", format=name)
    raise PictureError("not-a-picture")
