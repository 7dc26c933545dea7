"""The OpenAI path: a real server for what works, and a scripted one for what goes wrong."""

import json
from dataclasses import replace

import pytest

from symtom import SymToMError
from symtom.answering.answerers import predict
from symtom.cli import main
from symtom.models import load_model
from symtom.models.endpoint import Endpoint
from symtom.models.loading import connect

KEY = "sk-test-0123456789"


def refusal(status, message, **more):
    return status, {"error": {"message": message, **more}}


def test_a_real_server_answers_as_the_same_model_does_locally(real_server, chat, case):
    [served] = predict("openai", [case], connect(real_server))
    [local] = predict("local", [case], chat)
    assert served.error == ""
    assert served.answer == local.answer == "jar"
    assert served.calls[0].prompt == case[1].prompt
    assert served.calls[0].prompt_tokens == local.calls[0].prompt_tokens


def test_a_real_server_refuses_an_unknown_model(real_server):
    [reply] = connect(replace(real_server, model="absent")).complete(["Hello"], 2)
    assert "absent" in reply.error and not reply.text


def test_what_is_shown_is_what_was_sent(server):
    server.respond = lambda body: body["messages"][0]["content"].upper()
    prompts = [f"prompt {number}\né" for number in range(9)]
    replies = server.model(key=KEY).complete(prompts, 5)
    assert [(r.prompt, r.text) for r in replies] == [(p, p.upper()) for p in prompts]
    assert (replies[0].prompt_tokens, replies[0].reply_tokens) == (17, 2)
    first = server.requests[0]
    assert first.body["messages"] == [{"role": "user", "content": prompts[0]}]
    assert first.headers["Authorization"] == f"Bearer {KEY}"


@pytest.mark.parametrize(
    ("response", "message"),
    [
        (refusal(401, f"Incorrect API key provided: {KEY}"), "refused the API key"),
        (refusal(403, "no"), "does not let this key"),
        (refusal(404, "no such model"), "has no model “tiny”"),
        (refusal(429, "slow down"), "limiting requests"),
        (refusal(400, "maximum context length is 8; lower max_tokens"), "too long"),
        (refusal(400, f"bad\nheader {KEY}"), "bad header [key]"),
        (refusal(500, "out of memory"), "(500): out of memory"),
        ((502, b"<html>" + b"gateway " * 999, {"Content-Type": "text/html"}), "(502)"),
        ((200, b"<html>Welcome</html>", {"Content-Type": "text/html"}), "Check the URL"),
        ((200, b'{"choices": ['), "Check the URL"),
        ((200, [1]), "Check the URL"),
        ((200, {"choices": []}), "empty"),
        ((200, {"choices": [{"message": None}], "usage": "none"}), "empty"),
        ((200, {"choices": [{"message": {}, "finish_reason": "length"}]}), "spent its tokens"),
        ((200, {"choices": [{"message": {"refusal": "I won't."}}]}), "refused: I won't."),
        (" \n", "empty"),
    ],
)
def test_each_fault_is_one_clear_line_without_the_key(server, case, response, message):
    server.respond = lambda body: response
    [prediction] = predict("openai", [case], server.model(key=KEY))
    assert prediction.answer is None
    assert message in prediction.error
    assert "\n" not in prediction.error and len(prediction.error) < 320
    assert KEY not in json.dumps(prediction.to_dict())


def test_a_dead_server_and_a_time_out(server, dead_url):
    assert "Cannot reach 127.0.0.1" in connect(Endpoint(dead_url, "m")).complete(["a"], 1)[0].error
    server.open.clear()
    assert "did not answer in 0.1 s" in server.model(timeout=0.1).complete(["a"], 1)[0].error


def test_a_passing_rate_limit_is_retried(server):
    server.respond = lambda body: "jar" if server.requests[1:] else refusal(429, "slow down")
    assert server.model().complete(["a"], 1)[0].text == "jar"


def test_a_wrong_key_is_tried_once_for_a_whole_batch(server):
    server.respond = lambda body: refusal(401, "no")
    assert all(reply.error for reply in server.model().complete(list("abcdefgh"), 1))
    assert len(server.requests) == 1


def test_refused_parameters_are_dropped_and_remembered(server):
    def respond(body):
        if "max_tokens" in body:
            return refusal(400, "Use 'max_completion_tokens' instead.", param="max_tokens")
        return refusal(400, "'temperature' is fixed.") if "temperature" in body else "jar"

    server.respond = respond
    assert [reply.text for reply in server.model().complete(["a", "b"], 9)] == ["jar", "jar"]
    assert len(server.requests) == 4
    assert server.requests[-1].body["max_completion_tokens"] > 1000


def test_a_server_that_blames_every_parameter_is_given_up_on(server):
    server.respond = lambda body: refusal(400, "temperature, max_tokens, max_completion_tokens")
    assert "refused the request" in server.model().complete(["a"], 1)[0].error


def test_nothing_of_the_environment_goes_to_another_url(server, monkeypatch):
    for name in ("API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"):
        monkeypatch.setenv(f"OPENAI_{name}", KEY)
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", f"Authorization: Bearer {KEY}\nX-Api-Key: {KEY}")
    assert server.model().complete(["a"], 1)[0].text == "jar"
    assert KEY not in str(server.requests[0].headers)


def test_a_redirect_is_not_followed(server, other_server):
    server.respond = lambda body: (307, {}, {"Location": f"{other_server.url}/chat/completions"})
    assert "307" in server.model(key=KEY).complete(["a"], 1)[0].error
    assert not other_server.requests


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({}, "Set OPENAI_API_KEY"),
        ({"OPENAI_API_KEY": KEY}, "Name the endpoint's model"),
        ({"OPENAI_API_KEY": f"{KEY}\né", "OPENAI_MODEL": "m"}, "no key has"),
        ({"OPENAI_BASE_URL": KEY}, "must look like"),
        ({"OPENAI_BASE_URL": "http://localhost:port"}, "must look like"),
        ({"OPENAI_BASE_URL": f"http://me:{KEY}@localhost"}, "no password"),
        ({"OPENAI_API_KEY": KEY, "OPENAI_MODEL": "m", "SYMTOM_TIMEOUT": "soon"}, "seconds"),
    ],
)
def test_bad_settings_are_named_and_not_quoted(settings, message, monkeypatch):
    for name, value in settings.items():
        monkeypatch.setenv(name, value)
    with pytest.raises(SymToMError, match=message) as error:
        load_model("openai")
    assert KEY not in str(error.value)


@pytest.fixture
def ask(server, story, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("OPENAI_BASE_URL", server.url)
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    (path := tmp_path / "story.txt").write_text(story)

    def run(*options):
        status = main(["ask", str(path), "Where will Ann look for the key?", *options])
        return status, *capsys.readouterr()

    return run


def test_the_command_line_shows_all_three_answers(ask, server):
    server.respond = lambda body: "In the bag." if "Bo" in str(body) else "It is in the jar."
    _, printed, _ = ask("--answerer", "openai", "--model", "tiny", "--json")
    record = json.loads(printed)
    assert (record["answer"], record["graph"], record["whole"]["answer"]) == ("jar", "jar", "bag")
    assert record["filtered"]["calls"][0]["prompt"] == record["prompt"]
    _, printed, _ = ask("--answerer", "openai", "--model", "tiny")
    assert "On the whole story: bag" in printed and "Reply: In the bag." in printed
    assert "17 + 2 tokens" in printed


def test_the_command_line_reports_a_fault_in_one_line(ask, server):
    server.respond = lambda body: refusal(401, KEY)
    expected = f"symtom: 127.0.0.1:{server.server_port} refused the API key.\n"
    assert ask("--answerer", "openai", "--model", "tiny") == (2, "", expected)
    assert ask("--reader", "llm", "--model", "openai:tiny") == (2, "", expected)
    assert "--model needs" in ask("--model", "tiny")[2]
