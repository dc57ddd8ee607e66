"""PNG files.

A PDF takes a plain PNG's compressed rows as they are. An alpha channel is split off without
undoing the rows' filters, since a filter compares a byte only with the same byte of other pixels.
Only interlaced files, and those with transparent palette entries or colours, are decoded.
"""

import struct
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from sc_print.inputs.pictures.metadata import exif_orientation, rgb_profile
from sc_print.inputs.pictures.png_rows import Header, decoded, filtered_bands
from sc_print.inputs.pictures.problems import PictureError, check_size
from sc_print.page.image import Image, Samples

SIGNATURE = b"\x89PNG\r\n\x1a\n"

_GREY, _RGB, _PALETTE, _GREY_ALPHA, _RGB_ALPHA = 0, 2, 3, 4, 6
_CHANNELS = {_GREY: 1, _RGB: 3, _PALETTE: 1, _GREY_ALPHA: 2, _RGB_ALPHA: 4}
_BITS = {_GREY: (1, 2, 4, 8, 16), _PALETTE: (1, 2, 4, 8)}
_NEEDED = {b"IHDR", b"PLTE", b"tRNS", b"iCCP", b"IDAT", b"IEND"}
_MOST_CHUNKS = 200_000
_MOST_PROFILE_BYTES = 1_000_000
_MOST_DECODED_BYTES = 16_000_000
"""Decoding takes up to about a second for each four million bytes."""


class _Chunk(NamedTuple):
    name: bytes
    body: bytes
    whole: bytes


def read_png(content: bytes) -> Image:
    """The picture in a PNG file."""
    chunks = list(_chunks(content))
    bodies = {chunk.name: chunk.body for chunk in chunks}
    header, colour_type = _header(bodies.get(b"IHDR", b""))
    data = b"".join(chunk.body for chunk in chunks if chunk.name == b"IDAT")
    palette = bodies.get(b"PLTE", b"") if colour_type == _PALETTE else b""
    if colour_type == _PALETTE and (len(palette) % 3 or not 0 < len(palette) <= 768):
        raise PictureError("damaged")
    transparent = bodies.get(b"tRNS", b"") if colour_type in (_GREY, _RGB, _PALETTE) else b""

    if header.interlaced or transparent:
        colours, opacity = _decoded_samples(header, data, bool(palette), transparent)
    elif header.bits == 16 or colour_type in (_GREY_ALPHA, _RGB_ALPHA):
        colours, opacity = _split(header, filtered_bands(header, data))
    else:
        for _ in filtered_bands(header, data):
            pass  # Reading the rows checks them.
        colours, opacity = Samples(data, "png", header.channels, header.bits), None

    profile = _profile(bodies.get(b"iCCP", b"")) if colours.channels == 3 else b""
    return Image(
        header.columns,
        header.rows,
        colours._replace(palette=palette, profile=profile),
        SIGNATURE + b"".join(chunk.whole for chunk in chunks if chunk.name in _NEEDED),
        opacity,
        exif_orientation(bodies.get(b"eXIf", b"")),
    )


def _chunks(content: bytes) -> Iterator[_Chunk]:
    start = len(SIGNATURE)
    for _ in range(_MOST_CHUNKS):
        end = start + 12 + int.from_bytes(content[start : start + 4])
        whole = content[start:end]
        name = whole[4:8]
        if name == b"CgBI":
            raise PictureError("other-format", format="Apple CgBI")
        if end > len(content):
            break
        if zlib.crc32(whole[4:-4]) == int.from_bytes(whole[-4:]):
            yield _Chunk(name, whole[8:-4], whole)
        elif name in _NEEDED:
            break
        if name == b"IEND":
            return
        start = end
    raise PictureError("damaged")


def _header(body: bytes) -> tuple[Header, int]:
    """What the IHDR chunk says, and its colour type."""
    if len(body) != 13:
        raise PictureError("damaged")
    columns, rows, bits, colour_type, methods, interlaced = struct.unpack(">IIBBHB", body)
    is_known = colour_type in _CHANNELS and bits in _BITS.get(colour_type, (8, 16))
    if not is_known or methods or interlaced > 1:
        raise PictureError("damaged")
    check_size(columns, rows)
    return Header(columns, rows, bits, _CHANNELS[colour_type], bool(interlaced)), colour_type


def _profile(body: bytes) -> bytes:
    with suppress(zlib.error):
        compressed = body.partition(b"\0")[2][1:]
        return rgb_profile(zlib.decompressobj().decompress(compressed, _MOST_PROFILE_BYTES))
    return b""


def _split(header: Header, bands: Iterable[bytes]) -> tuple[Samples, Samples | None]:
    """The colours and the opacity of filtered rows. Of 16 bits, the high 8 are kept."""
    has_alpha = header.channels % 2 == 0
    count = header.channels - has_alpha
    colours, opacity = _Rows(header.columns * count), _Rows(header.columns)
    for band in bands:
        pixels = bytearray(band)
        filters = pixels[:: header.row_bytes + 1]
        del pixels[:: header.row_bytes + 1]
        if header.bits == 16:
            del pixels[1::2]
        if has_alpha:
            opacity.add(pixels[count :: header.channels], filters)
            del pixels[count :: header.channels]
        colours.add(pixels, filters)
    return colours.samples(count), opacity.samples(1) if has_alpha else None


def _decoded_samples(
    header: Header, data: bytes, has_palette: bool, transparent: bytes
) -> tuple[Samples, Samples | None]:
    """The colours and the opacity of a file that must be decoded."""
    if header.row_bytes * header.rows > _MOST_DECODED_BYTES:
        raise PictureError("large-interlaced" if header.interlaced else "large-transparent")
    pixels = decoded(header, data)
    mask = None
    if transparent and has_palette:
        mask = pixels.translate(transparent[:256].ljust(256, b"\xff"))
    elif len(transparent) == 2 * header.channels:
        mask = _mask_of_colour(pixels, transparent if header.bits == 16 else transparent[1::2])
    if header.bits < 8 and not has_palette:
        step = 255 // (2**header.bits - 1)
        pixels = pixels.translate(bytes(value * step % 256 for value in range(256)))
    widened = header._replace(bits=max(8, header.bits))
    no_filters = bytes(header.rows)
    colours, opacity = _split(widened, [_with_filters(pixels, no_filters, widened.row_bytes)])
    if mask:
        rows = _Rows(header.columns)
        rows.add(mask, no_filters)
        opacity = rows.samples(1)
    return colours, opacity


def _mask_of_colour(pixels: bytearray, colour: bytes) -> bytearray:
    """0 for each pixel of exactly this colour, and 255 for the others."""
    differs = 0
    for offset, value in enumerate(colour):
        table = bytes(255 * (other != value) for other in range(256))
        differs |= int.from_bytes(pixels[offset :: len(colour)].translate(table))
    return bytearray(differs.to_bytes(len(pixels) // len(colour)))


def _with_filters(pixels: bytearray, filters: bytes | bytearray, row_bytes: int) -> bytes:
    """Rows of pixels, each with its filter byte before it."""
    rows = bytearray()
    for start, filter in zip(range(0, len(pixels), row_bytes), filters, strict=True):
        rows.append(filter)
        rows += pixels[start : start + row_bytes]
    return bytes(rows)


class _Rows:
    """Compresses filtered rows as they come."""

    def __init__(self, row_bytes: int) -> None:
        self._row_bytes = row_bytes
        self._compressor = zlib.compressobj(4)
        self._parts: list[bytes] = []

    def add(self, pixels: bytearray, filters: bytes | bytearray) -> None:
        rows = _with_filters(pixels, filters, self._row_bytes)
        self._parts.append(self._compressor.compress(rows))

    def samples(self, channels: int) -> Samples:
        return Samples(b"".join([*self._parts, self._compressor.flush()]), "png", channels)
