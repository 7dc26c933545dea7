"""What a story leaves unsaid, and a listener fills in. Each can be switched off."""

from dataclasses import field

from symtom.language.events import Event
from symtom.language.terms import term


@term
class Assumption(Event):
    """It is shown at `sentence`. Where it is about that sentence alone, `of` is the sentence's id,
    so that it is the same assumption however the story is reordered."""

    sentence: int = field(default=0, kw_only=True, compare=False)
    of: int = field(default=0, kw_only=True)


@term
class Opening(Assumption):
    """The story opens in this place, which it names only later."""

    goal: str = ""


@term
class AllAlong(Assumption):
    """They were in this place from the start."""

    goal: str = field(default="", compare=False)


@term
class Home(Assumption):
    """The room of a container that is first mentioned without one."""

    thing: str = ""
    goal: str = ""


class SlippedOut(Assumption):
    """They come back later, and so must have gone out by this sentence."""


class Newcomer(Assumption):
    """They were not there before this sentence."""


class Goes(Assumption):
    """They leave after this turn, as their own words say."""


class Gone(Assumption):
    """They have left before this turn, as someone else's words show."""


class Back(Assumption):
    """They went without a direction, and are away until this turn."""


@term
class Refers(Assumption):
    """What they are said to see or to miss is these sentences."""

    targets: tuple[int, ...] = field(default=(), compare=False)


@term
class Retells(Assumption):
    """This sentence tells again of an earlier one, and is no new event."""

    target: int = field(default=0, compare=False)


@term
class Suggests(Assumption):
    thing: str = ""
    goods: str = ""


@term
class AsLeft(Assumption):
    """They did not see these `others` leave the `thing`, but can tell that they did."""

    thing: str = ""
    others: tuple[str, ...] = ()


@term
class Expects(Assumption):
    """They make for the `goal` because they believe that the `thing` is there."""

    thing: str = ""
    goal: str = ""
