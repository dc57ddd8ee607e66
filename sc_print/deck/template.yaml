# A small deck to start from. Change it, then:
#
#   sc-print check THIS-FILE      draws the deck and lists every problem
#   sc-print playtest THIS-FILE   says how it plays
#   sc-print build THIS-FILE      makes the PDFs
#
# A line that starts with # is a comment. Only `pieces` is needed.

name: My own game
# author: Class 4B
# tagline: Small pieces, big plans.
# notes: Your house rules, printed on the rules sheet.
# theme: pastel

# One number is a square board, and 7x11 is columns x rows. You can also draw the board:
# X is a square, . is no square, and O is the marked square, where the starters go.
#
# board: |
#   .XXX.
#   XXOXX
#   .XXX.
board: 7

# May players turn a piece, and flip it over, before they draw it?
rules: {rotate: yes, flip: yes}

# For a game of your own, add offer: 3, second-chance: no or rounds: 10 to the rules, and play
# for points. Draw the characters of `squares` in your board. The deck treasure-garden has it all.
#
# scoring: {empty: -1, row: 2, column: 2}
# squares:
#   "*": {name: Stars, sign: star, points: 3}
#   p: {name: Ponds, colour: skyblue, filled: 6}

# Draw each shape as its card should show it: X is a square and . is none.
# Each piece starts with a dash. A turned or flipped copy is the same piece, so use `count`.
pieces:
  - name: Gate             # printed on the card; you can leave it out
    count: 2               # how many cards; 1 if you leave it out
    colour: "#55b9de"      # or a name such as tomato; else it follows the size
    shape: |
      XXX
      X.X

  - name: Stairs
    # text: Draw it twice.
    # points: 2
    # picture: art/stairs.jpg
    shape: |
      X..
      XX.
      XXX

  # On one line, / starts a new row.
  - shape: XX/X.
    count: 3
  - {shape: X, count: 2}
  - {shape: XX, count: 3}
  - {shape: XXX, count: 2}

  # A drawing alone is one card.
  - XXX/XX.
  - .X./XXX/.X.
  - XXXX/X...
  - XXX/XXX

  # This stands for every different shape of four squares: five cards.
  - all: 4

# Each player gets one starter and draws it over the marked square. You can leave them out.
# Either list may also be written as names and drawings, like this one.
starters:
  Arrow: .X../XXXX/.X..
  Boot: XX../XXXX
  Bridge: XXXX/X..X
  Duck: XX./.XX/.XX
  Hat: .XX./XXXX
  Wave: XXX./.XXX
