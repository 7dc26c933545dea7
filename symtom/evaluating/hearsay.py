"""What a mind has of statements that the graph holds only as words: whether it heard them, and
whether it heard what came in their place."""

from collections.abc import Sequence

from symtom.assuming.story import Story
from symtom.evaluating.findings import Finding, View
from symtom.language import events as e
from symtom.language import queries as q
from symtom.minds.beliefs import Belief


def _times(story: Story, sentences: Sequence[int], view: View) -> list[int]:
    return [time for number in sentences for time in story.times(number) if time <= view.time]


def _heard(story: Story, sentences: Sequence[int], view: View) -> list[int]:
    """The times of those of the sentences' events that the mind lived through; of their speech
    alone, if they have any."""
    times = _times(story, sentences, view)
    spoken = [time for time in times if isinstance(story.stage.beats[time].event, e.Tell)]
    return list(filter(story.minds[view.chain].lived, spoken or times))


def _left_by(story: Story, times: Sequence[int], view: View, kind: type[e.Event]) -> list[Belief]:
    """The beliefs that the mind still has from events of a kind."""
    mind = story.minds[view.chain]
    percepts = (
        x for time in times for x in story.minds[()].lived(time) if isinstance(x.event, kind)
    )
    changes = (c for percept in percepts for c in percept.changes if c.main and not c.deed)
    return [b for c in changes if (b := mind.then(c.slot, view.time)) and b.fact == c.fact]


def _resting_on(story: Story, heard: Sequence[int], view: View) -> Finding:
    edges = _left_by(story, heard, view, e.Turn)
    return Finding("yes", (), edges, len(edges), chain=view.chain, deeds=tuple(heard[:1]))


def told(story: Story, said: q.Told, view: View) -> Finding:
    """A mind has it if it lived through it, or holds what it left behind."""
    if corrected := _heard(story, said.against, view):
        return _resting_on(story, corrected, view).saying(False)
    times = _times(story, said.sentences, view)
    lasting = _left_by(story, times, View((), max(times, default=-1)), e.Do)
    edges = _left_by(story, times, view, e.Do)
    if not lasting and (heard := _heard(story, said.sentences, view)):
        return _resting_on(story, heard, view)
    return Finding("yes" if edges else "blank", (), edges, chain=view.chain, deeds=tuple(times[:1]))


def which(story: Story, said: q.Which, view: View) -> Finding:
    """A mind holds the latest version that it has heard."""
    for answer, sentences in reversed(said.versions):
        if heard := _heard(story, sentences, view):
            return _resting_on(story, heard, view)._replace(status="found", names=(answer,))
    given = _times(story, [n for _, sentences in said.versions for n in sentences], view)
    missed = Finding("blank", chain=view.chain, deeds=tuple(given[-1:]))
    return missed._replace(status="found", names=(said.otherwise,)) if said.otherwise else missed
