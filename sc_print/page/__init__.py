"""The display list that describes a page, with text setting and layout."""
