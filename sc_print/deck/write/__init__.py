"""Writing a deck as YAML."""
