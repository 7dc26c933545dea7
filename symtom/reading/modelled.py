"""What a reader that calls models gives back."""

from collections.abc import Sequence
from dataclasses import dataclass

from symtom.models.model import Reply
from symtom.reading.readers import Reading


@dataclass(frozen=True)
class ModelReading(Reading):
    """A reading, with every call that went into it."""

    calls: Sequence[Reply] = ()
