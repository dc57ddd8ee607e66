"""Listing the bundled plans of lessons, and starting a plan of one's own from one."""

import os
from pathlib import Path
from typing import Any

from sc_print.messages import OptionError, Position, error
from sc_print.output.model import Output, OutputFile, Result
from sc_print.output.write import write_output
from sc_print.plans.bundled import OUTLINES, bundled_plan, plan_text

__all__ = ["is_bundled_plan", "list_plans", "new_plan", "plan_text"]


def is_bundled_plan(name: str) -> bool:
    """Tell whether a bundled plan has this name, and no file does."""
    return name.lower() in OUTLINES and not os.path.isfile(name)  # noqa: PTH113 (never raises)


def list_plans(language: str = "en") -> list[dict[str, Any]]:
    """Describe the bundled plans as `--json` does, those for the youngest first."""
    plans = {name: bundled_plan(name, language) for name in OUTLINES}
    return [
        {
            "name": name,
            "title": plan.name,
            "about": " ".join(plan.notes),
            "ages": list(OUTLINES[name].ages),
            "level": plan.level,
            "lessons": [
                {"title": lesson.title, "kinds": [sheet.kind for sheet in lesson.sheets]}
                for lesson in plan.lessons
            ],
        }
        for name, plan in plans.items()
    ]


def new_plan(file: Path, name: str, language: str = "en") -> Result:
    """Write a bundled plan as a file to change. It never overwrites."""
    if file.suffix.lower() not in ("", ".yaml", ".yml", ".txt"):
        raise OptionError(error("plan-suffix", Position(str(file)), suffix=file.suffix))
    text = plan_text(name.lower(), language)
    return write_output(Output(files=[OutputFile(file, "plan", text.encode(), "nothing")]))
