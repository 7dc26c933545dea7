"""Readers of data sets. `open_dataset` recognises a file by its contents."""

from symtom.bench.datasets.dataset import Dataset
from symtom.bench.datasets.detect import open_dataset

__all__ = ["Dataset", "open_dataset"]
