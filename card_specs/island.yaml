# A drawn board: an island with two lakes to build round.

format: 1
name: Island
notes: The lakes are not squares. Nothing may be drawn on them, and they do not count as empty.

# X is a square, . is no square, and O is a marked square, which a starter must cover.
board: |
  ..XXXXX..
  .XXXXXXX.
  XX..XXXXX
  XXXXXXXXX
  XXXXOXXXX
  XXXXXXXXX
  XXXXX..XX
  .XXXXXXX.
  ..XXXXX..

pieces:
  - {shape: X, count: 4}
  - {shape: XX, count: 4}
  - {shape: XXX, count: 3}
  - {shape: XX/X., count: 3}
  - {shape: XXXX, count: 2}
  - {shape: XXX/X.., count: 2}
  - {shape: XXX/.X., count: 2}
  - {shape: XX/XX, count: 2}
  - {shape: XX./.XX, count: 2}
  - all: 5

starters:
  - XXX/XXX
  - X../XX./XXX
  - .XX./XXXX
  - XX../XXXX
  - X..X/XXXX
  - XXX./.XXX
