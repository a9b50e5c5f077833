"""Finished games, added up: each game's result, and the standings that many results give."""
