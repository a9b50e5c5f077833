"""The rules of every game in the family. Standard library only.

Nothing is gathered here, so that importing a view or a move doesn't bring a game along.
"""
