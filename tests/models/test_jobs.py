"""A visitor's answers: started once, kept, and recorded in the trace."""

import time

import pytest

from symtom import SymToMError, storage
from symtom.answering.jobs import Comparisons
from symtom.answering.prediction import Case

KEY = "sk-test-0123456789"


def finished(comparisons, model, case):
    comparisons.start("source", model, case)
    deadline = time.monotonic() + 30
    while (status := comparisons.status("source", case))["state"] == "running":
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return status


def test_a_prompt_is_sent_once_and_recorded_once_without_the_key(server, case):
    comparisons, asked = Comparisons(), Case(*case)
    assert comparisons.status("source", asked) == {"state": "idle", "filtered": None, "whole": None}
    for _ in range(2):
        status = finished(comparisons, server.model(key=KEY), asked)
    assert (status["state"], status["filtered"]["answer"]) == ("done", "jar")
    assert len(server.requests) == 2
    assert sorted(call["purpose"] for call in asked.trace.calls) == ["filtered", "whole"]
    assert KEY not in storage.dumps(asked.trace)
    assert comparisons.status("another model", asked)["state"] == "idle"


def test_a_failed_call_can_be_tried_again(server, case):
    comparisons = Comparisons()
    server.respond = lambda body: (404, {})
    assert "no model" in finished(comparisons, server.model(), Case(*case))["whole"]["error"]
    server.respond = lambda body: "bag"
    assert finished(comparisons, server.model(), Case(*case))["whole"]["answer"] == "bag"


def test_an_unforeseen_failure_quotes_nothing(case, scripted_model, caplog):
    def fail(prompt):
        raise KeyError(KEY)

    error = finished(Comparisons(), scripted_model(fail), Case(*case))["filtered"]["error"]
    assert "KeyError" in error and KEY not in error + caplog.text


def test_a_visitor_cannot_pile_up_calls(server, case):
    comparisons, (trace, _) = Comparisons(), case
    server.open.clear()
    with pytest.raises(SymToMError, match="busy"):
        for thing in ("key", "jar", "bag", "Bo"):
            comparisons.start(
                "source", server.model(), Case(trace, trace.ask(f"Where is {thing}?"))
            )
