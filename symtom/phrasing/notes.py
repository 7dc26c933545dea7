"""What was assumed, and what cannot be as told, in words."""

from symtom.assuming.background import UNNAMED
from symtom.assuming.stage import Oddity
from symtom.language import assumptions as a
from symtom.language.events import Miss
from symtom.language.sentences import Sentence
from symtom.phrasing import be, capitalised, listing, the

_ASSUMPTIONS: dict[type[a.Assumption], str] = {
    a.Opening: "the story opens {there}",
    a.AllAlong: "{who} is {there} from the start",
    a.Home: "{thing} {is} {there}",
    a.SlippedOut: "{who} has gone out before this",
    a.Newcomer: "{who} arrives only now",
    a.Goes: "{who} leaves after saying this",
    a.Gone: "{who} has gone before this is said",
    a.Back: "{who} comes back only now",
    a.Refers: "what {who} {perceives} is {targets}",
    a.Retells: "this tells again of sentence {target}",
    a.Suggests: "{thing} looks as if it holds {goods}",
    a.AsLeft: "{who} can tell how {others} left {thing}",
    a.Expects: "{who} expects {thing} to be {there}",
}
_ODDITIES = {
    "not there": "{about} is not {there}, and is taken to come first",
    "other place": "{about} was {there}, and is taken to leave it",
    "never left": "{about} had not left, and is taken to have been out during sentence {number}",
    "moved since": "{about} has moved since, so this is taken to be in the past",
    "cannot say": "{about} does not know that of {other}, so nothing is passed on",
}


def there(place: str | None) -> str:
    return f"in {the(place)}" if place and place != UNNAMED else "there"


def assumed(assumption: a.Assumption, sentence: Sentence) -> str:
    """An *Assumed* line, as it reads under its sentence."""
    given = vars(assumption)
    thing, targets = given.get("thing", "it"), given.get("targets", ())
    numbers = [f"{targets[0]} to {targets[-1]}"] if len(targets) > 4 else list(map(str, targets))
    misses = assumption.who and any(isinstance(event, Miss) for event in sentence.events)
    said = given | {
        "who": listing(map(the, assumption.who)) if assumption.who else "nobody",
        "others": listing(map(the, given.get("others") or ("nobody",))),
        "thing": the(thing),
        "is": be(thing),
        "there": there(given.get("goal")),
        "perceives": "misses" if misses else "sees",
        "targets": f"sentence{'s' * (len(targets) > 1)} {listing(numbers or [''])}",
    }
    return capitalised(_ASSUMPTIONS[type(assumption)].format_map(said)) + "."


def odd(oddity: Oddity) -> str:
    other = str(oddity.other) or UNNAMED
    said = {"about": the(oddity.about), "there": there(other), "other": the(other), "number": other}
    return capitalised(_ODDITIES[oddity.kind].format_map(said))
