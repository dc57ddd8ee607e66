"""JPEG files. Their structure is checked, and their pixels go into a PDF undecoded."""

import re
import struct
from collections.abc import Iterator
from typing import NamedTuple

from sc_print.inputs.pictures.metadata import exif_orientation, rgb_profile
from sc_print.inputs.pictures.problems import PictureError, check_size
from sc_print.page.image import Image, Samples

_JFIF, _EXIF, _ICC, _ADOBE, _COMMENT = 0xE0, 0xE1, 0xE2, 0xEE, 0xFE
_SCAN, _END, _QUANTISATION = 0xDA, 0xD9, 0xDB
_FRAMES = {0xC0, 0xC1, 0xC2}
"""Baseline, extended and progressive: the kinds that every PDF reader decodes."""
_RARE_FRAMES = {
    **dict.fromkeys((0xC3, 0xC7, 0xCB, 0xCF), "lossless"),
    **dict.fromkeys((0xC5, 0xC6), "hierarchical"),
    **dict.fromkeys((0xC9, 0xCA, 0xCD, 0xCE), "arithmetic"),
    0xF7: "JPEG-LS",
}
_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd7\xff]")
_MOST_SEGMENTS = 5000


class _Segment(NamedTuple):
    marker: int
    body: bytes
    whole: bytes
    """With its marker and length, and for a scan with its pixels."""


def read_jpeg(content: bytes) -> Image:
    """The picture in a JPEG file, without the metadata that may say who took it and where."""
    segments = list(_segments(content))
    columns, rows, channels = _frame(segments)
    scanned = sum(len(segment.whole) for segment in segments if segment.marker == _SCAN)
    # Each block of 8 × 8 pixels takes at least one bit.
    if scanned * 8 * 64 < columns * rows or _QUANTISATION not in {s.marker for s in segments}:
        raise PictureError("damaged")

    def bodies(marker: int, start: bytes) -> list[bytes]:
        found = (segment.body for segment in segments if segment.marker == marker)
        return [body.removeprefix(start) for body in found if body.startswith(start)]

    profile = b"".join(part[2:] for part in sorted(bodies(_ICC, b"ICC_PROFILE\0")))
    exif = bodies(_EXIF, b"Exif\0\0")
    kept = [segment for segment in segments if _is_needed(segment)]
    pixels = _file([segment for segment in kept if segment.marker != _ICC])
    colours = Samples(
        pixels,
        "jpeg",
        channels,
        inverted=channels == 4 and bool(bodies(_ADOBE, b"Adobe")),
        profile=rgb_profile(profile) if channels == 3 else b"",
    )
    orientation = exif_orientation(exif[0]) if exif else 1
    return Image(columns, rows, colours, _file(kept) if profile else pixels, None, orientation)


def _segments(content: bytes) -> Iterator[_Segment]:
    """The segments up to the end marker. A phone may put a video after that."""
    found = _MARKER.search(content, 2)
    for _ in range(_MOST_SEGMENTS):
        if not found:
            break
        start, marker = found.start(), found[0][1]
        if marker == _END:
            return
        end = start + 2 + int.from_bytes(content[start + 2 : start + 4])
        if end < start + 4:
            break
        found = _MARKER.search(content, end)
        whole_end = found.start() if found and marker == _SCAN else end
        yield _Segment(marker, content[start + 4 : end], content[start:whole_end])
    raise PictureError("damaged")


def _frame(segments: list[_Segment]) -> tuple[int, int, int]:
    """The numbers of columns, rows and channels."""
    for segment in segments:
        if segment.marker in _RARE_FRAMES:
            raise PictureError("rare-jpeg", kind=_RARE_FRAMES[segment.marker])
    frames = [segment.body for segment in segments if segment.marker in _FRAMES]
    if len(frames) != 1 or len(frames[0]) < 6:
        raise PictureError("damaged")
    bits, rows, columns, channels = struct.unpack_from(">BHHB", frames[0])
    if channels not in (1, 3, 4) or len(frames[0]) != 6 + 3 * channels:
        raise PictureError("damaged")
    if bits != 8:
        raise PictureError("rare-jpeg", kind=f"{bits}-bit")
    check_size(columns, rows)
    return columns, rows, channels


def _is_needed(segment: _Segment) -> bool:
    if segment.marker == _ICC:
        return segment.body.startswith(b"ICC_PROFILE")
    return segment.marker in (_JFIF, _ADOBE) or not _JFIF <= segment.marker <= _COMMENT


def _file(segments: list[_Segment]) -> bytes:
    return b"".join([b"\xff\xd8", *(segment.whole for segment in segments), b"\xff\xd9"])
