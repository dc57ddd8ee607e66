"""The jobs as functions for other programs. `sc_print` offers them under its own name."""
