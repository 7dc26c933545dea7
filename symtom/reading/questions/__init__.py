"""Reads a question, however it is worded, into a typed query."""
