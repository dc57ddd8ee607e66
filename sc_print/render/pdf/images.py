"""Pictures in a PDF. Their compressed pixels are copied in as they are."""

from sc_print.page.image import Image, Samples
from sc_print.render.pdf.objects import PdfFile

_DEVICE_SPACES = {1: "/DeviceGray", 3: "/DeviceRGB", 4: "/DeviceCMYK"}
_LIGHTNESS = (0.299, 0.587, 0.114)
"""What red, green and blue each add to a grey."""


def write_image(file: PdfFile, image: Image, grey: bool) -> str:
    """Write an image, and give its reference."""
    samples = image.colours
    entries = f"/ColorSpace {_grey_space(file, samples) if grey else _space(file, samples)}"
    if samples.inverted:
        entries += f"/Decode[{'1 0 ' * samples.channels}]"
    if image.opacity:
        entries += f"/SMask {_write(file, image, image.opacity, '/ColorSpace/DeviceGray')}"
    return _write(file, image, samples, entries)


def _write(file: PdfFile, image: Image, samples: Samples, entries: str) -> str:
    bits = f"/BitsPerComponent {samples.bits}"
    entries += f"/Type/XObject/Subtype/Image/Width {image.columns}/Height {image.rows}{bits}"
    if samples.encoding == "jpeg":
        return file.add_encoded(samples.data, f"{entries}/Filter/DCTDecode")
    rows = f"/Predictor 15/Colors {samples.channels}/Columns {image.columns}{bits}"
    return file.add_encoded(samples.data, f"{entries}/Filter/FlateDecode/DecodeParms<<{rows}>>")


def _space(file: PdfFile, samples: Samples) -> str:
    if samples.palette:
        return _indexed("/DeviceRGB", samples.palette, samples)
    if samples.profile:
        return f"[/ICCBased {file.add_stream(samples.profile, '/N 3/Alternate/DeviceRGB')}]"
    return _DEVICE_SPACES[samples.channels]


def _grey_space(file: PdfFile, samples: Samples) -> str:
    """A colour space that shows the samples in grey, so that they need not be decoded here.

    Each channel is declared as an ink that no printer has, with a table that turns them to grey.
    """
    if palette := samples.palette:
        greys = [round(_lightness(*palette[n : n + 3])) for n in range(0, len(palette), 3)]
        return _indexed("/DeviceGray", bytes(greys), samples)
    count = samples.channels
    if count == 1:
        return "/DeviceGray"
    # PostScript, with the channels on the stack: the sum of the first three by their shares.
    weighted = "{2} mul exch {1} mul add exch {0} mul add".format(*_LIGHTNESS)
    code = weighted if count == 3 else f"1 exch sub 4 1 roll {weighted} 1 exch sub mul"
    function = file.add_stream(
        f"{{{code}}}", f"/FunctionType 4/Domain[{'0 1 ' * count}]/Range[0 1]"
    )
    inks = [f"/Channel{number}of{count}" for number in range(1, count + 1)]
    alone = "/DeviceGray<</FunctionType 2/Domain[0 1]/N 1>>"
    described = "".join(f"{ink}[/Separation{ink}{alone}]" for ink in inks)
    return f"[/DeviceN[{''.join(inks)}]/DeviceGray {function}<</Colorants<<{described}>>>>]"


def _lightness(*channels: int) -> float:
    return sum(share * channel for share, channel in zip(_LIGHTNESS, channels, strict=True))


def _indexed(base: str, entries: bytes, samples: Samples) -> str:
    return f"[/Indexed{base} {len(samples.palette) // 3 - 1}<{entries.hex()}>]"
