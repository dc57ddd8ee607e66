"""Writing the display list as PDF, PNG and SVG."""
