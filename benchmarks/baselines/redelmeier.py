"""Count the free polyominoes of N squares in plain Python, by Redelmeier's search.

    python benchmarks/baselines/redelmeier.py 12

The search meets each fixed shape once, and counts it if none of its seven images is smaller. Each
image is a bit mask that grows with the shape. It shares no code with sc-print.
"""

import sys


def count_free(n):
    side = 2 * n
    cells = [(r, c) for r in range(n) for c in range(1 - n, n) if (r, c) >= (0, 0)]
    number = {cell: index for index, cell in enumerate(cells)}
    near, marks = [], []
    for r, c in cells:
        around = ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1))
        near.append([number[cell] for cell in around if cell in number])
        images = ((r, c), (r, -c), (-r, c), (-r, -c), (c, r), (c, -r), (-c, r), (-c, -r))
        marks.append([1 << (y + n) * side + x + n for y, x in images])
    origin = n * side + n
    seen = {0}

    def grow(images, untried, left):
        found = 0
        while untried:
            cell = untried.pop()
            mark = marks[cell]
            if left == 1:
                own = (images[0] | mark[0]) >> origin
                for turn in range(1, 8):
                    image = images[turn] | mark[turn]
                    if image < own * (image & -image):
                        break
                else:
                    found += 1
            else:
                new = [other for other in near[cell] if other not in seen]
                seen.update(new)
                grown = [image | bit for image, bit in zip(images, mark, strict=True)]
                found += grow(grown, untried + new, left - 1)
                seen.difference_update(new)
        return found

    return grow([0] * 8, [0], n)


if __name__ == "__main__":
    print(count_free(int(sys.argv[1])))
