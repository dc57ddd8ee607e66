"""Keeping a command's start quick."""

import importlib.util
import sys


def put_off_pillow() -> None:
    """Load Pillow only if it is used. ReportLab imports it for pictures, which we never embed."""
    if "PIL.Image" not in sys.modules and (spec := importlib.util.find_spec("PIL.Image")):
        assert spec.loader
        spec.loader = importlib.util.LazyLoader(spec.loader)
        module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(module)
        vars(sys.modules["PIL"])["Image"] = module
