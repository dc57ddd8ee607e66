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
  - {shape: X, count: 3}
  - {shape: XX, count: 3}
  - {shape: XXX, count: 2}
  - {shape: XX/X., count: 2}
  - all: 4                   # every different shape of four squares

  # An entry with nothing but a shape can be just the drawing, with / between its rows.
  - XXXXX
  - X.../XXXX
  - ..X./XXXX
  - XX../.XXX
  - XX./XXX
  - X.X/XXX
  - .XX/XX./.X.
  - XXX/.X./.X.
  - X../X../XXX
  - X../XX./.XX
  - XX./.X./.XX

  - XXX/XXX
  - .XX./XXXX
  - XX../XXXX
  - X..X/XXXX
  - XXX./.XXX
  - X.X./XXXX
  - X../XX./XXX
  - XX./XXX/.X.
  - X../XXX/X.X
  - X.../XXXX/X...
  - X..../XXXXX
  - XXX/X.X/X..

  # After a | a shape is drawn row under row, just as the card will show it.
  - shape: |
      .X.
      XXX
      XXX
  - shape: |
      XX.
      XXX
      .XX

starters:
  - XX../XXXX
  - .XX./XXXX
  - XXX./.XXX
  - XX./XXX/.X.
  - .X../XXXX/.X..
  - XX./.X./XXX
