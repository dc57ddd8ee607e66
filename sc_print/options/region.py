"""Which paper is usual where this computer is."""

import os
import re
import sys

# The territories that the Unicode CLDR lists for US Letter.
_LETTER = frozenset("BZ CA CL CO CR GT MX NI PA PH PR SV US VE".split())  # noqa: SIM905


def usual_paper() -> str:
    """Return `letter` where the system's region uses it, else `a4`."""
    return "letter" if _region() in _LETTER else "a4"


def _region() -> str | None:
    setting = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_PAPER", "LANG"))), "")
    if sys.platform == "win32":
        return _territory(setting) or _windows_region()
    if sys.platform == "darwin":
        # Terminals set LANG from the language, often to en_US, wherever the Mac is.
        return _macos_region() or _territory(setting)
    return _territory(setting)


def _territory(setting: str) -> str | None:
    """Find the territory in a locale's name: US in `en_US.UTF-8` or `en_GB@rg=uszzzz`."""
    found = re.search(r"rg=([a-z]{2})", setting) or re.search(r"[_-]([A-Z]{2})\b", setting)
    return found[1].upper() if found else None


def _windows_region() -> str | None:
    import ctypes

    name = ctypes.create_unicode_buffer(85)
    ctypes.__dict__["windll"].kernel32.GetUserDefaultLocaleName(name, len(name))
    return _territory(name.value)


def _macos_region() -> str | None:
    import plistlib
    from pathlib import Path

    try:
        settings = (Path.home() / "Library/Preferences/.GlobalPreferences.plist").read_bytes()
        return _territory(str(plistlib.loads(settings).get("AppleLocale", "")))
    except (OSError, ValueError, RuntimeError):
        return None
