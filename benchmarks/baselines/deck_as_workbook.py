"""Write the same pieces as a workbook and as YAML, for the benchmark to compare.

Usage: python deck_as_workbook.py NAME SHAPE..., which writes NAME.xlsx and NAME.yaml.
"""

import sys
from pathlib import Path

from openpyxl import Workbook

name, *shapes = sys.argv[1:]
workbook = Workbook()
workbook.active.append(["Name", "Shape", "Count", "Colour"])
lines = ["pieces:"]
for number, shape in enumerate(shapes, 1):
    workbook.active.append([f"Piece {number}", shape, 1, "teal"])
    lines.append(f"  - {{name: Piece {number}, shape: {shape}, count: 1, colour: teal}}")
workbook.save(f"{name}.xlsx")
Path(f"{name}.yaml").write_text("\n".join(lines))
