"""Timing whole processes side by side. Needs Linux or macOS."""

import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

Command = list[str | Path]


class Cost(NamedTuple):
    """Seconds of CPU and of the clock, and the most memory in MB."""

    cpu: float
    wall: float
    memory: float


def run(command: Command, folder: Path) -> Cost:
    """What one run of Python with these arguments costs."""
    start = time.perf_counter()
    quiet = subprocess.DEVNULL
    process = subprocess.Popen([sys.executable, *command], cwd=folder, stdout=quiet, stderr=quiet)
    _, status, used = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"failed: {command}")
    memory = used.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    return Cost(used.ru_utime + used.ru_stime, time.perf_counter() - start, memory)


def side_by_side(commands: list[Command], folder: Path, rounds: int) -> list[Cost]:
    """Each command's median cost. They take turns, so that a busy moment hurts all alike."""
    costs = [[run(command, folder) for command in commands] for _ in range(rounds)]
    return [Cost(*map(median, zip(*runs, strict=True))) for runs in zip(*costs, strict=True)]
