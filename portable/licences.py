"""The licences of all that the portable studio holds."""

import re

from portable.contents import Files
from portable.downloads import Pin
from portable.tools import HERE, BuildError

_LICENCE_FILE = re.compile(r"\.dist-info/(licenses/.+|LICEN[CS]E.*)|/files/LICENSE.txt")


def licences(wheels: dict[Pin, Files]) -> dict[str, str]:
    """Give each licence by what it covers: from the wheels, and the others from `licences/`."""
    texts = {path.stem: path.read_text("utf-8") for path in sorted(HERE.glob("licences/*.txt"))}
    for pin, wheel in wheels.items():
        found = [
            f"{path}\n\n{content.decode(errors='replace')}"
            for path, content in wheel.items()
            if _LICENCE_FILE.search(path)
        ]
        if not found:
            raise BuildError(f"The wheel of {pin.name} has no licence file, so it cannot go in.")
        texts[f"{pin.name} {pin.version}"] = "\n\n".join(found)
    return texts
