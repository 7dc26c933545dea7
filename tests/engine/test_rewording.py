"""A rule is skipped only for text that it could not match."""

from hypothesis import given, settings
from hypothesis import strategies as st

from symtom.reading.questions import rewording
from symtom.reading.questions.keywords import keywords

TABLES = ("CHATTER", "SENTENCES", "SUPPOSITIONS", "QUESTIONS", "CLAUSES")
PATTERNS = [pattern for name in TABLES for pattern, _ in getattr(rewording, name).rules]
#: Text cannot be generated for a pattern that looks around, or refers back.
GENERATED = [p for p in PATTERNS if not any(sign in p for sign in ("(?=", "(?!", "(?<", r"\1"))]


@settings(max_examples=50, derandomize=True, deadline=None)
@given(st.data())
def test_text_that_a_rule_matches_has_its_keywords(data):
    pattern = data.draw(st.sampled_from(GENERATED))
    text = data.draw(st.from_regex(rewording.compiled(pattern), fullmatch=True))
    assert all(any(word in text for word in words) for words in keywords(pattern))


def test_most_rules_have_keywords():
    assert sum(all(keywords(pattern)[0]) for pattern in PATTERNS) > 0.9 * len(PATTERNS)
