"""Answers a typed query from the minds of a story. It never looks at a word."""
