# A plan of lessons. Print it with: sc-print lessons THIS-FILE --names class.csv
#
# A lesson needs only its `sheets`; `sc-print handout` lists the kinds.
# A sheet may have: level, size, title, instructions, deck, cell, moves. For example:
#   - {kind: symmetry, level: 2, title: Our shapes, deck: our-shapes.yaml}
# A lesson may have: title, aim, bring, start, stuck, quick, ask, check, curriculum.
# Where you write none, the notes that come with its sheets are printed.

name: First shapes
ages: 5–7
level: 1
notes: Children first move real pieces, then compare and fit shapes on paper, and at last make shapes of their own. Each lesson takes about 30 minutes. Read the instructions aloud, and keep the pieces from lesson 1 all week.
lessons:
  - title: Slide, turn and flip
    sheets:
      - {kind: cut-outs, size: 3, cell: 25mm}
    aim: We can slide, turn and flip pieces to fill a board.
    start: Hold up a large paper L. Slide it, turn it and flip it, while the children do the same with a flat hand and say the word. Cut the pieces out beforehand for those who find scissors hard.
    check: Call out “turn”, “flip” and “slide”. Each child does it with one piece. Note who mixes up turn and flip.

  - title: Is it the same shape?
    sheets:
      - {kind: same-or-different, size: 4}
    aim: We can spot the same shape when it has been turned.
    start: Show two matching pieces from lesson 1. The children shut their eyes while you turn one. Are they still the same? Let a child prove it by laying one on the other.
    check: Draw an L of four squares, the same L upside down, and a T. The children point to the odd one out. (The T.)

  - title: Shapes inside shapes
    sheets:
      - {kind: tiling, size: 4}
    aim: We can see smaller shapes inside a large one, and draw where they go.
    start: Push two pieces together out of sight, draw round them, and show only the outline. Which two were they? The children guess first, and then try with their own.
    check: Draw a rectangle of 2 × 3 squares. Each child copies it and colours two matching pieces that fill it. (Two rows of three, or two small Ls.)

  - title: Four squares, many shapes
    sheets:
      - {kind: find-all, size: 4}
    aim: We can make new shapes from four squares, and check that they are different.
    start: Give each pair three tiles. How many shapes can they make, side to side? Use the test from lesson 2 to agree that there are only two. Then hand out a fourth tile.
    check: Collect the five shapes on the board. Draw one again, turned, and ask whether it is a sixth. (No.) Who can say why?

  - title: Mirror pictures
    sheets:
      - complete
    aim: We can finish a picture so that its two halves match.
    start: "Lay a string down the table as a mirror. One child puts a tile on one side, and a partner puts its twin on the other. Recall the flip from lesson 1: that is what a mirror does."
    check: Show a mirror picture with one square in the wrong place. The children find it, and say where it belongs.
