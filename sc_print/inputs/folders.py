"""Keeping the files that a deck or a list names inside its folder."""

import os
from pathlib import Path


def is_inside(path: Path, folder: Path) -> bool:
    """Whether `path` is in `folder` or below it, once links are followed.

    Open `path` itself afterwards, which fails if a link in it loops. Its real path is not safe to
    open: the links that come after a loop may be left in it, and may lead out of the folder.
    """
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))
