"""The bundled themes. Each module here is one, under its file's name, and defines `THEME`."""
