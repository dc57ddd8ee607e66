name: Žabí rybník
author: Sample Author
notes: "Draw **lightly**."
board: |
  .XXXXX
  XXXXXX
  XXOXXX
  XXXXXX
  XXXXX.
rules: {rotate: yes, flip: no}
theme:
  from: pastel
  pieces: ["#ffa500", "#b08cec"]
  starters: "#14532d"
  back: back.png
  logo: logo.jpg
duplicates: keep

pieces:
  # 4 cards of 4 squares
  - name: "007"
    count: 3
    colour: "#008080"
    text: "Once: no more"
    shape: |
      XX.
      .XX
  - name: "No"
    shape: |
      .XX
      XX.

  # 1 card of 2 squares
  - name: Eyes
    loose: yes
    shape: X.X

  # 6 cards of 3 squares
  - count: 6
    shape: XXX

starters:
  # 1 card of 5 squares
  - name: Gate
    shape: |
      XXX
      X.X

# Once edited, this file is safe from being overwritten (aa0a13f0).
