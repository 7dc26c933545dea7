"""Ties a parsed question to a story, and puts its times and what-ifs around it."""

from collections.abc import Sequence
from typing import cast

from symtom import values
from symtom.language import events as e
from symtom.language import propositions as p
from symtom.language import queries as q
from symtom.language.terms import ASKED, EACH
from symtom.reading.questions.context import Context, NotUnderstoodError, UnclearQuestionError
from symtom.reading.questions.forms import Seeks
from symtom.reading.questions.implied import Implied
from symtom.reading.questions.masks import MASK, Masks
from symtom.reading.questions.naming import Naming
from symtom.reading.questions.parsing import Parsed
from symtom.reading.questions.sides import SAME, Side
from symtom.words import key

_OUGHT = "The question is taken to ask where they would look, which is not where they need to."
_SUPPOSING = ("", "if", "instead")


class Linker:
    """`setting` is what the sentences before the question say."""

    def __init__(
        self, context: Context, masks: Masks, parsed: Parsed, setting: Sequence[Side]
    ) -> None:
        self._context, self._masks, self._parsed = context, masks, parsed
        self._sides = [*setting, *parsed.sides]
        around = [masks.entities[m] for side in self._sides for m in MASK.findall(side.words)]
        motivated = bool(setting) or any(side.is_motive for side in parsed.sides)
        self._naming = Naming(context, masks)
        self._implied = Implied(context, parsed, around, motivated)

    @property
    def warnings(self) -> list[str]:
        return list(dict.fromkeys([*self._naming.warnings, *self._implied.warnings]))

    def query(self) -> q.Query:
        parsed, entities = self._parsed, self._masks.entities
        that, asks = self._meant(parsed.query.that), parsed.query.asks
        if asks == "who":
            that = q.within(that, _held_by_someone, deep=False)
        elif asks == "why":
            that = self._motive(that)
        that = self._in_order(that)
        for side in reversed(self._sides):
            that = self._with_side(that, side)
        if parsed.ought and type(that) is p.Thinks and isinstance(parsed.query.that, Seeks):
            wrong = q.Wrong(that.who, q.Query(that.that, asks))
            if ASKED not in that.who and self._context.holds(wrong):
                self._implied.warnings.append(_OUGHT)
        among = tuple(map(self._option, parsed.options))
        left_out, core = {entities[mask] for mask in parsed.excluded}, q.viewpoint(that)[1]
        if isinstance(core, p.Is) and core.value.word == ASKED:
            asks = "value"
        if isinstance(core, e.Did) and ASKED in core.deed.who and asks in ("where", "what"):
            asks = "who"
        if isinstance(core, q.Saw) and ASKED in core.who and not among and not parsed.inclusive:
            # Nobody is counted among those who see them do something.
            left_out.update(core.that.deed.who if isinstance(core.that, e.Did) else ())
        if left_out:
            cast_ = self._context.cast
            among = tuple(n for n in cast_ if cast_[n] == "person" and n not in left_out)
        if parsed.either and sum(self._context.holds(q.filled(that, ASKED, n)) for n in among) != 1:
            return q.Query(q.Quantified("some", q.filled(that, ASKED, EACH), among))
        return q.Query(that, asks, among)

    def _meant(self, that: p.Proposition) -> p.Proposition:
        resolved = self._implied.resolved(self._naming.named(that))
        return self._context.meanings.proposition(resolved)

    def _option(self, option: str) -> str:
        value = values.known_value(option)
        return value.word if value else self._masks.unmasked(option)

    def _motive(self, that: p.Proposition) -> p.Proposition:
        """Why someone looked somewhere is a matter of what they believed just before."""
        deed = that.deed if isinstance(that, e.Did) else None
        if not isinstance(deed, e.Look | e.Go):
            return that
        goal = deed.thing if isinstance(deed, e.Look) else deed.goal
        return q.Timed(
            self._implied.resolved(Seeks(deed.who, "", goal, future=True)), "before", that
        )

    def _in_order(self, that: p.Proposition) -> p.Proposition:
        parsed = self._parsed
        # "Where did she think it was?" outlives the belief.
        thought = parsed.past and not parsed.sides and type(that) is p.Thinks
        recalls = thought and isinstance(q.viewpoint(that)[1], p.At) and q.is_open(that)
        order = parsed.order or ("last" if recalls else None)
        # The first place that someone will try is where they now think it is.
        tries = isinstance(parsed.query.that, Seeks) and type(that) is p.Thinks and not parsed.past
        if order == "first" and tries and self._sides:
            return that
        if not order or (order == "previous" and any(s.link == "before" for s in parsed.sides)):
            return that
        placing = q.is_open(that) and parsed.query.asks in ("where", "container")
        if order == "ever" and placing and any(side.link == "before" for side in parsed.sides):
            return that
        if parsed.order and parsed.order_is_inner:
            return q.within(that, lambda inner: q.InTurn(inner, order), deep=order != "ever")
        return q.InTurn(that, order)

    def _with_side(self, that: p.Proposition, side: Side) -> p.Proposition:
        link, parsed = side.link, self._parsed
        if side.is_motive and link != "before" and (link != "instead" or " had to " in side.words):
            return that
        if side.moment:
            return self._at_a_time(that, side)
        if (anchor := self._anchor(that, side)) is None:
            # Context need not be an event, and "after dinner" only says that it is yet to come.
            # But one about someone whom the question leaves out may be giving its viewpoint.
            people = {self._masks.entities[m] for m in MASK.findall(side.words) if m[1] == "p"}
            aside = not side.may_place_something and (not people or people & set(that.entities()))
            if aside and (not link or (parsed.future and link in ("after", "when"))):
                return that
            raise NotUnderstoodError
        found_out = isinstance(anchor, e.Did) and isinstance(anchor.deed, e.Look | e.Unclose)
        if found_out and isinstance(parsed.query.that, p.Feels) and isinstance(that, q.Wrong):
            return that  # They will be surprised on looking, since they are wrong until then.
        expected = found_out and parsed.expects and type(that) is p.Thinks
        if expected and (link in ("when", "if") or not self._context.holds(anchor)):
            link = "before"  # What they expect on opening it is what they think until then.
        dated = anchor.sentences[0] if isinstance(anchor, q.Told) else 0
        if dated and link in key(self._context.mentions.sentences[dated - 1].text):
            link = "when"  # The sentence itself says "before lunch".
        happened = link != "instead" and bool(dated or self._context.holds(anchor))
        to_come = not (happened or parsed.past)
        if link == "after" and happened and not parsed.past:
            searching = isinstance(parsed.query.that, Seeks) and type(that) is p.Thinks
            if searching or self._has_never_come(anchor):
                return that
        if (
            link == "before"
            and to_come
            and not (isinstance(anchor, e.Did) and q.is_about_deeds(that))
        ):
            return that
        if link in _SUPPOSING or (
            link != "before" and (to_come or (parsed.future and not parsed.past))
        ):
            if not happened and _is_an_outsiders_deed(anchor, that):
                raise NotUnderstoodError
            return that if happened else q.Supposing(that, anchor, link == "instead")
        return _timed(that, link, anchor, side.inner)

    def _has_never_come(self, anchor: p.Proposition) -> bool:
        """ "After he returns", of someone who is there and was never told to come."""
        deed = anchor.deed if isinstance(anchor, e.Did) else None
        comings = (x for x in self._context.parts if isinstance(x, e.Arrival))
        return isinstance(deed, e.Arrival) and all(set(deed.who).isdisjoint(x.who) for x in comings)

    def _at_a_time(self, that: p.Proposition, side: Side) -> p.Proposition:
        """Between two stamps, things are as the earlier one left them, and nothing is done."""
        parsed, link, of_deeds = self._parsed, side.link, q.is_about_deeds(that)
        placed = self._context.stamps.placed(side.moment)
        to_come = parsed.future or (isinstance(parsed.query.that, Seeks) and not of_deeds)
        count = len(self._context.mentions.sentences)
        if (
            to_come
            and not parsed.past
            and link != "before"
            and (not placed or placed.last == count)
        ):
            return that
        if not (placed or parsed.past or of_deeds) and self._context.mentions.is_told(side.words):
            return that  # "Where is the party on Friday?"
        if of_deeds and side.words.startswith("by "):
            link, placed = "before", placed and placed._replace(exact=False)
        if not placed or (of_deeds and link == "when" and not placed.exact):
            raise UnclearQuestionError("The question has a time that the story does not place.")
        first, last = placed.first, placed.last
        if placed.exact:
            return _timed(that, link, q.Told(tuple(dict.fromkeys((first, last)))), side.inner)
        if link != "before" or not of_deeds:
            return _timed(that, "after", q.Told((last,)), side.inner)
        return _timed(that, "before", q.Told((last + 1,)), side.inner) if last < count else that

    def _anchor(self, that: p.Proposition, side: Side) -> p.Proposition | None:
        said = side.that
        if isinstance(said, p.Open) and said.words == SAME:
            other, core = self._masks.entities[said.about[0]], q.viewpoint(that)[1]
            if isinstance(core, e.Did) and self._context.cast[other] == "person":
                return e.Did(q.filled(core.deed, ASKED, "").but(who=(other,)))
            return q.filled(core, ASKED, other) if q.is_open(core) else None
        try:
            anchor = said and self._meant(_as_a_deed(said))
        except UnclearQuestionError:
            anchor = None
        except NotUnderstoodError as error:
            if not error.args:
                raise
            anchor = None  # Words that no event has may still name a time.
        if side.link in _SUPPOSING:
            return anchor and self._spelled_out(anchor, that)
        if isinstance(anchor, p.At) and side.link == "while" and self._is_an_errand(anchor):
            return p.Not(q.Present((anchor.thing,)))
        deed = anchor.deed if isinstance(anchor, e.Did) else None
        if isinstance(deed, e.Take) and not self._context.holds(e.Did(deed)):
            return e.Did(e.Give((), deed.thing, deed.who))  # To get a thing may be to be given it.
        if anchor and (not isinstance(deed, e.Gesture | e.Do) or self._context.holds(anchor)):
            return anchor
        number = self._context.statements.timing(MASK.sub("", side.words), side.link)
        return q.Told((number,)) if number else anchor

    def _is_an_errand(self, at: p.At) -> bool:
        """ "While she was at lunch", where the graph only has her leave."""
        context = self._context
        unlisted = at.goal not in context.cast and context.mentions.is_told(at.goal)
        return unlisted and context.cast.get(at.thing) == "person"

    def _spelled_out(self, anchor: p.Proposition, that: p.Proposition) -> p.Proposition:
        """ "If Bo had told her" is to tell her what the question asks about."""
        tell = anchor.deed if isinstance(anchor, e.Did) else None
        if not isinstance(tell, e.Tell) or (
            isinstance(tell.that, p.At | p.Is) and vars(tell.that).get("goal", 1)
        ):
            return anchor
        asked = (name for name in that.entities() if name in self._context.movable)
        return e.Did(tell.but(that=p.At(next(asked, "") or self._implied.sought(), "in", ASKED)))


def _timed(that: p.Proposition, link: str, anchor: p.Proposition, inner: bool) -> p.Proposition:
    relation = cast(q.Relative, link)
    if inner:
        return q.within(that, lambda core: q.Timed(core, relation, anchor), deep=True)
    return q.Timed(that, relation, anchor)


def _as_a_deed(that: p.Proposition) -> p.Proposition:
    """As a time or a what-if, looking in the box is something done."""
    if isinstance(that, Seeks) and not that.thing:
        return e.Did((e.Go if that.goal.startswith("§r") else e.Look)(that.who, that.goal))
    return p.Not(_as_a_deed(that.that)) if isinstance(that, p.Not) else that


def _is_an_outsiders_deed(anchor: p.Proposition, that: p.Proposition) -> bool:
    """A deed that changes nothing, by someone whom the question leaves out, may be a viewpoint."""
    deed = anchor.deed if isinstance(anchor, e.Did) else None
    idle = isinstance(deed, e.Do) and not deed.value and not deed.uses_up
    return bool(deed and idle and not set(deed.who) & set(that.entities()))


def _held_by_someone(that: p.Proposition) -> p.Proposition:
    """ "Who will she ask for it?" is who she thinks has it."""
    return that.but(relation="with") if isinstance(that, p.At) and that.goal == ASKED else that
