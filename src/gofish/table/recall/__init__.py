"""Recall: to ask you produce the word, and when asked you recognise it."""
