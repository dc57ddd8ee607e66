"""Simulated players, playtests and advice. Only this part needs NumPy."""
