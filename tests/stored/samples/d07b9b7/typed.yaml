name: Žabí rybník
author: Sample Author
notes: Draw **lightly**.
rules: {flip: no}
duplicates: add
board: |
  .XXXXX
  XXXXXX
  XXOXXX
  XXXXXX
  XXXXX.
starters:
  - {shape: XXX/X.X, name: Gate}
pieces:
  - {shape: XX./.XX, name: "007", count: 3, colour: teal}
  - {shape: .XX/XX., name: "No"}
  - {shape: X.X, name: Eyes, loose: yes}
  - {shape: XXX, count: 6}
