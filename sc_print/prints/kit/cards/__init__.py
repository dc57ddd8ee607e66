"""The cards: their fronts, their backs, and pages of them."""
