from hypothesis import strategies as st

from sc_print import Polyomino


@st.composite
def polyominoes(draw, least=1, most=10):
    """Connected shapes, grown a square at a time."""
    cells = {(0, 0)}
    for _ in range(draw(st.integers(least, most)) - 1):
        near = {(r + dr, c + dc) for r, c in cells for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0))}
        cells.add(draw(st.sampled_from(sorted(near - cells))))
    return Polyomino(cells)


def loose_shapes(side=5):
    """Any squares of a small box, joined or not."""
    square = st.tuples(st.integers(0, side - 1), st.integers(0, side - 1))
    return st.sets(square, min_size=1).map(Polyomino)
