"""Recall at a table: making, waiting for and telling of the questions of `gofish.table.recall`."""
