# A 6 x 6 grid and pieces of up to five squares, for ages 5 to 7.

format: 1
name: Second Chance Junior
board: 6                     # an even side: the four middle squares are marked

pieces:
  - {shape: X, count: 3}
  - {shape: XX, count: 4}
  - {shape: XXX, count: 3}
  - {shape: XX/X., count: 3}
  - {shape: XX/XX, count: 2}
  - {shape: XXXX, count: 2}
  - {shape: XXX/.X., count: 2}
  - {shape: X../XXX, count: 2}
  - XX./.XX
  - X.X/XXX
  - XX./XXX

starters:
  - XXX/XXX
  - X../XX./XXX
  - .XX./XXXX
  - XX../XXXX
  - X..X/XXXX
  - XXX./.XXX
