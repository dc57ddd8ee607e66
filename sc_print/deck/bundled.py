"""The decks that come with sc-print."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel has them inside the package, a checkout beside it.
_FOLDERS = (_PACKAGE / "card_specs", _PACKAGE.parent / "card_specs")

TEMPLATE = _PACKAGE / "deck" / "template.yaml"
"""What `sc-print new` starts from."""


def bundled_decks() -> dict[str, Path]:
    """Return the file of each bundled deck by its short name, `classic` first."""
    folder = next((folder for folder in _FOLDERS if folder.is_dir()), _FOLDERS[0])
    paths = sorted(folder.glob("*.yaml"), key=lambda path: (path.stem != "classic", path.stem))
    return {path.stem: path for path in paths}


def bundled_name(path: Path) -> str | None:
    """Return the short name of the bundled deck that `path` leads to, if it leads to one."""
    real = path.resolve()
    return next((name for name, own in bundled_decks().items() if own.resolve() == real), None)


def description(path: Path) -> str:
    """Return a bundled deck in one line: its file's first comment."""
    lines = path.read_text("utf-8").splitlines()
    return next((line.lstrip("#").strip() for line in lines if line.startswith("#")), "")
