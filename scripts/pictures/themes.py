"""The picture of the guide to themes."""

from pathlib import Path

from pictures._table import in_rows, photographs, save

from sc_print.prints.kit.cards.samples import list_themes


def draw(folder: Path) -> None:
    themes = list_themes()
    pages = [theme.front for theme in themes] + [theme.back for theme in themes]
    save(in_rows(photographs(pages, 100), len(themes)), folder / "themes.png")
