"""Designing a deck for a mix of sizes."""
