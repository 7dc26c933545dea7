"""The paper's pipeline: resulting states, open triples, NLI, and witnesses by connectivity."""

from symtom.reading.paper.reader import read_paper

__all__ = ["read_paper"]
