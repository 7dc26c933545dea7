"""What propositions, events and queries have in common: they name entities, and they nest."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, fields, replace
from typing import Any, ClassVar, Self, TypeVar, cast, dataclass_transform

T = TypeVar("T")

#: Stands where a query leaves a name or a value to be found.
ASKED = "?"
#: Stands for each person in turn, under a quantifier.
EACH = "*"

#: The fields that hold an entity, or several.
_ENTITY_FIELDS = ("who", "thing", "source", "goal", "others", "about", "among")
#: The fields that hold another term.
_TERM_FIELDS = ("that", "deed", "query", "anchor")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def term(cls: type[T]) -> type[T]:
    """Terms are immutable values. Leaving out `repr`, which they inherit, speeds up the import."""
    made: Any = dataclass(frozen=True, repr=False)(cls)
    made.roles = frozenset(one.name for one in fields(made))
    made._naming = tuple(name for name in _ENTITY_FIELDS if name in made.roles)
    made._nesting = tuple(name for name in _TERM_FIELDS if name in made.roles)
    return cast(type[T], made)


@term
class Term:
    #: The names of its fields; of those that hold entities; and of those that hold terms.
    roles: ClassVar[frozenset[str]]
    _naming: ClassVar[tuple[str, ...]]
    _nesting: ClassVar[tuple[str, ...]]

    def __repr__(self) -> str:
        given = (f"{name}={value!r}" for name, value in vars(self).items() if value)
        return f"{type(self).__name__}({', '.join(given)})"

    def own_entities(self) -> Iterator[str]:
        """The entities that it names itself, and not through a term inside it."""
        for name in self._naming:
            value = getattr(self, name)
            if isinstance(value, tuple):
                yield from value
            elif value:
                yield value

    def terms(self) -> Iterator["Term"]:
        """This term and all those inside it, outermost first."""
        yield self
        for name in self._nesting:
            if inner := getattr(self, name):
                yield from inner.terms()

    def entities(self) -> Iterator[str]:
        """Everyone and everything that it names, at any depth."""
        return (name for one in self.terms() for name in one.own_entities())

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
        inner = ((name, getattr(self, name)) for name in self._nesting)
        return self.but(**{name: change(old) for name, old in inner if old})

    def but(self, **changed: Any) -> Self:
        """A copy with some fields changed; itself, if they are as they were."""
        for name, value in changed.items():
            if getattr(self, name) != value:
                return replace(self, **changed)
        return self
