# The twelve shapes of five squares, three of each, on an 8 x 8 grid: a puzzler's game.

format: 1
name: Pentominoes
board: 8                     # an even side: the four middle squares are marked

# A list may be written as names with their entries. These go by the letters that they look like.
pieces:
  F: {shape: .XX/XX./.X., count: 3}
  I: {shape: XXXXX, count: 3}
  L: {shape: X./X./X./XX, count: 3}
  N: {shape: .X/.X/XX/X., count: 3}
  P: {shape: XX/XX/X., count: 3}
  T: {shape: XXX/.X./.X., count: 3}
  U: {shape: X.X/XXX, count: 3}
  V: {shape: X../X../XXX, count: 3}
  W: {shape: X../XX./.XX, count: 3}
  X: {shape: .X./XXX/.X., count: 3}
  Y: {shape: .X/XX/.X/.X, count: 3}
  Z: {shape: XX./.X./.XX, count: 3}

# A starter of four squares leaves 60, so twelve pentominoes fill the grid exactly.
starters:
  - XXXX
  - XXX/X..
  - XXX/.X.
  - XX/XX
  - XX./.XX
