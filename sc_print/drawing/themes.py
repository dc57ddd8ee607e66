"""The bundled themes. `themes.json` has the fields of each `Theme` that differ from `classic`."""

import json
from functools import cache
from pathlib import Path

from sc_print.drawing.theme import Art, Back, BoxColours, Front, Theme


@cache
def bundled_theme(name: str) -> Theme:
    """Read the theme of this name."""
    themes = json.loads(Path(__file__).with_suffix(".json").read_bytes())
    fields = {"front": {}, "art": {}, **themes["classic"], **themes[name]}
    if art := fields["art"]:
        from sc_print.drawing.scenes import PLATES, SCENES

        art |= {"scene": SCENES.get(art.get("scene")), "plate": PLATES.get(art.get("plate"))}
    fields["backs"] = {kind: Back(**back) for kind, back in fields["backs"].items()}
    for key, kind in (("box", BoxColours), ("front", Front), ("art", Art)):
        fields[key] = kind(**fields[key])
    return Theme(name, **fields)
