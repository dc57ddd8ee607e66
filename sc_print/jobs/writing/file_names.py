"""File names made from people's words, safe on every system."""

import re
import unicodedata

_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\w", re.IGNORECASE)
_MOST_BYTES = 80


def safe_name(text: str) -> str:
    """`text` with all but letters, digits, `_` and `-` turned into dashes. It may be empty."""
    name = re.sub(r"[^\w-]+", "-", unicodedata.normalize("NFC", text))
    name = name.encode()[:_MOST_BYTES].decode(errors="ignore").strip("-")
    return f"{name}-" if _DEVICE.fullmatch(name) else name
