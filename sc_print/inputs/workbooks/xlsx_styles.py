"""What the styles of an xlsx workbook say about a cell: its fill, and whether it shows a date."""

import colorsys
import re
from typing import NamedTuple
from xml.etree.ElementTree import Element

_THEME_ORDER = ("lt1", "dk1", "lt2", "dk2", *(f"accent{n}" for n in range(1, 7)))
_THEME_ORDER += ("hlink", "folHlink")
_OFFICE_THEME = (
    "ffffff 000000 e7e6e6 44546a 4472c4 ed7d31 a5a5a5 ffc000 5b9bd5 70ad47 0563c1 954f72"
)
_PALETTE = (
    "000000 ffffff ff0000 00ff00 0000ff ffff00 ff00ff 00ffff "
    * 2
    + "800000 008000 000080 808000 800080 008080 c0c0c0 808080 9999ff 993366 ffffcc ccffff "
    "660066 ff8080 0066cc ccccff 000080 ff00ff ffff00 00ffff 800080 800000 008080 0000ff "
    "00ccff ccffff ccffcc ffff99 99ccff ff99cc cc99ff ffcc99 3366ff 33cccc 99cc00 ffcc00 "
    "ff9900 ff6600 666699 969696 003366 339966 003300 333300 993300 993366 333399 333333"
)
"""The indexed colours of a workbook that has no palette of its own."""
_SYSTEM_COLOURS = {64: "000000", 65: "ffffff"}
_DATE_FORMATS = {str(number) for number in (*range(14, 23), 45, 46, 47)}


class Style(NamedTuple):
    """A cell's style. `fill` is "#rrggbb"."""

    fill: str | None = None
    is_date: bool = False


def read_styles(styles: Element, theme: Element | None) -> list[Style]:
    """The styles, in the order in which cells refer to them."""
    own_palette = [colour.get("rgb", "") for colour in styles.iterfind("colors/indexedColors/*")]
    palette = dict(enumerate(own_palette or _PALETTE.split())) | _SYSTEM_COLOURS
    themed = _theme_colours(theme)
    fills = [_fill(fill, palette, themed) for fill in styles.iterfind("fills/fill")]
    dates = _DATE_FORMATS | {
        form.get("numFmtId")
        for form in styles.iterfind("numFmts/numFmt")
        if re.search("[dmyh]", re.sub(r'"[^"]*"|\[[^]]*]|\\.', "", _format_code(form)))
    }
    return [
        Style(fills[int(style.get("fillId", 0))] if fills else None, style.get("numFmtId") in dates)
        for style in styles.iterfind("cellXfs/xf")
    ]


def _format_code(form: Element) -> str:
    return form.get("formatCode", "")[:100].lower()


def _theme_colours(theme: Element | None) -> dict[int, str]:
    colours = dict(enumerate(_OFFICE_THEME.split()))
    scheme = None if theme is None else theme.find("themeElements/clrScheme")
    for number, name in enumerate(_THEME_ORDER):
        if scheme is not None and (colour := scheme.find(f"{name}/*")) is not None:
            colours[number] = colour.get("lastClr") or colour.get("val", "")
    return colours


def _fill(fill: Element, palette: dict[int, str], themed: dict[int, str]) -> str | None:
    pattern = fill.find("patternFill")
    if pattern is None:
        colour = fill.find("gradientFill/stop/color")
    elif pattern.get("patternType", "none") == "none":
        return None
    else:
        colour = pattern.find("fgColor")
    if colour is None:
        return None
    if "theme" in colour.attrib:
        digits = themed.get(int(colour.attrib["theme"]), "")
    elif "indexed" in colour.attrib:
        digits = palette.get(int(colour.attrib["indexed"]), "")
    else:
        digits = colour.get("rgb", "000000")
    if not re.fullmatch("[0-9a-fA-F]{6,8}", digits):
        return None
    return _tinted(digits[-6:], float(colour.get("tint", 0)))


def _tinted(digits: str, tint: float) -> str:
    """The colour made lighter (up to 1, white) or darker (down to -1, black)."""
    hue, light, saturation = colorsys.rgb_to_hls(*(part / 255 for part in bytes.fromhex(digits)))
    tint = max(-1.0, min(1.0, tint))
    light = light * (1 + tint) if tint < 0 else light + (1 - light) * tint
    parts = colorsys.hls_to_rgb(hue, light, saturation)
    return "#" + bytes(round(255 * part) for part in parts).hex()
