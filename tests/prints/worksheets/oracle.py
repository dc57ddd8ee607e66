"""The answers to the worksheets, worked out by other methods than those of the product."""

import numpy as np


def array(drawing):
    return np.array([[mark == "X" for mark in row] for row in drawing.split("/")])


def drawing(grid):
    return "/".join("".join(".X"[int(filled)] for filled in row) for row in grid)


def squares(shape):
    return {(int(r), int(c)) for r, c in np.argwhere(array(shape))}


def drawing_of(cells):
    points = np.array(list(cells))
    points -= points.min(axis=0)
    grid = np.zeros(points.max(axis=0) + 1, bool)
    grid[tuple(points.T)] = True
    return drawing(grid)


def images(shape, flip=True):
    grids = [array(shape), np.fliplr(array(shape))][: 1 + flip]
    return {drawing(np.rot90(grid, turns)) for grid in grids for turns in range(4)}


def perimeter(shape):
    grid = np.pad(array(shape), 1)
    return int(np.diff(grid, axis=0).sum() + np.diff(grid, axis=1).sum())


def has_hole(shape):
    """By Euler's formula for a connected shape."""
    cells = squares(shape)
    corners = {(r + i, c + j) for r, c in cells for i in (0, 1) for j in (0, 1)}
    edges = (4 * len(cells) + perimeter(shape)) // 2
    return len(corners) - edges + len(cells) < 1


def symmetries(shape):
    grid = array(shape)
    lines = {
        "vertical": np.fliplr(grid),
        "horizontal": np.flipud(grid),
        "falling": grid.T,
        "rising": np.rot90(grid, 2).T,
    }
    order = sum(np.array_equal(np.rot90(grid, turns), grid) for turns in range(4))
    return {line for line, image in lines.items() if np.array_equal(image, grid)}, order


def folded(shape):
    """Where each square's middle ends up in space when every crease is bent by a right angle."""
    cells = squares(shape)
    x, y, z = np.eye(3, dtype=int)
    places = {}

    def bend(cell, middle, across, down, up):
        places[cell] = tuple(middle)
        for dr, dc in ((0, 1), (0, -1), (1, 0), (-1, 0)):
            near = cell[0] + dr, cell[1] + dc
            if near in cells and near not in places:
                way = dc * across + dr * down
                axes = (dc * up, down) if dc else (across, dr * up)
                bend(near, middle + way + up, *axes, -way)

    bend(min(cells), -z, x, y, z)
    return places


def folds(shape):
    return len(set(folded(shape).values())) == shape.count("X")


def solutions(outline, shapes):
    """Every tiling, as a set of sets of squares, by filling the square with fewest choices."""
    region = frozenset(squares(outline))
    places = [
        (index, place)
        for index, shape in enumerate(shapes)
        for cells in map(sorted, map(squares, images(shape)))
        for r0, c0 in region
        if (place := frozenset((r + r0, c + c0 - cells[0][1]) for r, c in cells)) <= region
    ]

    def search(free, options, chosen):
        if not free:
            yield frozenset(chosen)
            return
        covering = {cell: [] for cell in free}
        for option in options:
            for cell in option[1]:
                covering[cell].append(option)
        for index, place in min(covering.values(), key=len):
            rest = [(i, other) for i, other in options if i != index and place.isdisjoint(other)]
            yield from search(free - place, rest, [*chosen, place])

    return set(search(region, places, []))


def check_filling(task):
    """The answer puts each shape, in order, on its own squares, and covers the outline."""
    places = [[tuple(square) for square in place] for place in task["answer"]["squares"]]
    assert sorted(square for place in places for square in place) == sorted(
        squares(task["outline"])
    )
    for shape, place in zip(task["shapes"], places, strict=True):
        assert drawing_of(place) in images(shape)


def grown(size):
    """One drawing of each shape of this size, by adding a square to each smaller one."""
    if size == 1:
        return {"X"}
    return {larger for shape in grown(size - 1) for larger in one_more(shape).values()}


def one_more(shape):
    """Each square beside the shape, and one drawing of the shape that adding it makes."""
    cells = squares(shape)
    near = {s for r, c in cells for s in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1))} - cells
    return {square: min(images(drawing_of(cells | {square}))) for square in near}
