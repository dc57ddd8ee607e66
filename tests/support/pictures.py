"""Pictures for tests: blocks of colour, as a camera or an editor would save them."""

from io import BytesIO

import numpy as np
from PIL import Image
from PIL.ExifTags import GPS, IFD, Base

BLOCK = 16
COLOURS = np.uint8(np.random.default_rng(1).integers(0, 256, (3, 5, 4)))
BLOCKS = Image.fromarray(COLOURS).resize((5 * BLOCK, 3 * BLOCK), Image.Resampling.NEAREST)
AUTHOR, PLACE = "Sample Photographer", "Sample Street"


def saved(image, format, **settings):
    image.save(file := BytesIO(), format, **settings)
    return file.getvalue()


def camera_exif(orientation=1):
    exif = Image.Exif()
    exif[Base.Orientation], exif[Base.Artist] = orientation, AUTHOR
    exif[IFD.GPSInfo] = {GPS.GPSLatitude: (1.0, 2.0, 3.0), GPS.GPSMapDatum: PLACE}
    return exif.tobytes()


def jpeg(mode="RGB", orientation=1, **settings):
    image = BLOCKS.convert("RGB").convert(mode)
    exif = camera_exif(orientation)
    return saved(image, "JPEG", quality=98, subsampling=0, exif=exif, **settings)


def grainy_photo(width, height):
    """A JPEG that compresses about as badly as a photo."""
    noise = np.random.default_rng(2).integers(0, 256, (height // 8, width // 8, 3), np.uint8)
    image = Image.fromarray(noise).resize((width, height), Image.Resampling.BILINEAR)
    return saved(image, "JPEG", exif=camera_exif())


def middles(pixels):
    """The colour in the middle of each block."""
    return np.asarray(pixels, float)[BLOCK // 2 :: BLOCK, BLOCK // 2 :: BLOCK]


def tells_who_or_where(content):
    return AUTHOR.encode() in content or PLACE.encode() in content
