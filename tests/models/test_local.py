"""Real models through transformers."""

import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import huggingface_hub.constants
import pytest

import symtom
from symtom import SymToMError
from symtom.answering.answerers import predict
from symtom.models import hub, load_model, load_nli, loading


def test_the_filtered_prompt_rescues_a_model_that_fails_on_the_whole_story(flan):
    trace = symtom.read(
        "Ann and Bo are in the hall. The key is in the jar. Ann moves the key to the tin. "
        "Bo moves the key to the drawer. Ann leaves. Bo moves the key to the basket."
    )
    answer = trace.ask("Where will Ann look for the key?")
    [filtered] = predict("local", [(trace, answer)], flan)
    [whole] = predict("local", [(trace, answer)], flan, whole=True)
    assert filtered.answer == "drawer" != whole.answer
    [call] = filtered.calls
    assert (call.prompt, call.text, call.error) == (answer.prompt, "drawer", "")
    assert 0 < call.reply_tokens < call.prompt_tokens < whole.calls[0].prompt_tokens
    assert call.seconds > 0
    assert "basket" in whole.calls[0].prompt and "basket" not in call.prompt


@pytest.mark.parametrize("kind", ["flan", "chat"])
def test_batches_and_threads_give_the_replies_of_single_calls(kind, request):
    model = request.getfixturevalue(kind)
    prompts = ["What colour is grass?", "The old key is in the red jar. Where is the old key?"]
    with ThreadPoolExecutor(2) as pool:
        alone = [reply.text for [reply] in pool.map(lambda p: model.complete([p], 6), prompts)]
    assert [reply.text for reply in model.complete(prompts, 6)] == alone
    assert len(set(alone)) == 2


def test_a_chat_model_shows_its_template_and_says_when_it_was_cut(chat):
    [reply] = chat.complete(["Tell a long story."], 3)
    assert "<|im_start|>user\nTell a long story.<|im_end|>" in reply.prompt
    assert (reply.cut, reply.reply_tokens) == (True, 3)


def test_a_prompt_that_is_too_long_is_reported_and_the_rest_are_answered(flan, nli):
    long, short = flan.complete(["The key is in the jar. " * 100, "Is snow white?"], 4)
    assert "too long" in long.error and "512" in long.error and not long.text
    assert short.text and not short.error
    assert "too long" in nli.judge([("It is red. " * 200, "It is red.")])[0].call.error


def test_nli_tells_entailment_from_contradiction(nli):
    same, opposite = nli.judge(
        [("Bo locks the door.", f"The door is {s}.") for s in ("locked", "open")]
    )
    assert same.entailment > 0.5 > same.contradiction
    assert opposite.contradiction > 0.5 > opposite.entailment


def test_a_model_loads_from_a_folder_and_a_damaged_one_is_named(flan, tmp_path):
    folder = hub.on_disk(flan.name)
    prompt = ["Is snow white?"]
    assert (
        load_model("local", str(folder)).complete(prompt, 4)[0].text
        == flan.complete(prompt, 4)[0].text
    )
    shutil.copy(folder / "config.json", tmp_path)
    with pytest.raises(SymToMError, match="Cannot load"):
        load_model("local", str(tmp_path))


def test_the_wrong_sort_of_model_is_refused(flan, nli):
    with pytest.raises(SymToMError, match="language model"):
        load_model("local", nli.name)
    with pytest.raises(SymToMError, match="NLI model"):
        load_nli(flan.name)


@pytest.mark.parametrize("name", ["./no/such/folder", "~nobody-at-all/a/b", "a/b/" + "c" * 300])
def test_a_missing_folder_is_one_line(name):
    with pytest.raises(SymToMError, match="not a folder"):
        load_model("local", name)


def test_a_download_has_a_size_and_progress(tmp_path, monkeypatch):
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_CACHE", str(tmp_path))
    name, seen = "google/flan-t5-small", []
    size = hub.download_size(name)
    assert 300e6 < size < 320e6, "one format of the weights, and no more"
    assert hub.on_disk(name) is None
    folder = hub.fetch(name, lambda done, total: seen.append((done, total)))
    assert seen == sorted(seen) and len(seen) > 10 and seen[-1] == (size, size)
    assert (hub.on_disk(name), hub.download_size(name)) == (folder, 0)
    shutil.rmtree(folder.parent.parent)


def test_without_the_extra_the_message_says_how_to_install_it(monkeypatch, case):
    monkeypatch.setattr(loading, "find_spec", lambda package: None)
    with pytest.raises(SymToMError, match=r"pip install 'symtom\[local\]'"):
        predict("local", [case])


def test_a_plain_story_imports_no_model_library(story):
    script = (
        "import sys; from symtom.cli import main; main(['ask', '-', 'Where is the key?']);"
        "print({'torch', 'transformers', 'openai', 'huggingface_hub'} & set(sys.modules))"
    )
    done = subprocess.run(
        [sys.executable, "-c", script], input=story, capture_output=True, text=True
    )
    lines = done.stdout.splitlines()
    assert (lines[0], lines[-1]) == ("bag", "set()")
