"""What propositions, events and queries have in common: they name entities, and they nest."""

from collections.abc import Callable, Iterator
from dataclasses import MISSING, FrozenInstanceError, dataclass, field, fields
from operator import attrgetter
from typing import Any, ClassVar, Self, TypeVar, cast, dataclass_transform

T = TypeVar("T")

#: Stands where a query leaves a name or a value to be found.
ASKED = "?"
#: Stands for each person in turn, under a quantifier.
EACH = "*"

#: The fields that hold an entity, or several.
_ENTITY_FIELDS = (
    "who", "thing", "source", "goal", "others", "blind", "relay", "gone", "here", "about", "among",
)  # fmt: skip
#: The fields that hold another term.
_TERM_FIELDS = ("that", "deed", "query", "anchor")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def term(cls: type[T]) -> type[T]:
    """Terms are immutable values. They are dataclasses that share the methods of `Term`, since
    generating those for each of them would take a tenth of the time of a short command."""
    cls.__doc__ = cls.__doc__ or cls.__name__  # Or else one is made, slowly, from its signature.
    made: Any = dataclass(init=False, repr=False, eq=False)(cls)
    own = fields(made)
    made.roles = frozenset(one.name for one in own)
    made._naming = tuple(name for name in _ENTITY_FIELDS if name in made.roles)
    made._nesting = tuple(name for name in _TERM_FIELDS if name in made.roles)
    made._defaults = {one.name: one.default for one in own}
    made._required = tuple(one.name for one in own if one.default is MISSING)
    made._identity = attrgetter("__class__", *(one.name for one in own if one.compare))
    return cast(type[T], made)


@term
class Term:
    #: The names of its fields; of those that hold entities; and of those that hold terms.
    roles: ClassVar[frozenset[str]]
    _naming: ClassVar[tuple[str, ...]]
    _nesting: ClassVar[tuple[str, ...]]
    _defaults: ClassVar[dict[str, Any]]
    _required: ClassVar[tuple[str, ...]]
    #: Gives what a term is compared by.
    _identity: ClassVar[Any]

    def __init__(self, *given: Any, **named: Any) -> None:
        state, positional = self.__dict__, self.__match_args__
        state |= self._defaults
        state |= zip(positional, given)  # noqa: B905 - the rest keep their defaults
        state |= named
        if len(given) > len(positional) or len(state) > len(self.roles):
            raise TypeError(f"{type(self).__name__} has only {', '.join(self._defaults)}")
        for name in self._required:
            if state[name] is MISSING:
                raise TypeError(f"{type(self).__name__} lacks its {name}")

    def __setattr__(self, name: str, value: object) -> None:
        raise FrozenInstanceError(name)

    def __delattr__(self, name: str) -> None:
        raise FrozenInstanceError(name)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and bool(self._identity(self) == self._identity(other))

    def __hash__(self) -> int:
        return hash(self._identity(self))

    def __repr__(self) -> str:
        given = (f"{name}={value!r}" for name, value in vars(self).items() if value)
        return f"{type(self).__name__}({', '.join(given)})"

    def own_entities(self) -> Iterator[str]:
        """The entities that it names itself, and not through a term inside it."""
        found: list[str] = []
        for name in self._naming:
            if value := self.__dict__[name]:
                found += value if isinstance(value, tuple) else (value,)
        return iter(found)

    def terms(self) -> Iterator["Term"]:
        """This term and all those inside it, outermost first."""
        found: list[Term] = [self]
        for name in self._nesting:
            if inner := self.__dict__[name]:
                found += inner.terms()
        return iter(found)

    def entities(self) -> Iterator[str]:
        """Everyone and everything that it names, at any depth."""
        found = [*self.own_entities()]
        for name in self._nesting:
            if inner := self.__dict__[name]:
                found += inner.entities()
        return iter(found)

    def renamed(self, rename: Callable[[str], str], deep: bool = True) -> Self:
        """The same term, of other entities; and if `deep`, so are the terms inside it."""
        changed: dict[str, Any] = {}
        for name in self._naming:
            if old := getattr(self, name):
                several = isinstance(old, tuple)
                changed[name] = tuple(dict.fromkeys(map(rename, old))) if several else rename(old)
        return (self.mapped(lambda inner: inner.renamed(rename)) if deep else self).but(**changed)

    def mapped(self, change: Callable[[Any], "Term"]) -> Self:
        """The same term, with each term directly inside it changed."""
        changed = {}
        for name in self._nesting:
            if (old := self.__dict__[name]) and (new := change(old)) is not old:
                changed[name] = new
        return self.but(**changed) if changed else self

    def but(self, **changed: Any) -> Self:
        """A copy with some fields changed; itself, if they are as they were."""
        state = self.__dict__
        if changed.items() <= state.items():
            return self
        copy = object.__new__(type(self))
        copy.__dict__.update(state, **changed)
        if len(copy.__dict__) > len(state):
            raise TypeError(f"{type(self).__name__} has only {', '.join(state)}")
        return copy
