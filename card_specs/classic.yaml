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
  - {shape: X, count: 3}
  - {shape: XX, count: 3}
  - {shape: XXX, count: 2}
  - {shape: XX/X., count: 2}
  - XXXX
  - XXX/X..
  - XXX/.X.
  - XX/XX
  - XX./.XX
  - XXXXX
  - XXXX/X...
  - XXXX/.X..
  - XXX/XX.
  - X.X/XXX
  - XXX/.X./.X.
  - X../X../XXX
  - X../XX./.XX
  - .X./XXX/.X.
  - XXX/XXX
  - .XX./XXXX
  - X../XX./XXX
  - X..X/XXXX
  - XX../XXXX
  - ..X../XXXXX
  - .X../XXXX/.X..
  - XXX./.XXX
  - X.X/X.X/XXX
  - X.X/XXX/X.X
  - .X./XXX/XXX
  - XXXX/XXX.
  - XX./XXX/.XX
  - X.X/XXX/XX.
  - X.../XXXX/XX..
  - XXXXX/X...X

# Each player draws one starter over the marked centre before the first round.
starters:
  - XXXX/XXXX
  - XXX/XXX/XX.
  - X.X/XXX/XXX
  - .XXX./XXXXX
  - XXXX/.XX./.XX.
  - .XX./XXXX/.XX.
  - XX../XX../XXXX
  - X.../XXX./XXXX
  - XX../XXXX/..XX
  - X.X.X/XXXXX
  - X..X/XXXX/.XX.
  - XXX../XXXXX
  - ..X../XXXXX/.X.X.
