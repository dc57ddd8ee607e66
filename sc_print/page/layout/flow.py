"""Setting boxes in rows, the way words are set in lines."""

from collections.abc import Iterable

from sc_print.page.model import Box


def flow(
    sizes: Iterable[tuple[float, float]], room: Box, across: float, down: float
) -> list[list[Box]]:
    """A box of each size, in order, on as many copies of `room` as that takes.

    Boxes stand `across` apart and rows `down` apart; a row's boxes share their middle line.
    """
    rows: list[list[tuple[float, float]]] = []
    used = room.width
    for size in sizes:
        used += across + size[0]
        if used > room.width + 1e-6:
            rows.append([])
            used = size[0]
        rows[-1].append(size)
    pages: list[list[Box]] = []
    y = room.bottom
    for row in rows:
        tallest = max(height for _, height in row)
        if y + tallest > room.bottom + 1e-6:
            pages.append([])
            y = room.y
        x = room.x
        for width, height in row:
            pages[-1].append(Box(x, y + (tallest - height) / 2, width, height))
            x += width + across
        y += tallest + down
    return pages


def spread(boxes: list[Box], room: Box, most: float) -> list[Box]:
    """Flowed boxes with the spare room shared out between them, adding `most` to a gap at most."""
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
