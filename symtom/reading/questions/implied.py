"""What a question leaves to be understood: whose viewpoint it takes, and what it is about."""

from collections.abc import Sequence
from typing import TypeVar, cast

from symtom import conditions
from symtom.language import events as e
from symtom.language import propositions as p
from symtom.language import queries as q
from symtom.language.terms import ASKED, EACH, Term
from symtom.lexicon import conjugated
from symtom.phrasing import the
from symtom.reading.questions.context import Context, NoSuchThingError, NotUnderstoodError
from symtom.reading.questions.forms import Seeks
from symtom.reading.questions.parsing import Parsed
from symtom.words import key, table

T = TypeVar("T", bound=Term)

_SWEEPING = ("damage", "destroy", "ruin")
#: Deeds that may well have been done before the story, unless it tells of them.
_BYGONE = table("buy build create invent bake write draw design sell win pay")


class Implied:
    """`around` are the entities of the question's other clauses and sentences, and it is
    `motivated` if those set someone off looking. Each guess adds to `warnings`."""

    def __init__(
        self, context: Context, parsed: Parsed, around: Sequence[str], motivated: bool
    ) -> None:
        self._context, self._cast, self._parsed = context, context.cast, parsed
        self._around, self._motivated = around, motivated
        self.warnings: list[str] = []

    def resolved(self, said: T) -> T:
        return cast(T, self._state_told(said) or self._resolved(said.mapped(self.resolved)))

    def _resolved(self, said: Term) -> Term:
        context = self._context
        match said:
            case p.Knows(_, p.Topic(thing)) | e.Tell(that=p.Topic(thing)) if (
                thing not in ("", ASKED, *self._cast) and context.statements.loose
            ):
                # The story may well speak of it in other words.
                talk = context.statements.talk_of(thing)
                if not (talk and talk.sure and isinstance(said, p.Knows)):
                    raise NotUnderstoodError
                return said.but(that=q.Told(talk.sentences))
            case p.Thinks() if said.who:
                return said
            case Seeks():
                return self._seeks(said)
            case q.Agree((_,)):  # "The twins" is taken for one of them.
                if len(context.mentions.prominent("person")) != 2:
                    raise NotUnderstoodError
                return self._resolved(said.but(who=()))
            case q.Judged(_, q.Query(p.Topic("?"))):  # "When Ann opens it, she will find ___"
                return p.At(ASKED, "in", self._container())
            case q.Judged(_, q.Query(p.Topic("*"))):
                return said.but(query=_asking(p.At(EACH, "in", ASKED)))
            case e.Tell(that=p.Topic("")):
                return said.but(that=None)
            case p.Feels(who, p.Value(family="surprised")) if (
                self._parsed.future and context.matters
            ):
                # Someone who is yet to find out will be surprised if they are wrong.
                wrong = self._judged(q.Wrong(who, q.Query(p.Topic(""))), "")
                return wrong if not {ASKED, EACH} & set(who) and context.holds(wrong) else said
            case q.Judged(_, q.Query(p.Topic(thing))):
                return self._resolved(self._judged(said, thing))
            case q.Unaware(who, query):
                # "No idea" tells a blank from a false belief only where someone has a blank.
                blank = ASKED in who and context.holds(q.Quantified("some", said.but(who=(EACH,))))
                return said if blank else p.Not(q.Right(who, query))
            case q.Saw((), that):
                seen = tuple(name for name in that.entities() if self._cast.get(name) == "person")
                return q.Quantified("some", said.but(who=(EACH,)), others=seen)
            case q.Saw(_, e.Did(e.Move((), "", goal=""))) if len(moves := self._moves()) == 1:
                return said.but(that=e.Did(moves[0]))  # "The move" is not the first putting.
            case q.Quantified("some" | "none", q.Saw(_, e.Did(deed)), ()):
                # Nobody is counted among those who see them do something.
                doers = (name for name in deed.who if name in self._cast)
                return said.but(others=tuple(dict.fromkeys((*said.others, *doers))))
            case e.Did(e.Watch(who, others=())) if not any(
                isinstance(x, e.Watch | e.Cue | e.Distract) for x in context.parts
            ):
                return q.Present(who)  # Whoever is there is watching, unless the story says.
            case e.Did(e.Alone((person,))) if person in self._cast:
                return q.Quantified("none", p.At(EACH, "with", person), others=(person,))
            case q.Lied(()) | p.Trusts(()) | p.Thinks(()) | p.Wants(()) | p.Feels(()) | q.Right(()):
                return q.Quantified("some", said.but(who=(EACH,)))
            case p.Trusts(who, (goods,)) if self._parsed.expects and goods in context.movable:
                return p.Thinks(who, p.At(goods, "in", self._container()))
            case e.Do(who, holder, "fill") if "fill" not in context.verbs and context.holds(
                e.Did(e.Move(goal=holder))
            ):
                return e.Put(who, goal=holder)
            case p.Trusts(_, others) if len(others) != 1:
                raise NotUnderstoodError
            case e.Spot(who, (caught,)) if self._cast.get(caught) == "thing":
                if "catch" not in context.verbs:
                    raise NotUnderstoodError
                return e.Do(who, caught, verb="catch", past="caught")
            case e.Call(who, (rung,)) if self._cast.get(rung) == "thing":
                return e.Do(who, rung, verb="ring", past="rang")
            case e.Do(who, thing, verb) if not self._is_a_known_deed(verb) and (
                told := self._deed_told(who, thing, verb)
            ):
                return told
            case e.Give(who, thing, ()) if thing not in context.movable and (
                told := self._deed_told(who, thing, "pass")
            ):
                return told  # An exam is not handed over.
            case e.Move(thing="?", goal=goal) if self._cast.get(goal) in ("thing", "topic"):
                raise NotUnderstoodError  # What goes into a pie, the story does not say.
            case e.Call() if q.has_gap(said) and not context.holds(e.Did(e.Call())):
                raise NotUnderstoodError  # To be called away, or to take a call, is no event.
            case e.Take(who, thing) if won := self._obtained(who, thing):
                return won
            case p.At(thing, "with", goal) if won := self._obtained((goal,), thing):
                return e.Did(won)
            case e.Did(e.Take(who, thing, "?")) if self._is_yet_to_take(who, thing):
                return self._seeks(Seeks(who, thing, ASKED, future=True))
            case e.Move(thing=thing, goal=goal) | p.At(thing, _, goal) if thing == goal != "":
                raise NotUnderstoodError
            case e.Leave((thing,)) | e.Enter((thing,)) if not self._can_move(thing):
                raise NotUnderstoodError  # Milk that has gone off has not left.
            case e.Move(("?",), thing) | e.Take(("?",), thing) if self._is_never_handled(
                thing
            ) and not context.holds(e.Did(said.but(who=()))):
                raise NotUnderstoodError  # "Who put the rent up?"
            case e.Gesture(who, verb, _, detail) if told := self._deed_to(who, verb, detail):
                return told
            case e.Do(verb=verb) | e.Gesture(verb=verb) if verb in _BYGONE and not any(
                vars(part).get("verb") == verb for part in context.parts
            ):
                raise NotUnderstoodError
            case e.Do() if self._may_be_told_otherwise(said):
                raise NotUnderstoodError
            case p.Feels((thing,), p.Value("?")) if self._cast.get(thing) in ("thing", "topic"):
                return p.Is(thing, p.Value(ASKED))  # A calm wind feels nothing.
            case p.Is(""):
                named = self._named("thing", "topic", "container", "surface")[:1]
                return said.but(thing=self._guess(named or self._valued(said.value.kind)))
            case p.Labelled(""):
                return said.but(thing=self._guess([label.thing for label in context.labels()]))
            case p.At("?", relation, ""):
                return p.At(ASKED, relation, self._container())
            case p.At(thing, "on", "?") if self._cast.get(thing) == "topic":
                return p.Is(thing, p.Value(ASKED, "day"))
            case p.At(thing, _, "?") if thing in self._valued("platform"):
                return p.Is(thing, p.Value(ASKED, "platform"))
            case p.At("", _, holder):
                return p.Not(p.Is(holder, conditions.STATES["empty"]))
            case p.At(thing, relation, goal):
                held = relation == "with" or self._cast.get(goal) == "person"
                return p.At(thing, "with" if held else "in" if goal == ASKED else relation, goal)
            case e.Move(who, thing, _, goal) if self._cast.get(goal) == "person":
                return e.Give(who, thing, (goal,))
            case e.Do(verb=verb) | e.Gesture(verb=verb) if q.has_gap(
                said
            ) and not self._is_a_known_deed(verb):
                raise NotUnderstoodError  # "Who donated it?" is about a time before the story.
            case e.Move(goal="" | "?"):
                return said.but(relation="")
            case q.Query(p.At(goal="?") as where, "who"):
                return said.but(that=where.but(relation="with"))
        return said

    def _moves(self) -> list[e.Move]:
        """Each time that a thing is put somewhere else."""
        moves = [part for part in self._context.parts if isinstance(part, e.Move) and part.goal]
        first = {move.thing: move for move in reversed(moves)}
        later = (x for x in moves if type(x) is e.Move or x is not first[x.thing])
        return [e.Move(x.who, x.thing, x.relation, x.goal) for x in later]

    def _is_yet_to_take(self, who: tuple[str, ...], thing: str) -> bool:
        """ "She gets it out of the ___" carries the story on."""
        named = who and all(name in self._cast for name in (*who, thing))
        return bool(named and not self._parsed.past) and not self._context.holds(
            e.Did(e.Take(who, thing))
        )

    def _can_move(self, name: str) -> bool:
        doers = (getattr(part, "who", ()) for part in self._context.parts)
        return self._cast.get(name, "person") == "person" or any(name in who for who in doers)

    def _is_never_handled(self, thing: str) -> bool:
        """In prose, whose words for handling may mean something else."""
        context = self._context
        unmoved = thing in self._cast and thing not in context.movable
        return unmoved and bool(context.statements.about(thing))

    def _state_told(self, said: Term) -> p.Proposition | None:
        """ "Clive is sacked" and "Bo is hurt" ask after a state, if the story tells of it so."""
        context = self._context
        match said.deed if isinstance(said, e.Did) else said:
            case p.Is(subject, value):
                forms = [value.word]
            case (e.Do((), subject) | e.Gesture((subject,))) as deed if (
                isinstance(said, e.Did) and deed.verb not in context.verbs
            ):
                verb = conditions.deed_verb(deed.verb) or conjugated(deed.verb)
                forms = [deed.past, verb.participle]
                forms += ["postponed"] * (deed.verb == "change")
            case _:
                return None
        if subject in (ASKED, EACH) or self._cast.get(subject) == "person":
            for told in context.values:
                if told.kind == "feeling" and told.word in forms:
                    return p.Feels((subject,), told)
        forms += [conditions.STATES[form].word for form in forms if form in conditions.STATES]
        given = filter(None, (context.meanings.given(subject, form) for form in forms))
        return next((p.Is(subject, x) for x in given), None) if isinstance(said, e.Did) else None

    def _deed_told(self, who: tuple[str, ...], thing: str, verb: str) -> e.Do | None:
        """The change that a sentence tells in this verb, where the graph has it by another."""
        forms = set(conditions.deed_verb(verb) or conjugated(verb))
        for sentence in self._context.mentions.sentences:
            for event in sentence.events if forms & set(key(sentence.text)) else ():
                if (
                    isinstance(event, e.Do)
                    and event.thing == thing
                    and (event.value or event.verb == verb)
                ):
                    return event.but(who=who, manner="", when="")
        return None

    def _obtained(self, who: tuple[str, ...], thing: str) -> e.Do | None:
        """To get a job is not to pick it up."""
        deeds = (part for part in self._context.parts if isinstance(part, e.Do))
        won = (x for x in deeds if x.thing == thing and x.verb in ("obtain", "win"))
        deed = None if thing in self._context.movable else next(won, None)
        return deed and deed.but(who=who, manner="", when="")

    def _deed_to(self, who: tuple[str, ...], verb: str, detail: str) -> e.Do | None:
        """ "Pays for the roof", where the graph has that as a deed to the roof."""
        things = self._context.mentions.named(detail) if detail else ()
        deeds = (part for part in self._context.parts if isinstance(part, e.Do))
        deed = next((x for x in deeds if x.verb == verb and x.thing in things), None)
        return deed and deed.but(who=who, manner="", when="")

    def _is_a_known_deed(self, verb: str) -> bool:
        told = (vars(part).get("verb") for part in self._context.parts)
        return conditions.is_sure(verb) or verb == "change" or verb in told

    def _may_be_told_otherwise(self, deed: e.Do) -> bool:
        """A story may have someone meet or blame another, or damage a thing, without that verb."""
        done = [part for part in self._context.parts if isinstance(part, e.Do)]
        if any(one.verb == deed.verb for one in done):
            return False
        if deed.verb in _SWEEPING:
            return any(one.thing == deed.thing for one in done)
        return self._cast.get(deed.thing) in ("person", "place") and not self._is_a_known_deed(
            deed.verb
        )

    def _guess(self, candidates: Sequence[str]) -> str:
        if not candidates:
            raise NoSuchThingError("The question does not say what it is about.")
        if len(set(candidates)) > 1:
            self.warnings.append(f"The question is taken to be about {the(candidates[0])}.")
        return candidates[0]

    def _named(self, *kinds: str) -> list[str]:
        return [name for kind in kinds for name in self._around if self._cast[name] == kind]

    def _valued(self, kind: str) -> list[str]:
        matters = (m for m in self._context.matters if isinstance(m, p.Is))
        return [matter.thing for matter in matters if kind in ("", "when", matter.value.kind)]

    def _container(self) -> str:
        return self._guess(
            self._named("container")[:1] or self._context.mentions.prominent("container")
        )

    def _wanted(self) -> list[str]:
        """The things that someone is said to be after."""
        movable = [name for name in self._around if name in self._context.movable]
        return movable or self._named("thing")

    def sought(self) -> str:
        movable = self._context.movable
        things = [name for name in movable if self._cast.get(name) == "thing"]
        return self._guess(self._wanted()[:1] or things or movable)

    def _deed(self, said: Seeks) -> e.Event | None:
        """The deed that "where did she look?" asks about, if the story tells of one."""
        who, thing, goal, past = said.who, said.thing, said.goal, self._parsed.past
        if said.future or self._parsed.future or (self._motivated and not past):
            return None

        def does(kind: type[e.Event]) -> bool:
            anyone = {ASKED, EACH} & set(who)
            return any(
                isinstance(x, kind) and (anyone or who[0] in x.who) for x in self._context.parts
            )

        if said.takes:
            gifts = (x for x in self._context.parts if isinstance(x, e.Give) and x.thing == thing)
            if goal == ASKED and any(who[0] in gift.others for gift in gifts):
                return e.Give((ASKED,), thing, who)
            return e.Take(who, thing, goal) if past or does(e.Take) or goal != ASKED else None
        if goal == ASKED:
            looks = does(e.Look) and (past or not thing)
            return (
                e.Look(who, goal)
                if looks
                else e.Go(who, goal)
                if does(e.Go) and not thing and (past or said.goes)
                else None
            )
        kind = self._cast.get(goal)
        if kind == "place":
            return e.Go(who, goal) if not thing and (past or does(e.Go)) else None
        told = any(isinstance(x, e.Look) for x in self._context.parts) or (
            said.opens and kind == "thing"
        )
        return e.Look(who, goal) if kind != "person" and (not thing and (past or told)) else None

    def _seeks(self, said: Seeks) -> p.Proposition:
        """Someone looks for a thing where they believe that it is."""
        who, thing, goal = said.who, said.thing, said.goal
        if not who:
            raise NotUnderstoodError
        if deed := self._deed(said):
            return e.Did(deed)
        timed = self._parsed.order == "second" or (self._parsed.sides and not self._parsed.future)
        if not self._motivated and (said.vague or (not thing and said.goes and timed)):
            raise NotUnderstoodError  # Where she goes next, the story does not say.
        if said.avoids:
            thing = self._guess([want.thing for want in self._context.stances(who[0], "avoids")])
        elif not thing and not self._wanted() and self._context.stances(who[0], "wants", "avoids"):
            wanted = [want.thing for want in self._context.stances(who[0], "wants")]
            # Whoever is asked where Ann will look is told by the question that she is after it.
            asked_of = isinstance(self._parsed.query.that, p.Thinks) and self._parsed.searches
            if not (asked_of and len(set(wanted)) == 1 and wanted[0] in self._context.movable):
                return q.WillGo(who, goal)
            thing = wanted[0]
        relation = (
            "with" if self._cast.get(goal) == "person" else "in" if goal == ASKED else said.relation
        )
        return p.Thinks(who, p.At(thing or self.sought(), relation, goal))

    def _judged(self, said: q.Judged, thing: str) -> q.Judged:
        """To be wrong about the key is to be wrong about whatever of it has changed."""
        thing = thing or next(iter(self._wanted()), "")
        asked = [
            said.but(query=_asking(matter))
            for matter in self._context.matters
            if not thing or thing in matter.entities()
        ]
        found = (x for x in self._context.parts if isinstance(x, p.Contains | e.Find))
        holder = next((x.goal for x in found if x.thing == thing and x.goal), thing)
        if not asked and self._cast.get(holder) == "container":
            asked = [said.but(query=_asking(p.At(ASKED, "in", holder)))]
        parts = (part for part in self._context.parts if isinstance(part, e.Do) and part.value)
        if any(part.thing == thing for part in parts):
            asked.append(said.but(query=_asking(p.Is(thing, p.Value(ASKED)))))
        if not asked:
            raise NotUnderstoodError
        if asked[1:] and isinstance(said, q.Wrong):  # A false belief about anything will do.
            anyone = said.who in ((ASKED,), (EACH,))
            wrong = [
                one
                for one in asked
                if self._context.holds(
                    q.Quantified("some", one.but(who=(EACH,))) if anyone else one
                )
            ]
            asked = wrong or asked[:1]
        if not thing:
            self._guess([name for one in asked for name in one.query.entities() if name != ASKED])
        return asked[0]


def _asking(matter: p.Proposition) -> q.Query:
    if isinstance(matter, p.At):
        return q.Query(matter, "where" if matter.goal == ASKED else "what")
    return q.Query(matter, "value")
