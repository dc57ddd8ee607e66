"""Setting boxes in rows, the way words are set in lines."""

from collections.abc import Iterable, Sequence

from sc_print.page.model import Box

Size = tuple[float, float]
"""A width and a height."""

_SLACK = 1e-6


def rows_of(sizes: Iterable[Size], width: float, gap: float) -> list[list[Size]]:
    """Put the sizes in order into rows of at most `width`. A wider one has a row to itself."""
    rows: list[list[Size]] = []
    used = 0.0
    for size in sizes:
        used += gap + size[0]
        if not rows or used > width + _SLACK:
            rows.append([])
            used = size[0]
        rows[-1].append(size)
    return rows


def extent_of(rows: Sequence[Sequence[Size]], gap: float) -> Size:
    """Return the room that these rows take, with `gap` between boxes and between rows."""
    widest = max(sum(width + gap for width, _ in row) - gap for row in rows)
    return widest, sum(max(height for _, height in row) + gap for row in rows) - gap


def centred_rows(rows: Sequence[Sequence[Size]], room: Box, gap: float) -> list[Box]:
    """Return a box for each size, with every row centred, and the block in the middle of `room`."""
    boxes = []
    y = room.centre[1] - extent_of(rows, gap)[1] / 2
    for row in rows:
        length, tallest = extent_of([row], gap)
        x = room.centre[0] - length / 2
        for width, height in row:
            boxes.append(Box(x, y + (tallest - height) / 2, width, height))
            x += width + gap
        y += tallest + gap
    return boxes


def flow(sizes: Iterable[Size], room: Box, across: float, down: float) -> list[list[Box]]:
    """Return a box of each size, in order, on as many copies of `room` as that takes.

    Boxes stand `across` apart and rows `down` apart; a row's boxes share their middle line.
    """
    pages: list[list[Box]] = []
    y = room.bottom
    for row in rows_of(sizes, room.width, across):
        tallest = max(height for _, height in row)
        if y + tallest > room.bottom + _SLACK:
            pages.append([])
            y = room.y
        x = room.x
        for width, height in row:
            pages[-1].append(Box(x, y + (tallest - height) / 2, width, height))
            x += width + across
        y += tallest + down
    return pages


def spread(boxes: list[Box], room: Box, most: float) -> list[Box]:
    """Share the spare room out between flowed boxes, adding `most` to a gap at most."""
    rows: list[list[Box]] = []
    for box in boxes:
        if box.x == room.x:
            rows.append([])
        rows[-1].append(box)
    down = min(most, (room.bottom - max(box.bottom for box in boxes)) / len(rows))
    placed = []
    for number, row in enumerate(rows):
        across = min(most, (room.right - row[-1].right) / max(1, len(row) - 1))
        placed += [box.moved(across * n, down * (number + 0.5)) for n, box in enumerate(row)]
    return placed
