"""Guided first games: a fixed deal, a script for every seat, and what the guide says meanwhile."""
