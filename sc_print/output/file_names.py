"""File names made from people's words, safe on every system."""

import re
import unicodedata
from pathlib import Path, PurePath

_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9¹²³]", re.IGNORECASE)
_MOST_BYTES = 80


def safe_name(text: str) -> str:
    """Turn all but letters, digits, `_` and `-` into dashes. The result may be empty."""
    name = re.sub(r"[^\w-]+", "-", unicodedata.normalize("NFC", text))
    name = name.encode()[:_MOST_BYTES].decode(errors="ignore").strip("-")
    return f"{name}-" if _DEVICE.fullmatch(name) else name


def suits_windows(path: PurePath) -> bool:
    """Tell whether Windows allows a file at this path. `nul` alone, which discards, passes."""
    parts = path.parts[1:] if path.anchor else path.parts
    return str(path).lower() == "nul" or not any(
        _DEVICE.fullmatch(part.partition(".")[0].rstrip()) or re.search(r'[<>:"|?*\x00-\x1f]', part)
        for part in parts
    )


def output_folder(name: str, kind: str) -> Path:
    """Return `output/<name>/` for a deck or plan, but never `output/ready/`, which has our kits.

    `kind` takes the place of a name that has no usable letters, and is added to "ready".
    """
    name = safe_name(name) or kind
    return Path("output", f"{name}-{kind}" if name.lower() == "ready" else name)
