// Debug's view of a sentence: its reader, events, edges, witnesses and model calls.

import { button, fill, h, scroller } from "./dom.js";
import { marksOf } from "./lifetimes.js";
import { livesPart } from "./lives.js";
import { remarks, witnessLines } from "./notes.js";

/** Any JSON value as nested lists, with text as it is. */
function tree(value) {
  if (value === null || typeof value !== "object") return h("pre", {}, String(value));
  if (Array.isArray(value) && value.every((item) => typeof item !== "object")) return tree(value.join(", "));
  if (Array.isArray(value)) return h(".items", {}, value.map(tree));
  return h("dl", {}, Object.entries(value).map(([key, item]) => [h("dt", {}, key), h("dd", {}, tree(item))]));
}

/** An event's field on one line. A proposition or a value inside it has fields of its own. */
function fieldText(value) {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return String(value);
  const { type, ...fields } = value;
  return `${type}(${Object.entries(fields).map(([key, item]) => `${key}: ${fieldText(item)}`).join(", ")})`;
}

function edgeChanges(app) {
  const { stage } = app;
  return stage.panels.map((panel) => {
    const marks = marksOf(stage, panel);
    const line = (tag, sign, mark, reason) =>
      h("p", {}, h(tag, {}, `${sign} ${stage.edges[mark.edge].text}`), " ", h("span.hint", {}, reason));
    const lines = [
      ...marks.filter((m) => app.isNew(m.born) && m.since === m.born).map((m) => line("ins", "+", m, m.why)),
      ...marks.filter((m) => app.isNew(m.until) && m.ended).map((m) => line("del", "−", m, m.ended)),
    ];
    const title = [panel.title, panel.setting].filter(Boolean).join(" · ");
    return lines.length > 0 && [h("p.event", {}, title), lines];
  }).filter(Boolean);
}

export function inspectorPart(app) {
  const title = h("h2");
  const body = scroller(".body", "How this sentence was read");
  const element = h(".card.notes.inspector", {}, h("header", {}, title), body);
  const section = (name, lines) => [h("h3", {}, name), ...(lines.length ? lines : [h("p.hint", {}, "None.")])];

  function paint() {
    const sentence = app.stage.sentences[app.step - 1];
    title.textContent = sentence ? `Sentence ${app.step}` : "Before the story";
    if (!sentence) return fill(body, h("p.hint", {}, "Choose a sentence to inspect it."));
    const { reader, confidence, events, stages } = sentence.inspection;
    const reading = sentence.reading ? [h("p", {}, sentence.reading)] : [];
    const fields = (event) => Object.entries(event).map(([key, value]) =>
      h("span.field", {}, h("span.hint", {}, key), ` ${fieldText(value)}`));
    return fill(body,
      h("p", {}, "Reader: ", h("b", {}, reader), ` · confidence ${confidence}`),
      remarks(sentence),
      section("Events", [...reading, ...events.map((e) => h("p", {}, fields(e)))]),
      section("Witnesses, and their path to the event", witnessLines(app, sentence)),
      section("Edges added and removed", edgeChanges(app)),
      Object.keys(stages).length > 0 && section("The reader's stages", [tree(stages)]),
    );
  }

  return { element, paint };
}

/** Under Debug's stepper: the life of every edge of one mind, and every model call. */
export function recordsPart(app) {
  const { stage, scene } = app;
  const names = stage.panels.map((panel) => [panel.title, panel.setting].filter(Boolean).join(" · "));
  const choice = h("select", { "aria-label": "Whose edges", name: "whose" }, names.map((name) => h("option", {}, name)));
  const chart = scroller(".body", "The life of each edge");
  let lives;
  const choose = () => {
    lives = livesPart(app, choice.selectedIndex);
    fill(chart, lives.element);
    lives.paint();
  };
  choice.selectedIndex = app.asked?.panel ?? 0;
  choice.addEventListener("change", choose);
  choose();
  const calls = scene.calls.map((call, at) =>
    h("details", {}, h("summary", {}, `${at + 1}. ${call.purpose ?? "call"} ${call.question ?? ""}`), tree(call)));
  const element = h(".records", {},
    h(".card", {}, h("header", {}, h("h2", {}, "The life of each edge"), choice), chart),
    h(".card", {}, h("header", {}, h("h2", {}, "Model calls")),
      scroller(".body", "Model calls", calls.length ? calls : h("p.hint", {}, "No language model has been called."))),
  );
  return { element, paint: () => lives.paint() };
}

export function comparisonLine(app) {
  const { step, answers, note } = app.scene.comparison;
  return h("p.banner.comparison", {},
    step ? `The two settings first differ at step ${step}.` : "The two settings give the same graphs at every step.",
    step && button("Jump there", () => app.go(step)),
    answers.length > 0 && h("span", {}, "Final answers:"),
    answers.map(([setting, answer]) => h("span", {}, h("b", {}, answer), ` (${setting})`)),
    note && h("span.hint", {}, note),
  );
}

/** "Why not this answer?" */
export function whyNotPart(app) {
  const { diagnosis } = app.scene;
  const input = h("input", { name: "expected", "aria-label": "The answer that you expected",
    placeholder: "The answer that you expected", autocomplete: "off", value: app.expecting ?? diagnosis?.expected });
  input.addEventListener("input", () => (app.expecting = input.value));
  const submit = (event) => {
    event.preventDefault();
    app.expecting = null;
    app.send("expect", { text: input.value });
  };
  const when = h("b");
  const elements = [
    h("form.inline", { onsubmit: submit }, input, h("button", { name: "why not" }, "Why not?")),
    diagnosis && h("p.diagnosis", { role: "status" }, when, diagnosis.sentence &&
      [button(`Go to sentence ${diagnosis.sentence}`, () => app.go(diagnosis.sentence), { class: "link" }), " · "],
      diagnosis.text),
  ];
  const paint = () => (when.textContent = diagnosis && diagnosis.step !== app.stop ? `At step ${diagnosis.step}: ` : "");
  return { elements, paint };
}
