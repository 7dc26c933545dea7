"""Rewords ToMi's sentences, as the paper's third experiment does. No reader is trained on these."""

import re
from random import Random

#: A sentence form, as a pattern, and other ways to say it. The first form that fits is used.
_BANK = {
    r"(?P<who>\w+) entered the (?P<room>.+)": """
        {who} made an appearance in the {room}.
        {who} strolled into the {room}.
        {who} turned up in the {room}.
        Into the {room} came {who}.
        {who} set foot in the {room}.
        {who} headed into the {room} for a while.
        The door of the {room} opened and {who} walked in.
        {who} popped into the {room}.
        A moment later, {who} arrived in the {room}.
        {who} found a way into the {room}.
        {who} showed up in the {room}.
        {who} crossed the threshold of the {room}.
    """,
    r"(?P<who>\w+) exited the (?P<room>.+)": """
        {who} departed from the {room}.
        {who} withdrew from the {room}.
        {who} ducked out of the {room}.
        Out of the {room} went {who}.
        {who} left the {room} behind.
        {who} vacated the {room}.
        {who} had had enough of the {room} and walked out.
        {who} made an exit from the {room}.
        Before long, {who} wandered out of the {room}.
        {who} cleared out of the {room}.
        {who} said goodbye and stepped out of the {room}.
        {who} disappeared from the {room}.
    """,
    r"(?P<who>\w+) moved the (?P<thing>.+) to the (?P<place>.+)": """
        {who} relocated the {thing} to the {place}.
        {who} stowed the {thing} in the {place}.
        {who} deposited the {thing} inside the {place}.
        The {thing} was transferred to the {place} by {who}.
        {who} picked up the {thing} and dropped it into the {place}.
        {who} found the {thing} a new home in the {place}.
        {who} switched the {thing} over to the {place}.
        Into the {place} {who} popped the {thing}.
        {who} took the {thing} out and tucked it away in the {place}.
        Thanks to {who}, the {thing} ended up in the {place}.
        {who} shifted the {thing} across to the {place}.
        {who} decided on the {place} for the {thing}, and put it there.
    """,
    r"The (?P<thing>.+) is in the (?P<place>.+)": """
        The {thing} can be found in the {place}.
        The {thing} rests inside the {place}.
        Inside the {place} is the {thing}.
        The {thing} is kept within the {place}.
        The {place} has the {thing} in it.
        The {thing} is situated in the {place}.
        In the {place} sits the {thing}.
        The {place} is where the {thing} is.
        The {thing} happens to be in the {place}.
        For now, the {thing} is sitting in the {place}.
    """,
    r"(?P<who>\w+) (?:likes|loves) the (?P<thing>.+)": """
        {who} is fond of the {thing}.
        {who} has a soft spot for the {thing}.
        The {thing} is a favourite of {who}'s.
        {who} adores the {thing}.
        The {thing} appeals to {who}.
    """,
    r"(?P<who>\w+) (?:dislikes|hates) the (?P<thing>.+)": """
        {who} cannot stand the {thing}.
        {who} is not keen on the {thing}.
        The {thing} does not appeal to {who}.
        {who} detests the {thing}.
        {who} has no taste for the {thing}.
    """,
    r"(?P<who>\w+) secretly saw this": """
        {who} watched this through a crack in the door, unnoticed.
        Unknown to anyone, {who} saw it happen.
        {who} was spying from outside and saw that.
        Nobody realised that {who} had glimpsed this through the window.
        {who} caught sight of this without being seen.
    """,
    r"(?P<who>\w+) privately told (?P<to>\w+) that the (?P<thing>.+) is in the (?P<place>.+)": """
        {who} sent {to} a private message saying that the {thing} is in the {place}.
        {who} rang {to} in private to report that the {thing} was in the {place}.
        "The {thing} is in the {place}," {who} texted {to}.
        {who} let {to}, and nobody else, know that the {thing} was in the {place}.
        In a private call, {to} heard from {who} that the {thing} was in the {place}.
    """,
}
WORDINGS = {
    re.compile(form): [line.strip() for line in wordings.strip().splitlines()]
    for form, wordings in _BANK.items()
}


def reword(sentence: str, random: Random) -> str:
    """The sentence in other words, or as it is if the bank lacks its form."""
    for form, wordings in WORDINGS.items():
        if match := form.fullmatch(sentence.removesuffix(".")):
            return random.choice(wordings).format_map(match.groupdict())
    return sentence
