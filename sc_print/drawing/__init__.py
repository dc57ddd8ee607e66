"""What all prints are drawn with."""
