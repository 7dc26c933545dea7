"""The one error that users see, and the limits on input."""

MAX_BYTES = 1_000_000
MAX_SENTENCES = 5_000
MAX_CAST = 50
MAX_ORDER = 10


class SymToMError(Exception):
    """Something that the user can put right; the message says what."""
