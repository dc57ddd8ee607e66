# The scored game of the benchmark, without its cards: those are the classic deck's.
name: Garden
rules: {offer: 3, second-chance: no, rounds: 13}
scoring: {empty: -1, row: 2}
squares:
  "*": {name: Stars, sign: star, points: 3}
  "!": {name: Nettles, sign: cross, points: -4}
  p: {name: Ponds, colour: skyblue, filled: 6}
board: |
  *XXXXXXX*
  XXX!XXXXX
  XppXXX*XX
  XppXXXXXX
  XXXXOXXX!
  XXXXXXXXX
  XX*XXXppX
  !XXXXXpXX
  XXXX*XXXX
