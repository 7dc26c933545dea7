"""Whose key goes where, and what visitors may do."""

import pytest
from streamlit.testing.v1 import AppTest

from symtom import SymToMError
from symtom.models.endpoint import OPENAI_URL
from symtom.models.hosting import Allowed, Host, is_own_visit

OWN, TYPED = "http://localhost:1/v1", "http://localhost:2/v1"
SETTINGS = {"OPENAI_BASE_URL": OWN, "OPENAI_API_KEY": "hosts-key", "OPENAI_MODEL": "small"}


def sent(host, url="", key="", model=""):
    endpoint = host.endpoint(url, key, model)
    return endpoint.url, endpoint.key


@pytest.mark.parametrize(
    ("address", "allow", "expected"),
    [
        *((address, "", (True, True, True)) for address in ("127.0.0.1", "localhost", "::1")),
        *((address, "", (False, False, False)) for address in (None, "", "0.0.0.0", "::", "pc")),
        ("0.0.0.0", "key, models", (False, True, True)),
        ("127.0.0.1", "none", (False, False, False)),
    ],
)
def test_what_is_allowed(address, allow, expected):
    own_visit = is_own_visit(address, ["localhost"], "http://localhost:8501")
    assert Host({"SYMTOM_ALLOW": allow}, {}, own_visit=own_visit).allowed == Allowed(*expected)


@pytest.mark.parametrize(
    ("names", "origin", "expected"),
    [
        (["LocalHost.", "127.0.0.2", "::1"], "http://[::1]:8501", True),
        *((names, "http://localhost", False) for names in ([], ["*"], ["localhost", "class.test"])),
        *(
            (["localhost"], origin, False)
            for origin in (None, "null", "http://[", "http://localhost.test", "http://192.0.2.1")
        ),
    ],
)
def test_who_is_taken_for_the_host(names, origin, expected):
    assert is_own_visit("127.0.0.1", names, origin) is expected


def test_a_misspelt_permission_is_an_error():
    with pytest.raises(SymToMError, match="SYMTOM_ALLOW"):
        Host({"SYMTOM_ALLOW": "keys"}, {})


def test_the_hosts_key_goes_only_to_the_url_beside_it():
    host = Host(SETTINGS, {}, own_visit=True)
    assert sent(host) == (OWN, "hosts-key")
    assert sent(host, TYPED) == (TYPED, "")
    assert sent(host, TYPED, "mine") == (TYPED, "mine")
    assert "hosts-key" not in repr(host.endpoint("", "", ""))
    assert sent(Host(SETTINGS, {"OPENAI_BASE_URL": TYPED}, own_visit=True)) == (TYPED, "")
    assert sent(Host(SETTINGS, {"OPENAI_API_KEY": "secret"}, own_visit=True)) == (
        OPENAI_URL,
        "secret",
    )


def test_beyond_loopback_visitors_bring_their_own_key():
    host = Host(SETTINGS, {})
    assert sent(host, key="mine") == (OPENAI_URL, "mine")
    assert not host.offers_local
    with pytest.raises(SymToMError, match="Enter an API key"):
        sent(host)
    with pytest.raises(SymToMError, match="set a URL"):
        sent(host, TYPED, "mine")


def test_a_shared_key_is_for_the_hosts_model():
    host = Host(SETTINGS | {"SYMTOM_ALLOW": "key"}, {})
    assert sent(host) == (OWN, "hosts-key")
    with pytest.raises(SymToMError, match="choose the model"):
        sent(host, model="dearest")


def settings_page():
    import streamlit as st

    from symtom.ui import llm

    llm.settings()
    st.session_state["chosen"] = (model := llm.model()) and model.name


def page(back_end, **secrets):
    app = AppTest.from_function(settings_page, default_timeout=60)
    app.secrets.update(secrets)
    return app.run().radio[0].set_value(back_end).run()


def test_a_closed_host_offers_no_url_no_local_model_and_not_its_key():
    app = page("openai", SYMTOM_ALLOW="none", **SETTINGS)
    assert app.radio[0].options == ["None", "OpenAI-compatible"]
    assert [field.label for field in app.text_input] == ["API key", "Model"]
    assert app.session_state["chosen"] is None
    assert page("openai", SYMTOM_ALLOW="key", **SETTINGS).session_state["chosen"] == "small"


def test_a_host_may_offer_one_local_model(flan):
    app = page("local", SYMTOM_ALLOW="none", SYMTOM_LOCAL_MODEL=flan.name)
    assert not app.text_input and app.session_state["chosen"] == flan.name


def test_the_page_says_how_to_install_the_extra(monkeypatch):
    monkeypatch.setattr("symtom.models.loading.find_spec", lambda package: None)
    app = page("local", SYMTOM_ALLOW="models")
    assert "make run-local" in app.text[0].value and app.session_state["chosen"] is None
