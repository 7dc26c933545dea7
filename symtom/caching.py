"""A cached property for work that may be slow, on a server that visitors share."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class cached_property(Generic[T]):
    """As in `functools` from Python 3.12 on.

    That of 3.11 holds one lock for all instances, so each visitor would wait for any other.
    """

    def __init__(self, build: Callable[[Any], T]) -> None:
        self._build, self.__doc__ = build, build.__doc__

    def __get__(self, instance: object, owner: type | None = None) -> T:
        if instance is None:
            return self  # type: ignore[return-value]
        value: T = vars(instance).setdefault(self._build.__name__, self._build(instance))
        return value
