# Made by sc-print 1.0.0: sc-print generate --sizes 1:2,3:3,4:5 --starters 5:2 --board 5
#
# In a drawing X is a square and . is none. Add `name` or `colour` to any entry.
# Try it with `sc-print playtest FILE`, and print it with `sc-print build FILE`.

board: 5

pieces:
  # 2 cards of 1 square
  - count: 2
    shape: X

  # 3 cards of 3 squares
  - shape: XXX
  - count: 2
    shape: |
      XX
      X.

  # 5 cards of 4 squares
  - shape: XXXX
  - shape: |
      XXX
      X..
  - shape: |
      XXX
      .X.
  - shape: |
      XX.
      .XX
  - shape: |
      XX
      XX

starters:
  # 2 cards of 5 squares
  - shape: |
      XXX
      .X.
      .X.
  - shape: |
      XX.
      .XX
      .X.

# Once edited, this file is safe from being overwritten (c69ff4b7).
