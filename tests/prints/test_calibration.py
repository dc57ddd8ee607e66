import numpy as np
import pytest

from tests.support.pdf import Raster, letters, page_texts

PER_MM = 10


def words(path, page):
    """Each word of a page with its middle, in mm."""
    found = []
    for letter, _, left, top, right, bottom in letters(path, page):
        if found and 0 <= left - found[-1][1] < 2.5 and abs(bottom - found[-1][2][1]) < 2:
            found[-1] = [found[-1][0] + letter, left, found[-1][2]]
        else:
            found.append([letter, left, (right, (top + bottom) / 2)])
    return [(word, middle) for word, _, middle in found]


@pytest.mark.parametrize("edge", ["long-edge", "short-edge"])
def test_the_sheet_held_to_the_light_gives_the_offset_and_the_edge(run, tmp_path, edge):
    assert run("calibrate", "-o", ".").exit_code == 0
    path = tmp_path / "calibration.pdf"
    front, back = (Raster(path, page, PER_MM).pixels.mean(axis=2) for page in (1, 2))
    # This printer puts backs 1.5 mm too far left and 2 mm too low.
    through = np.roll(front[:, ::-1] if edge == "long-edge" else front[::-1], (-20, 15), (0, 1))
    line_x = np.median(np.nonzero(through[1680] < 100)[0]) / PER_MM
    line_y = np.median(np.nonzero(through[:, 1000] < 100)[0]) / PER_MM

    def in_slit(strip):
        return strip[8:12].min() > 128 and max(strip[0], strip[-1]) < 128

    def around(value):
        return slice(round(value * PER_MM) - 10, round(value * PER_MM) + 10)

    numbers = [
        (w, x, y) for w, (x, y) in words(path, 2) if w.lstrip("-").replace(".", "").isdigit()
    ]
    x_read = [
        w for w, x, y in numbers if y < 135 and in_slit(back[round(y * PER_MM), around(line_x)])
    ]
    assert x_read == ["1.5"]
    rungs = [(w, x) for w, x, y in numbers if 140 < y < 165]
    y_read = {
        w
        for w, x in rungs
        for dx in range(-10, 25)
        if in_slit(back[around(line_y), round(x * PER_MM) + dx])
    }
    assert y_read == {"-2"}

    # The dot is the only ink that is 3 mm thick both ways.
    ink = through < 50
    rows, columns = np.nonzero(
        ink[:-30, :-30] & ink[30:, 30:] & ink[15:-15, 15:-15] & ink[30:, :-30]
    )
    x, y = np.median(columns) / PER_MM, np.median(rows) / PER_MM
    below = [c[0] for c in letters(path, 2) if abs(c[2] - x) < 30 and 15 < c[3] - y < 38]
    assert f"--backs{edge}" in "".join(below)


def test_its_ruler_is_as_long_as_it_says(run, tmp_path):
    run("calibrate", "--paper", "letter", "--lang", "cs")
    path = tmp_path / "output/calibration.pdf"
    assert "přesně 100 mm" in page_texts(path)[0]
    ruler = Raster(path, 1, 20).within(0, 279.4 / 2 + 92, 128, 0.1)[0]
    ticks = np.nonzero(ruler.min(axis=1) < 128)[0]
    assert (ticks[-1] - ticks[0]) / 20 == pytest.approx(100, abs=0.2)
