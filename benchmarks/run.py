"""Time sc-print beside its baselines, and print a table of ratios and targets.

    python benchmarks/run.py            everything, in a few minutes
    python benchmarks/run.py printing   one group: any module of groups/

The status is 1 if a target is missed.
"""

import subprocess
import sys
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

HERE = Path(__file__).resolve().parent
GROUPS = sorted(path.stem for path in HERE.glob("groups/*.py"))


def main(names: list[str]) -> int:
    if not set(names) <= set(GROUPS):
        sys.exit(__doc__)
    # An installed package is compiled; a checkout may not be.
    subprocess.run([sys.executable, "-m", "compileall", "-q", HERE.parent / "sc_print"], check=True)
    print("| job | measured | target | |\n|---|---|---|---|")
    missed = False
    for name in names or GROUPS:
        with TemporaryDirectory() as folder:
            for row in import_module(f"groups.{name}").rows(Path(folder)):
                target = f"{'≥' if row.more else '≤'} {row.target:g} {row.unit}"
                note = row.note if row.met else f"**missed** {row.note}"
                print(f"| {row.job} | {row.value:.3g} {row.unit} | {target} | {note} |", flush=True)
                missed |= not row.met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
