"""From a deck's lines to a tree of texts, lists and mappings, each with its line.

YAML's own rules for unquoted values lose drawings: `#` starts a comment, `*` an alias, leading
spaces go, and lines are folded. So the indented outline and unquoted values are read here, knowing
which of them are drawings. PyYAML reads what stands in brackets or quotes.
"""
