"""The leanest ReportLab script that draws shapes on cards with one embedded font.

Usage: python plain_cards.py SHAPES.txt OUT.pdf, with one drawing such as XX./.XX a line.
"""

import sys
from pathlib import Path

import font_source_sans_pro
from reportlab import rl_config
from reportlab.lib.units import mm
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

CARD, SIDE = 63 * mm, 6 * mm

# ASCII85 is on by default, and costs time that a lean script need not spend.
rl_config.useA85 = 0
pdfmetrics.registerFont(TTFont("Sans", font_source_sans_pro.font_files_ttf["SourceSansProBlack"]))
canvas = Canvas(sys.argv[2], initialFontName="Sans")
for number, shape in enumerate(Path(sys.argv[1]).read_text().split()):
    if number and number % 12 == 0:
        canvas.showPage()
    x, y = 10 * mm + number % 3 * CARD, 20 * mm + number % 12 // 3 * CARD
    canvas.rect(x, y, CARD, CARD)
    canvas.setFillColorRGB(0.3, 0.7, 0.9)
    for row, marks in enumerate(shape.split("/")):
        for column, mark in enumerate(marks):
            if mark == "X":
                canvas.rect(
                    x + (column + 1) * SIDE, y + CARD - (row + 3) * SIDE, SIDE, SIDE, fill=1
                )
    canvas.setFillGray(0)
    canvas.drawString(x + 4 * mm, y + CARD - 8 * mm, str(shape.count("X")))
canvas.save()
