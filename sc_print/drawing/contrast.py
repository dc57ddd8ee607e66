"""Keeping words and lines readable on any ground, by the contrast ratio of WCAG 2."""

from functools import lru_cache

from sc_print.page.colour import BLACK, WHITE, channels, mix

FOR_TEXT = 4.5
FOR_LINES = 3.0


@lru_cache(maxsize=1024)
def _luminance(colour: str) -> float:
    shares = (channel / 255 for channel in channels(colour))
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def contrast(colour: str, other: str) -> float:
    """Return the contrast ratio: from 1 for equally light colours, to 21 for black and white."""
    darker, lighter = sorted((_luminance(colour), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def is_dark(colour: str) -> bool:
    """Tell whether white stands out more than black does on this colour."""
    return contrast(colour, WHITE) > contrast(colour, BLACK)


@lru_cache(maxsize=1024)
def readable(colour: str, ground: str, least: float = FOR_TEXT) -> str:
    """Make `colour` lighter or darker until it has the `least` contrast with `ground`."""
    extreme = WHITE if is_dark(ground) else BLACK
    tints = (mix(colour, extreme, step / 20) for step in range(20))
    return next((tint for tint in tints if contrast(tint, ground) >= least), extreme)


def text_on(ground: str, *wanted: str) -> str:
    """Choose the first of `wanted` that is legible on `ground`, or else a tint of the best."""
    good = (colour for colour in wanted if contrast(colour, ground) >= FOR_TEXT)
    return next(good, None) or readable(max(wanted, key=lambda c: contrast(c, ground)), ground)
