"""Rule sets: a few switches on the one engine."""

from dataclasses import dataclass

from symtom.errors import SymToMError


@dataclass(frozen=True)
class Rules:
    """What a story's conventions are; `summary` says it in a line."""

    name: str
    summary: str
    #: Containers hide nothing from those in the room, and mislead nobody.
    open_containers: bool = False
    #: A container's name means the one in this room: rooms may each have a "red_box".
    local_containers: bool = False
    #: Trust goes by who left the room later, and claims reach the second order only.
    trust_by_exit: bool = False


RULES = {
    rules.name: rules
    for rules in (
        Rules(
            "everyday", "Containers hide their contents; people trust their own eyes over hearsay."
        ),
        Rules(
            "tomi",
            "Arriving reveals what is in the room's containers, as in the paper.",
            open_containers=True,
            local_containers=True,
        ),
        Rules(
            "hitom",
            "As tomi, and a listener believes a speaker who left the room later than they did.",
            open_containers=True,
            local_containers=True,
            trust_by_exit=True,
        ),
    )
}


def rule_set(name: str) -> Rules:
    if name not in RULES:
        raise SymToMError(f"There is no rule set {name!r}; choose from {', '.join(RULES)}.")
    return RULES[name]
