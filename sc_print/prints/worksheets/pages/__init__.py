"""The pages of a worksheet: their frame, the help, the sheets, and the class key."""
