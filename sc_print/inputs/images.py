"""Reading pictures. Pillow decodes them, unless a host supplies another `Decoder`."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from io import BytesIO
from math import inf
from threading import Lock
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from sc_print import limits
from sc_print.inputs.report import Report
from sc_print.locale import Phrase
from sc_print.page.image import Bitmap, Image, Mode, Size

if TYPE_CHECKING:
    from PIL.Image import Image as Pixels

SUFFIXES = (
    *(".jpg", ".jpeg", ".jpe", ".jfif", ".png", ".heic", ".heif", ".hif"),
    *(".webp", ".avif", ".gif", ".tif", ".tiff", ".bmp"),
)

_FORMATS = ("JPEG", "PNG", "GIF", "BMP", "WEBP", "TIFF", "AVIF", "HEIF")
"""Pillow knows more, but hands some of them to other programs."""
_USUAL_SIDE = 1200
"""A shorter side of this many pixels serves any usual card, so one decoding is enough."""
_LOSSLESS_SUFFIXES = (".png", ".gif", ".tif", ".tiff", ".bmp")
_ANONYMOUS = {
    *("APP0", "jfif", "jfif_version", "jfif_unit", "jfif_density", "progressive", "progression"),
    *("APP2", "icc_profile", "APP14", "adobe", "adobe_transform"),
    *("dpi", "aspect", "gamma", "srgb", "chromaticity", "transparency", "interlace"),
}
"""Pillow's names for the JPEG segments and the metadata that only set a picture's look."""
_ORIENTATION = 0x0112
_DECODING = Lock()
"""Python's filter of warnings is shared by all threads."""
_sizes: dict[str, Size] = {}
"""The size of each picture that was found sound, by its digest."""


class PictureError(ValueError):
    """A picture cannot be printed. `problem` gives the cause and the remedy."""

    def __init__(self, cause: str, /, **values: object) -> None:
        super().__init__(cause)
        self.problem = Phrase(f"picture-problem.{cause}", **values)


class Conversion(NamedTuple):
    """What to make of a picture: the `crop` in its middle, scaled to `size`."""

    crop: Size
    size: Size
    mode: Mode
    lossless_bytes: int = 300_000
    """The result is a PNG if it is transparent or takes at most this much, and else a JPEG."""
    jpeg_quality: int = 88


class Decoder(Protocol):
    """Turns the bytes of a picture's file into pixels."""

    def measure(self, content: bytes) -> Size:
        """Give the picture's upright size. Raises `PictureError` if it cannot be decoded."""

    def is_anonymous(self, content: bytes) -> bool:
        """Tell whether the file is sure to say nothing of who made it, or where or when."""

    def convert(self, content: bytes, wanted: Conversion) -> Bitmap:
        """Give the picture upright, in sRGB or grey, and without metadata."""


@lru_cache(maxsize=8)
def read_picture(content: bytes) -> Image:
    """Check the bytes of a picture's file. Raises `PictureError` if it cannot be printed."""
    _check_bytes(content)
    size = _decoder.measure(content)
    _check_size(size)

    @lru_cache(maxsize=8)
    def convert(crop: Size, size: Size, mode: Mode) -> Bitmap:
        return _decoder.convert(content, Conversion(crop, size, mode))

    return Image(*size, convert)


def read_stored_picture(read: Callable[[], bytes], digest: str) -> Image:
    """Check a picture as `read_picture` does, but `read` its bytes only while they are needed."""
    if digest not in _sizes:
        _sizes[digest] = read_picture(read())[:2]

    @lru_cache(maxsize=8)
    def convert(crop: Size, size: Size, mode: Mode) -> Bitmap:
        return _decoder.convert(read(), Conversion(crop, size, mode))

    return Image(*_sizes[digest], convert)


def without_metadata(content: bytes, name: str) -> bytes:
    """Give a picture that can be sent on: encoded anew at its full size, if it has metadata.

    The result is then a JPEG or a PNG, whatever its `name`. Raises `PictureError`.
    """
    size = read_picture(content)[:2]
    if _decoder.is_anonymous(content):
        return content
    lossless_bytes = limits.PICTURE_BYTES if name.lower().endswith(_LOSSLESS_SUFFIXES) else 0
    wanted = Conversion(size, size, "RGB", lossless_bytes, jpeg_quality=92)
    file = _decoder.convert(content, wanted).file
    _check_bytes(file)
    return file


def check_profile(content: bytes, report: Report) -> None:
    """Refuse what is no ICC profile of a printing press, and warn if PDF/X-1a forbids it."""
    from PIL import ImageCms

    try:
        opened = ImageCms.ImageCmsProfile(BytesIO(content))
        if (opened.profile.device_class, opened.profile.xcolor_space) != ("prtr", "CMYK"):
            report.stop("profile-not-cmyk")
        ImageCms.buildTransform(ImageCms.createProfile("sRGB"), opened, "RGB", "CMYK")
    except (OSError, ImageCms.PyCMSError):
        report.stop("not-a-profile")
    if opened.profile.version >= 4:
        report.warn("profile-too-new")


def _check_bytes(content: bytes) -> None:
    if len(content) > limits.PICTURE_BYTES:
        raise PictureError("too-large", most=limits.PICTURE_BYTES // 1_000_000)


def _check_size(size: Size) -> None:
    if size[0] * size[1] > limits.PICTURE_PIXELS:
        raise _too_many_pixels()
    if max(size) > limits.PICTURE_SIDE:
        raise PictureError("too-long", most=limits.PICTURE_SIDE)


def _too_many_pixels() -> PictureError:
    return PictureError("too-many-pixels", most=limits.PICTURE_PIXELS // 1_000_000)


class _Pillow:
    """The usual `Decoder`."""

    def measure(self, content: bytes) -> Size:
        return _decode_small(content).full_size

    def is_anonymous(self, content: bytes) -> bool:
        return _decode_small(content).is_anonymous

    def convert(self, content: bytes, wanted: Conversion) -> Bitmap:
        from PIL.Image import Resampling

        crop, size, mode, lossless_bytes, jpeg_quality = wanted
        pixels, full, _ = _decode_small(content)
        if min(pixels.size) < (needed := min(full) * size[0] // crop[0]):
            pixels = _decode(content, needed).pixels
        left, top = (pixels.size[n] * (full[n] - crop[n]) / full[n] / 2 for n in (0, 1))
        middle = left, top, pixels.width - left, pixels.height - top
        transparent = pixels.mode == "RGBA"
        pixels = pixels.convert(f"{mode}A" if transparent else mode)
        pixels = pixels.resize(size, Resampling.LANCZOS, middle)
        with suppress(_TooLong):
            png = _encode(pixels, "PNG", inf if transparent else lossless_bytes, compress_level=2)
            opacity = pixels.getchannel("A").tobytes() if transparent else b""
            return Bitmap(size, mode, "png", png, pixels.convert(mode).tobytes(), opacity)
        return Bitmap(size, mode, "jpeg", _encode(pixels, "JPEG", quality=jpeg_quality))


_decoder: Decoder = _Pillow()


@contextmanager
def decoding_with(decoder: Decoder) -> Iterator[None]:
    """Have `decoder` take the place of Pillow meanwhile, in all threads."""
    global _decoder
    usual, _decoder = _decoder, decoder
    try:
        yield
    finally:
        _decoder = usual


class _Decoded(NamedTuple):
    """Upright sRGB pixels, which may be fewer than the picture's `full_size`."""

    pixels: Pixels
    full_size: Size
    is_anonymous: bool


@lru_cache(maxsize=4)
def _decode_small(content: bytes) -> _Decoded:
    return _decode(content, _USUAL_SIDE)


def _decode(content: bytes, least_side: int) -> _Decoded:
    """Decode a picture, reducing it as far as leaves its shorter side `least_side` pixels."""
    from pi_heif import register_heif_opener
    from PIL import Image, ImageOps, UnidentifiedImageError

    register_heif_opener()
    with _DECODING, warnings.catch_warnings(action="ignore"):
        try:
            opened = Image.open(BytesIO(content), formats=_FORMATS)
            _check_size(size := opened.size)
            opened.draft(None, (least_side, least_side))
            opened.load()
            pixels = _in_srgb(opened, max(1, min(opened.size) // least_side))
        except PictureError:
            raise
        except Image.DecompressionBombError:
            raise _too_many_pixels() from None
        except UnidentifiedImageError:
            raise PictureError("not-a-picture") from None
        except Exception:  # Each of Pillow's decoders fails in its own way.
            raise PictureError("damaged") from None
        orientation = 1
        with suppress(Exception):  # As in a viewer, damaged metadata is passed over.
            orientation = int(opened.getexif()[_ORIENTATION])
    pixels.info.clear()
    pixels.getexif()[_ORIENTATION] = orientation
    ImageOps.exif_transpose(pixels, in_place=True)
    full_size = size[::-1] if 5 <= orientation <= 8 else size
    return _Decoded(pixels, full_size, _is_anonymous(opened, content))


def _is_anonymous(opened: Pixels, content: bytes) -> bool:
    """Tell whether a file is a JPEG or PNG in which Pillow met only what sets its look."""
    segments = {name for name, _ in getattr(opened, "applist", ())}
    # A phone may put a video, with its own metadata, after the picture's end.
    end = {"JPEG": b"\xff\xd9", "PNG": b"IEND\xaeB`\x82"}.get(opened.format or "")
    return (
        bool(end and content.endswith(end))
        and {*opened.info, *segments} <= _ANONYMOUS
        and not getattr(opened, "private_chunks", None)
    )


def _in_srgb(opened: Pixels, reduction: int) -> Pixels:
    """Give a copy that is `reduction` times smaller, as RGB, or as RGBA if any of it is clear."""
    from PIL import ImageCms

    pixels = opened
    if pixels.mode.startswith("I;16"):
        pixels = pixels.convert("I").point(lambda value: value / 257 + 0.5).convert("L")
    if pixels.has_transparency_data or pixels.mode not in ("RGB", "L", "CMYK"):
        pixels = pixels.convert("RGBA")
    pixels = pixels.reduce(reduction)
    opacity = pixels.getchannel("A") if pixels.mode == "RGBA" else None
    if profile := opened.info.get("icc_profile"):
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            pixels = ImageCms.profileToProfile(pixels, BytesIO(profile), srgb, outputMode="RGB")  # type: ignore[assignment]
    pixels = pixels.convert("RGB")
    if opacity and opacity.getextrema() != (255, 255):
        pixels.putalpha(opacity)
    return pixels


class _TooLong(Exception):
    """An encoded picture would take more bytes than it may."""


def _encode(pixels: Pixels, format: str, most_bytes: float = inf, **settings: int) -> bytes:
    """Give a picture's file. It stops at `most_bytes`, since a whole photo is slow as a PNG."""

    class File(BytesIO):
        def write(self, part: Any) -> int:
            if self.tell() + len(part) > most_bytes:
                raise _TooLong
            return super().write(part)

    pixels.save(file := File(), format, **settings)
    return file.getvalue()
