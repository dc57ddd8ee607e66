name: Gardens
ages: 8-10
level: 2
notes: Keep the offcuts.
lessons:
  - title: Fences
    aim: Tell area from perimeter.
    bring: [String, Pegs]
    start: Walk round the room.
    stuck: Count one side at a time.
    quick: Find a second garden.
    check: Which is longer?
    curriculum: Sample code S.1
    sheets:
      - area-perimeter
      - {kind: construct, level: 3, title: Garden fences, instructions: Work in pairs.}
    ask:
      - question: Which garden needs the least fence?
        answer: The one that is nearest to a square.
  - sheets:
      - {kind: symmetry, deck: junior}
      - {kind: transform, moves: reflect}
      - {kind: cut-outs, size: 4, cell: 15}
