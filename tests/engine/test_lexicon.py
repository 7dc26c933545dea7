"""The grammar inflects its own verbs by rule, and must agree with the library."""

import pytest
from lemminflect import getInflection

from symtom.lexicon import IRREGULAR, conjugated

TAGS = {"present": "VBZ", "past": "VBD", "participle": "VBN", "gerund": "VBG"}
#: Good forms that the library lacks. "Lie" is two verbs: "lied" to someone, and "lay" on a table.
ALSO = {"get": {"got"}, "light": {"lit"}, "lie": {"lied", "lay"}}


@pytest.mark.parametrize("verb", sorted(IRREGULAR))
def test_an_irregular_verb_is_inflected_as_the_library_does(verb):
    for form, tag in TAGS.items():
        also = ALSO.get(verb, ()) if form in ("past", "participle") else ()
        assert getattr(conjugated(verb), form) in {*getInflection(verb, tag), *also}
