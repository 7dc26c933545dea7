"""From events to a history: decide what the story leaves unsaid, and then play it once."""

from collections.abc import Collection

from symtom.assuming import cues
from symtom.assuming.actions import perform
from symtom.assuming.background import Foresight
from symtom.assuming.deciding import decide
from symtom.assuming.rules import Rules
from symtom.assuming.stage import Stage
from symtom.assuming.timeline import arrange
from symtom.language.assumptions import Assumption, Suggests
from symtom.language.sentences import Script
from symtom.minds.edges import SEEMS, Change, Fact


def play(script: Script, rules: Rules, off: Collection[Assumption]) -> Stage:
    """The stage at the story's end, with its history and all that was assumed."""
    assumed: dict[Assumption, None] = {}

    def assume(assumption: Assumption) -> bool:
        assumed.setdefault(assumption)
        return assumption not in off

    beats = arrange(script, assume)
    cues.tie(beats, script, assume)
    foresight = Foresight(script, beats)
    background = decide(script, beats, rules, foresight, off)
    stage = Stage(script, beats, rules, foresight, background, off)
    stage.assumed = assumed | background.assumed
    if not rules.open_containers:
        _package(stage)
    for time in range(len(beats)):
        perform(stage, time)
    return stage


def _package(stage: Stage) -> None:
    """A package looks as if it holds the goods that it is named for."""
    for name, traits in stage.traits.items():
        if traits.suggests and stage.assume(Suggests(thing=name, goods=traits.suggests)):
            guess = Change((name, SEEMS), Fact(traits.suggests, "in", name), force="loose")
            stage.world.set_state(guess, shows=True)
