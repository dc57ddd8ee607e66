"""How large an input may be. Past these it is refused, quickly and by name."""

FILE_BYTES = 5_000_000
ARCHIVE_BYTES = 110_000_000
"""A deck with its pictures and its font, packed or unpacked."""
NESTING = 20
VALUES = 1_000_000
CARDS = 20_000
BOARD_SIDE = 40
NAME_LENGTH = 200
CARD_TEXT_LENGTH = 500
COPIES = 2_000
"""Score sheets, pupils or versions."""
SHAPE_SQUARES = 12
"""The largest size of which every shape can be listed."""
