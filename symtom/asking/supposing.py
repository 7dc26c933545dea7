"""What-ifs: the story as it would be if something had, or had not, happened."""

from collections.abc import Callable
from dataclasses import replace

from symtom.assuming.story import Story
from symtom.evaluating.deeds import Deeds
from symtom.language import events as e
from symtom.language import propositions as p
from symtom.language import queries as q
from symtom.language.terms import ASKED
from symtom.phrasing.sentences import is_complete, plain
from symtom.reading.turn_cues import Cue, cues_in, with_cues

#: What takes the place of each event that is edited, by its sentence's number.
Edits = dict[tuple[int, e.Event], tuple[e.Event, ...]]


def supposed(story: Story, that: p.Proposition) -> Story | None:
    """The story that a query's what-ifs leave; None if one of them cannot be made."""
    edited: Story | None = story
    for part in that.terms():
        if edited and isinstance(part, q.Supposing):
            edited = _edited(edited, part.anchor, part.instead)
    return edited


def _edited(story: Story, anchor: p.Proposition, instead: bool) -> Story | None:
    edits = _edits(story, anchor, instead)
    added = [event for events in (edits or {}).values() for event in events]
    if not edits or not all(map(is_complete, added)):
        return None
    if not {name for event in added for name in event.entities()} <= {*story.script.cast, ASKED}:
        return None
    sentences = list(story.sentences)
    for number in {number for number, _ in edits}:
        old = sentences[number - 1]
        events = tuple(
            x for event in old.events or [e.Aside()] for x in edits.get((number, event), [event])
        )
        text = " ".join(map(plain, events or [e.Aside()]))
        sentences[number - 1] = replace(
            old, text=text, events=events, stands_alone=False, clauses=()
        )
    return Story(replace(story.script, sentences=sentences), story.rules, story.off)


def _edits(story: Story, anchor: p.Proposition, instead: bool) -> Edits | None:
    deeds, beats = Deeds(story), story.stage.beats

    def each(pattern: e.Event, edit: Callable[[e.Event], tuple[e.Event, ...]]) -> Edits:
        found = (beats[deed.time] for deed in deeds.matches(pattern, ()) if not deed.hearsay)
        return {(beat.sentence, beat.event): edit(beat.event) for beat in found}

    def without(who: tuple[str, ...]) -> Callable[[e.Event], tuple[e.Event, ...]]:
        def edit(event: e.Event) -> tuple[e.Event, ...]:
            rest = tuple(person for person in event.who if person not in who)
            return (event.but(who=rest),) if who and rest else ()

        return edit

    last = len(story.sentences)
    ending = (last, (story.sentences[-1].events or (e.Aside(),))[-1])
    match anchor:
        case p.Not(e.Did(e.Leave(who) as leaving)):
            # Whoever stays does not come back either, nor miss what happens meanwhile.
            missed = (b for b in beats if isinstance(b.event, e.Miss) and {*who} & {*b.event.who})
            kept: Edits = {(b.sentence, b.event): without(who)(b.event) for b in missed}
            left = each(leaving, without(who)) | _staying(story, who)
            returns = each(e.Return(who), without(who))
            back = {at: events for at, events in returns.items() if not isinstance(at[1], e.Turn)}
            return left and back | left | kept
        case p.Not(e.Did(e.Enter(who) as coming)) if who and (came := deeds.matches(coming, ())):
            # Whoever does not come does none of what they came to do.
            later = (b for b in beats[came[-1].time :] if set(who) & set(b.event.who))
            return {(beat.sentence, beat.event): without(who)(beat.event) for beat in later}
        case p.Not(q.Lied(who)) | q.Honest(who):  # They tell the truth in its place.
            return each(e.Tell(who), _truthful)
        case p.Not(e.Did(deed)):
            return each(deed, without(deed.who))
        case q.Saw(who, e.Did(deed)):
            return each(deed, lambda event: (event, e.Notice(who)))
        case p.Not(q.Saw(who, e.Did(deed))):
            return each(deed, lambda event: (event, e.Miss(who)))
        case e.Did(deed):
            deed = deed.but(relation=deed.relation or "in") if isinstance(deed, e.Move) else deed
            if instead and isinstance(deed, e.Move | e.Give | e.Do):
                sort = (
                    e.Put(deed.who, deed.thing)
                    if isinstance(deed, e.Move)
                    else deed.but(**{"value": None} if isinstance(deed, e.Do) else {"others": ()})
                )
                if rivals := each(sort, lambda _: (deed,)):
                    return dict([rivals.popitem()])
            return {ending: (ending[1], deed)}
        case p.Is() | p.Cannot() if instead:
            first = (1, (story.sentences[0].events or (e.Aside(),))[0])
            return {first: (first[1], e.Narrate(that=anchor))}
        case p.Not(p.Cannot() | p.Trusts() | p.Reaches() as told) | (
            p.Trusts() | p.Reaches() as told
        ):
            opposite = told if isinstance(anchor, p.Not) else p.Not(told)
            said = (
                b for b in beats if isinstance(b.event, e.Narrate) and _same(b.event.that, opposite)
            )
            removed: Edits = {(beat.sentence, beat.event): () for beat in said}
            return removed or {ending: (ending[1], e.Narrate(that=anchor))}
        case p.At() | p.Is() | p.Thinks() | p.Wants() if not any(
            type(x).__module__ == q.__name__ for x in anchor.terms()
        ):
            return {ending: (ending[1], e.Narrate(that=anchor))}
    return None


def _staying(story: Story, who: tuple[str, ...]) -> Edits:
    """The turns whose words take these people out, as if they did not."""
    going = {Cue(mark, person) for mark in ("out", "gone") for person in who}
    return {
        (beat.sentence, beat.event): with_cues([beat.event], cues - going)
        for beat in story.stage.beats
        if (cues := cues_in([beat.event])) & going
    }


def _truthful(event: e.Event) -> tuple[e.Event, ...]:
    if isinstance(event, e.Tell) and isinstance(event.that, p.At):
        return (event.but(that=p.At(event.that.thing, "in", ASKED), lie=False),)
    return ()


def _same(one: p.Proposition, other: p.Proposition) -> bool:
    """ "The message is lost" need not say to whom."""
    *_, inner = one.terms()
    return one == other or (
        isinstance(inner, p.Reaches)
        and list(map(type, one.terms())) == list(map(type, other.terms()))
    )
