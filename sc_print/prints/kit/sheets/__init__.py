"""The score sheets."""
