"""How each sentence was read, and where an answer went wrong."""

from symtom.ui import debug, shell

shell.page(debug.show)
