"""The two kinds of metadata that change how a picture looks."""

import struct
from contextlib import suppress

_ORIENTATION_TAG = 0x0112


def exif_orientation(exif: bytes) -> int:
    """The orientation in an EXIF block, from 1 to 8. As in a viewer, a damaged block gives 1."""
    order = "<" if exif.startswith(b"II") else ">"
    with suppress(struct.error):
        (start,) = struct.unpack_from(order + "I", exif, 4)
        (count,) = struct.unpack_from(order + "H", exif, start)
        for entry in range(start + 2, start + 2 + 12 * count, 12):
            tag, _, _, value = struct.unpack_from(order + "HHIH", exif, entry)
            if tag == _ORIENTATION_TAG and 1 <= value <= 8:
                return int(value)
    return 1


def rgb_profile(profile: bytes) -> bytes:
    """`profile` if it is a whole ICC profile for RGB, else nothing."""
    is_whole = profile[36:40] == b"acsp" and int.from_bytes(profile[:4]) == len(profile)
    return profile if is_whole and profile[16:20] == b"RGB " else b""
