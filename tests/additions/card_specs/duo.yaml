# Two sample pieces.
name: Sample duo
pieces:
  - {name: Sample bar, shape: XXX}
  - {name: Sample corner, shape: XX/X.}
