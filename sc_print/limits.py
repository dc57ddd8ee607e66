"""How large an input may be. Past these it is refused, quickly and by name."""

FILE_BYTES = 5_000_000
PICTURE_BYTES = 40_000_000
"""A theme's picture or font."""
PICTURE_PIXELS = 80_000_000
PICTURE_SIDE = 65_000
"""In pixels. JPEG and PDF readers give up a little above this."""
ARCHIVE_BYTES = 210_000_000
"""A deck with its pictures and its font, packed or unpacked."""
NESTING = 20
VALUES = 1_000_000
CARDS = 20_000
BOARD_SIDE = 40
NAME_LENGTH = 200
CARD_TEXT_LENGTH = 500
POINTS = 99
"""The most that one thing can add to a score, or take from it."""
OFFER = 4
SQUARE_KINDS = 12
COPIES = 2_000
"""Score sheets, pupils or versions."""
SHAPE_SQUARES = 12
"""The largest size of which every shape can be listed."""
