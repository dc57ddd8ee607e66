"""A class. `reader` turns a file into plain rows, and `make_class` those into pupils."""
