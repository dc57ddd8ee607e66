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
    """Flowed boxes with the spare height of `room` shared between their rows, `most` at most."""
    middles = sorted({round(box.centre[1], 4) for box in boxes})
    spare = room.bottom - max(box.bottom for box in boxes)
    extra = min(most, spare / len(middles))
    return [box.moved(0, extra * (middles.index(round(box.centre[1], 4)) + 0.5)) for box in boxes]
