"""Redraw the pictures in docs/img/: all of them, or those of the named modules of pictures/."""

import sys
from importlib import import_module
from pathlib import Path

HERE = Path(__file__).resolve().parent

if __name__ == "__main__":
    modules = sorted(path.stem for path in (HERE / "pictures").glob("[!_]*.py"))
    for name in sys.argv[1:] or modules:
        import_module(f"pictures.{name}").draw(HERE.parent / "docs" / "img")
        print(f"Drew the pictures of {name}")
