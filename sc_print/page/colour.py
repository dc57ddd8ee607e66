"""Mixing and measuring `#rrggbb` colours."""

from functools import lru_cache

WHITE = "#ffffff"
BLACK = "#000000"


def channels(colour: str) -> bytes:
    """Return red, green and blue, from 0 to 255."""
    return bytes.fromhex(colour[1:])


@lru_cache(maxsize=1024)
def mix(colour: str, other: str, share: float) -> str:
    """Return `colour` with this share of `other` in it, as a solid tint."""
    pairs = zip(channels(colour), channels(other), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def lightness(colour: str) -> float:
    """Return how light a colour prints in grey, from 0 to 1."""
    red, green, blue = channels(colour)
    return (0.299 * red + 0.587 * green + 0.114 * blue) / 255


def grey(light: float) -> str:
    """Return the grey of this lightness."""
    return mix(BLACK, WHITE, light)
