# A game for points: cover stars, fill ponds and rows, and keep off the nettles.

format: 1
name: Treasure garden
tagline: Dig for stars. Mind the nettles.
rules: {offer: 3, second-chance: no, rounds: 12}
scoring: {empty: -1, row: 3}       # for each empty square, and for each full row

# What the board's other characters mean.
squares:
  "*": {name: Stars, sign: star, points: 3}        # for each one covered
  "!": {name: Nettles, sign: cross, points: -4}
  p: {name: Ponds, colour: skyblue, filled: 6}     # for each patch that is wholly covered
board: |
  *!XXXXXX*
  XXXX*XppX
  X*XXXXppp
  XXXXXXXXX
  !*XXOXX*!
  XXXXXXXXX
  pppXXXX*X
  XppX*XXXX
  *XXXXXX!*

# Cards that are small or hard to place make up for it with points.
pieces:
  - {name: Gem, shape: X, count: 2, points: 3}
  - {name: Domino, shape: XX, count: 2, points: 2}
  - {name: Carrot, shape: X/X/X, count: 2, points: 1}
  - {name: Corner, shape: XX/X., count: 2, points: 1}

  - {name: Plank, shape: XXXX}
  - {name: Boot, shape: X./X./XX, count: 2}
  - {name: Hat, shape: .X./XXX, points: 1}
  - {name: Ladybird, shape: XX/XX, count: 2, points: 2}
  - {name: Zigzag, shape: XX./.XX, points: 1}

  - {name: Ladder, shape: XXXXX}
  - {name: Cockerel, shape: .XX/XX./.X., points: 1}
  - {name: Cup, shape: X.X/XXX}
  - {name: Hammer, shape: XXX/.X./.X., points: 1}
  - {name: Slide, shape: X../XX./.XX, points: 1}
  - {name: Swan, shape: XX./.X./.XX, points: 1}
  - {name: Snake, shape: XX../.XXX}
  - {name: Flower, shape: .X./XXX/.X., count: 2, points: 4}

  - {name: Chest, shape: XXX/XXX}
  - {name: Shoe, shape: XX../XXXX}
  - {name: Stairs, shape: X../XX./XXX}
  - {name: Key, shape: XXXX/.X.X, points: 1}
  - {name: Sword, shape: .X../XXXX/.X.., points: 2}
  - {name: Chair, shape: X../XXX/X.X, points: 2}
  - {name: Tulip, shape: X.X/XXX/.X., count: 2, points: 2}

  - {name: Tree, shape: XXX/XXX/.X.}
  - {name: Butterfly, shape: XX./XXX/.XX}
  - {name: Bridge, shape: XXXXX/X...X}
  - {name: Bench, shape: XXXXX/.X.X.}
  - {name: Duck, shape: XX../.XXX/.XX.}
  - {name: Dog, shape: X.../XXXX/.X.X, points: 1}
  - {name: Snail, shape: X.XX/XXXX}

# With this board, these six score alike.
starters:
  - {name: Mushroom, shape: XXXX/.XX./.XX.}
  - {name: Shovel, shape: XX../XXXX/XX..}
  - {name: Sheep, shape: XX../XXXX/X..X}
  - {name: Skate, shape: XX../XX../XXXX}
  - {name: Mountain, shape: .X../XXX./XXXX}
  - {name: Lightning, shape: XXX./.XX./.XXX}
