"""`symtom trace` and the files that it writes."""

import io
import json
import re
from xml.etree import ElementTree

import networkx as nx
import pytest
from PIL import Image

import symtom
from symtom.cli import main
from symtom.language.events import Move
from symtom.language.sentences import Sentence
from symtom.paths import ASSETS
from symtom.trace import Trace
from symtom.ui.draft import Draft
from symtom.ui.editor import open_story
from symtom.ui.work import Work
from symtom.view import style
from symtom.view.export import FORMATS, Export

STORY = str(ASSETS / "stories" / "sally-anne.txt")
QUESTION = "Where will Sally look for the marble?"
MARKUP = "</script><b>&amp; $x$"


@pytest.fixture
def export(tmp_path):
    def write(suffix, *options):
        path = tmp_path / f"out{suffix}"
        assert main(["trace", STORY, "-o", str(path), *options]) == 0
        return path.read_bytes()

    return write


def texts(svg):
    return [node.text for node in ElementTree.fromstring(svg).findall(".//{*}text")]


def test_the_table_has_witnesses_changes_and_the_answer(capsys):
    assert main(["trace", STORY, "--question", QUESTION]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert lines[0].endswith("Sally thinks")
    assert "+ marble in basket" in lines[2]
    assert re.split(r"\s\s+", lines[4]) == ["4", "Anne moves the marble to the box.", "Anne"]
    assert "basket" in lines


def test_a_figure_shows_one_panel_or_the_whole_step(export):
    one = texts(export(".svg", "--chain", "Sally", "--step", "4"))
    assert {"Sally thinks", "≠ 1 false belief", "≠ 2"} <= set(one)
    assert "What is really true" not in one
    early = texts(export(".svg", "--step", "2"))
    assert {"What is really true", "Anne thinks Sally thinks"} <= set(early)
    assert "≠ 2" not in early
    assert "was 2" in texts(export(".svg", "--question", "Where was the marble at first?"))


def test_a_png_has_text_and_highlights_only_when_asked(export):
    def colours(*options):
        image = Image.open(io.BytesIO(export(".png", "--chain", "Sally", *options))).convert("RGB")
        return {"#{:02x}{:02x}{:02x}".format(*rgb) for _, rgb in image.getcolors(10**6)}

    assert {style.FEEDS.light, style.INK.light} <= colours("--question", QUESTION)
    assert style.FEEDS.light not in colours()


def test_graphml_is_the_chains_graph_at_the_step(export):
    graph = nx.parse_graphml(export(".graphml", "--chain", "Anne,Sally", "--step", "4"))
    edge = graph.edges["marble", "basket"]
    assert edge.pop("id")
    assert edge == {"relation": "in", "sentence": 2, "how": "seen", "label": "marble in basket"}
    assert graph.graph["chain"] == "Anne,Sally"


def test_a_saved_trace_keeps_its_question(export):
    assert symtom.load(export(".json", "--question", QUESTION)).questions == [QUESTION]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["-o", "figure.pdf"], "must end in"),
        (["--step", "9"], "no step 9"),
        (["--chain", "Saly"], "Sally"),
        (["--question", "Where will Zed look for the marble?"], "Zed"),
        (["-o", "no/such/folder/figure.svg"], "No such file"),
    ],
)
def test_bad_options_get_a_message(options, message, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(["trace", STORY, *options]) == 2
    assert message in capsys.readouterr().err


def test_markup_stays_text_in_every_file():
    trace = symtom.read(["Al puts the pen in the jar.", f"{MARKUP} \x1b."], reader="plain")
    trace.title = MARKUP
    files = {suffix: form.write(Export(trace)) for suffix, form in FORMATS.items()}
    assert any(MARKUP in text for text in texts(files[".svg"]) if text)
    assert MARKUP.encode() not in files[".html"]
    scene = re.search(rb'id="scene">(.*?)</script>', files[".html"])[1]
    assert json.loads(scene)["stage"]["title"] == MARKUP


def test_markup_in_a_name_or_a_question_stays_text_in_every_file():
    put = Move((MARKUP,), "pen", "in", f"{MARKUP} jar")
    trace = Trace([Sentence("It is put away.", (put,))], {MARKUP: "person"}, "everyday")
    export = Export(trace, question=f"Where is {MARKUP}?")
    files = {suffix: form.write(export) for suffix, form in FORMATS.items()}
    assert not any(b"</script><b>" in files[suffix] for suffix in (".html", ".svg", ".graphml"))
    assert any(f"Where is {MARKUP}?" in text for text in texts(files[".svg"]) if text)
    assert MARKUP in nx.parse_graphml(files[".graphml"])
    assert symtom.load(files[".json"]).questions == [export.question]


@pytest.mark.parametrize("story", ["The pen is in the jar.", "Zzz qqq."])
@pytest.mark.parametrize("suffix", FORMATS)
def test_a_story_with_nobody_in_it_still_exports(story, suffix):
    assert FORMATS[suffix].write(Export(symtom.read(story, reader="plain"), step=0))


@pytest.mark.parametrize("control", ["\x1a", "\ufffe", "\uffff", "\x9b"])
def test_a_control_character_is_spelled_out_in_graphml_and_svg(control):
    put = Move(("Al",), "pen", "in", f"jar{control}")
    export = Export(Trace([Sentence(f"Put{control}.", (put,))], {}, "everyday"))
    spelled = f"\\u{ord(control):04x}"
    assert f"jar{spelled}" in nx.parse_graphml(FORMATS[".graphml"].write(export))
    assert f"Sentence 1: Put{spelled}." in texts(FORMATS[".svg"].write(export))


@pytest.mark.parametrize(
    ("edit", "said"),
    [
        (lambda draft: draft.changed(2, off=True), "sentences switched off"),
        (lambda draft: draft.moved(3, 4), "sentences moved"),
        (lambda draft: draft.reworded(3, "Sally smiles."), "sentences reworded"),
        (lambda draft: draft.flipped(4, "Sally"), "witnesses flipped"),
        (lambda draft: draft.corrected(3, "Nothing happens."), ""),
    ],
)
def test_a_figure_of_a_what_if_says_so_and_that_of_a_correction_does_not(edit, said):
    trace = edit(Draft.of(symtom.load(STORY))).trace
    for shown in (trace, symtom.load(FORMATS[".json"].write(Export(trace)))):
        words = " ".join(filter(None, texts(FORMATS[".svg"].write(Export(shown, chain=())))))
        assert (f"What if: not the story as told ({said})" in words) == bool(said)
        assert ("What if" in words) == bool(said)


def test_a_saved_trace_keeps_its_questions_choices():
    question, trace = "Where is the pen?", symtom.read("Al puts the pen in the red jar.")
    saved = FORMATS[".json"].write(Export(trace, question=question, choices=("jar", "bag")))
    assert trace.ask(question).answer == "red jar"
    assert symtom.load(saved).under("tomi").ask(question).answer == "jar"
    open_story(work := Work.opened(), saved)
    assert (work.view.choices, work.view.answer(work.trace).answer) == (("jar", "bag"), "jar")


def test_a_figure_has_the_edge_that_its_sentence_removed(export):
    assert texts(export(".svg", "--step", "4")).count("×") == 1
    assert "× just removed" in texts(export(".svg", "--step", "4"))
    assert "×" not in texts(export(".svg", "--step", "5"))
