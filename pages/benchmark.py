"""Run a data set, find the failures, and open one."""

from symtom.ui import benchmark, shell

shell.page(benchmark.show)
