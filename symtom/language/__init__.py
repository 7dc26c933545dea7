"""The one typed language that readers write and that everything after them works on."""
