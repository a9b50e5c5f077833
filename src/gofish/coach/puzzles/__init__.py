"""Puzzles from real play, each with the reasons for its answer. See docs/reference/puzzles.md.

Nothing here needs NumPy or a fraction, so a puzzle is the same wherever it is made.
"""
