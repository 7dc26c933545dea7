"""Step through a story, and see what feeds the prompt."""

from symtom.ui import explore, shell

shell.page(explore.show)
