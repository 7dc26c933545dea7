"""Guided lessons."""

from symtom.ui import learn, shell

shell.page(learn.show)
