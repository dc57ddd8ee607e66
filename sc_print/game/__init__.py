"""The rules, simulated players, playtests and deck generation.

`grid` and `rules` are plain Python; the rest needs NumPy.
"""
