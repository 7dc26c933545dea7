"""Seeded stories of any length and cast, with every common kind of event."""

import random

NAMES = [
    "Ada", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hal", "Ida", "Jo",
    "Kit", "Lev", "Mia", "Ned", "Oda", "Pim", "Rue", "Sol", "Tam", "Uli",
]  # fmt: skip
ROOMS = ["kitchen", "garden", "attic"]
COLOURS = ["red", "blue", "green"]
THINGS = ["key", "coin", "ring"]
PROSE = (
    "After a quick glance round, {who} slipped the {thing} into the {goal} and felt rather clever."
)


def story(sentences: int, people: int, prose: bool = False, seed: int = 0) -> str:
    """Its question is `QUESTION`. With `prose`, the moves are not plain sentences."""
    rng = random.Random(seed)
    cast = NAMES[:people]
    where = dict.fromkeys(cast, ROOMS[0])
    lines = [f"{', '.join(cast[:-1])} and {cast[-1]} are in the {ROOMS[0]}."]
    lines.append(f"The {THINGS[0]} is in the red {ROOMS[0]} box.")
    while len(lines) < sentences:
        who, other = rng.sample(cast, 2)
        room = where[who]
        thing, goal = THINGS[ROOMS.index(room)], f"{rng.choice(COLOURS)} {room} box"
        kind = rng.choices(["go", "move", "tell", "look", "peek"], [4, 4, 1, 1, 1])[0]
        if kind == "go":
            where[who] = rng.choice([r for r in ROOMS if r != room])
            lines.append(f"{who} goes to the {where[who]}.")
        elif kind == "tell":
            lines.append(f"{who} privately tells {other} that the {thing} is in the {goal}.")
        elif kind == "look":
            lines.append(f"{who} looks inside the {goal}.")
        else:
            wording = PROSE if prose else "{who} moves the {thing} to the {goal}."
            lines.append(wording.format(who=who, thing=thing, goal=goal))
            lines += [f"{other} secretly sees this."] * (kind == "peek")
    return " ".join(lines[:sentences])


QUESTION = f"Where does {NAMES[0]} think {NAMES[1]} will look for the {THINGS[0]}?"
