"""SymToM: step through a story and see what each character believes."""

from symtom.asking.answer import Answer
from symtom.errors import SymToMError
from symtom.story import load, read
from symtom.trace import Trace

__all__ = ["Answer", "SymToMError", "Trace", "load", "read"]


def _notebook(trace: Trace) -> str:
    from symtom.view.export import notebook

    return notebook(trace)


Trace.display = _notebook
