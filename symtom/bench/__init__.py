"""Data sets in, scored results out."""
