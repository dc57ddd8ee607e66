# A 7 x 7 grid and pieces of up to five squares, for ages 5 to 7.

format: 1
name: Second Chance Junior
board: 7                     # 7 x 7; a board need not be square: 6x8 is 6 wide and 8 high

# X is a square, . is no square, and / starts a new row. Small children have an easier time with
# few different shapes, so most are here several times: `count` is the number of cards.
pieces:
  - {name: Dot, shape: X, count: 3}
  - {name: Domino, shape: XX, count: 4}
  - {name: Stick, shape: XXX, count: 3}
  - {name: Corner, shape: XX/X., count: 3}

  - {name: Plank, shape: XXXX, count: 2}
  - {name: Boot, shape: X./X./XX, count: 3}
  - {name: Hat, shape: .X./XXX, count: 3}
  - {name: Window, shape: XX/XX, count: 3}
  - {name: Zigzag, shape: XX./.XX, count: 2}

  - {name: Thumb, shape: X./XX/XX, count: 2}
  - {name: Cup, shape: X.X/XXX, count: 2}
  - {name: Sledge, shape: X.../XXXX}
  - {name: Hammer, shape: XXX/.X./.X.}

# Each player draws one of these over the marked centre before the first round.
starters:
  - {name: Brick, shape: XXX/XXX}
  - {name: Car, shape: .XX./XXXX}
  - {name: Shoe, shape: XX../XXXX}
  - {name: Bath, shape: X..X/XXXX}
  - {name: Key, shape: XXXX/.X.X}
  - {name: Sword, shape: .X../XXXX/.X..}
