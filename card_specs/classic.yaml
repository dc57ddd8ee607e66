# The standard game: a 9 x 9 grid, 13 starters and 40 piece cards, for age 8 and up.
#
# To make a deck of your own from this one:  sc-print new my-deck.yaml --from classic
# Everything after a # is a comment.

format: 1
name: Second Chance          # the title on the score sheets, the backs and the rules
board: 9                     # 9 x 9; or 7x11 (columns x rows), or a drawing
rules: {rotate: yes, flip: yes}

# A shape is a drawing: X is a square, . is no square, and / starts a new row.
# Only the shape is needed. `name` is printed on the card, and `count` makes copies.
pieces:
  - {name: Dot, shape: X, count: 3}
  - {name: Domino, shape: XX, count: 3}
  - {name: Stick, shape: XXX, count: 2}
  - {name: Corner, shape: XX/X., count: 2}

  - {name: Plank, shape: XXXX}
  - {name: Boot, shape: X./X./XX}
  - {name: Hat, shape: .X./XXX}
  - {name: Window, shape: XX/XX}
  - {name: Zigzag, shape: XX./.XX}

  - {name: Ladder, shape: XXXXX}
  - {name: Sledge, shape: X.../XXXX}
  - {name: Submarine, shape: ..X./XXXX}
  - {name: Cockerel, shape: .XX/XX./.X.}
  - {name: Cup, shape: X.X/XXX}
  - {name: Hammer, shape: XXX/.X./.X.}
  - {name: Slide, shape: X../XX./.XX}
  - {name: Swan, shape: XX./.X./.XX}
  - {name: Snake, shape: XX../.XXX}

  - {name: Brick, shape: XXX/XXX}
  - {name: Car, shape: .XX./XXXX}
  - {name: Stairs, shape: X../XX./XXX}
  - {name: Bath, shape: X..X/XXXX}
  - {name: Key, shape: XXXX/.X.X}
  - {name: Steamer, shape: ..X../XXXXX}
  - {name: Chair, shape: X../XXX/X.X}
  - {name: Rocket, shape: .X./XXX/X.X}

  - {name: Magnet, shape: X.X/X.X/XXX}
  - {name: House, shape: .X./XXX/XXX}
  - {name: Butterfly, shape: XX./XXX/.XX}
  - {name: Bridge, shape: XXXXX/X...X}
  - {name: Bench, shape: XXXXX/.X.X.}
  - {name: Duck, shape: XX../.XXX/.XX.}
  - {name: Dog, shape: X.../XXXX/.X.X}
  - {name: Engine, shape: X.XX/XXXX}

# Each player draws one starter over the marked centre before the first round. These are chosen to
# be equally hard; after changing any, `sc-print playtest` tells whether they still are.
starters:
  - {name: Teapot, shape: .X../XXXX/XXX.}
  - {name: Propeller, shape: XX../XXXX/..XX}
  - {name: Sweet, shape: .XX./XXXX/.XX.}
  - {name: Mushroom, shape: XXXX/.XX./.XX.}
  - {name: Shovel, shape: XX../XXXX/XX..}
  - {name: Bubble, shape: XXX./XXX./..XX}
  - {name: Wave, shape: .XX./XX../XXXX}
  - {name: Bull, shape: X..X/XXXX/.XX.}
  - {name: Sheep, shape: XX../XXXX/X..X}
  - {name: Hen, shape: XX../XXXX/.XX.}
  - {name: Skate, shape: XX../XX../XXXX}
  - {name: Mountain, shape: .X../XXX./XXXX}
  - {name: Lightning, shape: XXX./.XX./.XXX}
