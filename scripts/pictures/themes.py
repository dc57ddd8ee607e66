"""The picture of the guide to themes."""

from pathlib import Path

from pictures._table import in_rows, photographs, save

from sc_print.deck.theme import ThemeSettings, bundled_theme_names
from sc_print.prints.kit.cards.samples import theme_sample


def draw(folder: Path) -> None:
    themes = [theme_sample(ThemeSettings(name)) for name in bundled_theme_names()]
    pages = [theme[side] for side in ("front", "back") for theme in themes]
    save(in_rows(photographs(pages, 100), len(themes)), folder / "themes.png")
