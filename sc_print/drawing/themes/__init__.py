"""The bundled themes: one module for each of `bundled_theme_names()`, which defines `THEME`."""
