// The question, and the four stages from it to an answer. They follow the step.

import { askedAsLine } from "./asked-as.js";
import { avatar, button, fill, h, menu, numbered, scroller } from "./dom.js";
import { whyNotPart } from "./inspector.js";
import { modelRows } from "./model.js";

/** Laying out a longer prompt at every step would slow stepping, so the rest waits for a click. */
const MOST_LINES = 40;

function questionForm(app, focusAnswers) {
  const { scene } = app;
  if (!app.editable) {
    const options = scene.questions.map(({ text }) => h("option", {}, text));
    const select = h("select", { "aria-label": "Question", name: "question" }, options);
    select.selectedIndex = app.questionIndex;
    select.addEventListener("change", () => app.choose(select.selectedIndex));
    return h(".inline", {}, select);
  }
  const input = h("input", { name: "question", "aria-label": "Question", autocomplete: "off",
    placeholder: "Ask what someone thinks, or where something is" });
  input.value = app.typed ?? app.asked?.text ?? "";
  input.addEventListener("input", () => (app.typed = input.value));
  const ask = (text) => {
    [input.value, app.typed, suggestions.open] = [text, null, false];
    focusAnswers();
    app.send("ask", { text });
  };
  const suggestions = menu("Suggested questions", scene.suggestions.length
    ? scene.suggestions.map((text) => button(text, () => ask(text)))
    : h("p.hint", {}, "Nothing in this story suggests one."));
  const submit = (event) => {
    event.preventDefault();
    ask(input.value);
  };
  return h("form.inline", { onsubmit: submit }, input, h("button.primary", { name: "ask" }, "Ask"), suggestions);
}

const pointing = (app, sentence) => ({
  onpointerenter: () => app.light(sentence),
  onpointerleave: () => app.light(null),
});

export function promptBlock(app, all = false) {
  const lines = app.promptLines;
  const fed = app.fedSentences;
  const marked = lines.findLastIndex(({ sentence }) => fed.has(sentence));
  const latest = Math.max(0, lines.length - MOST_LINES);
  const first = all ? 0 : marked >= 0 && marked < latest ? Math.max(0, marked - MOST_LINES / 2) : latest;
  const end = all ? lines.length : Math.min(lines.length, first + MOST_LINES);
  const more = (label) => button(label, () => block.replaceWith(promptBlock(app, true)), { class: "link" });
  const block = h("div", {},
    first > 0 && more(`Show the first ${first} lines`),
    h("pre.prompt", {},
      lines.slice(first, end).map(({ text, sentence }) => [h(fed.has(sentence) ? "mark" : "span", pointing(app, sentence), text), "\n"]),
      end < lines.length && [more(`Show the last ${lines.length - end} lines`), "\n"],
      app.asked.ending,
    ),
  );
  return block;
}

function mindStage({ stage, asked, answer }) {
  const people = asked.chain.map((name, at) => [at > 0 && " → ", h("span.person", {}, avatar(stage, name), ` ${name}`)]);
  return [
    h("p", {}, people.length ? people : "The true world"),
    answer.subject && h("p", {}, "about ", h("b", {}, answer.subject)),
  ];
}

function edgeStage(app) {
  const { answer, fedEdges, step } = app;
  const used = new Set(app.promptLines.map((line) => line.sentence)).size;
  const none = answer.openEnded ? "No edge settles it, so the prompt has all that this mind witnessed." : "No edge.";
  const others = app.citedTurns.filter(({ sentence }) => !fedEdges.some((edge) => edge.sentence === sentence));
  return [
    fedEdges.slice(0, MOST_LINES).map(({ text, sentence }) => h("p", pointing(app, sentence), h("mark", {}, text), " ", numbered(sentence))),
    fedEdges.length > MOST_LINES && h("p", {}, `and ${fedEdges.length - MOST_LINES} more`),
    others.map(({ text, sentence }) => h("p", pointing(app, sentence), h("span.cited", {}, text), " ", numbered(sentence))),
    !fedEdges.length && !others.length && h("p", {}, app.asked.cited.length ? "It has not been said yet." : none),
    step > 0 && h("p.hint", {}, `${step - used} of ${step} sentences left out`),
  ];
}

function answerStage(app) {
  const { answer } = app;
  return h(".answers", {},
    h("span", {}, answer.byModel ? "Embedded model" : "Belief graph"),
    h("span", {}, h("b.answer", {}, answer.answer), " ", h("span.hint", {}, answer.gloss)),
    app.citedTurns.length > 0 && h("span.wide.grounds", {}, app.citedTurns.map(({ reason }) => reason).join(" ")),
    answer.cut && app.stop < app.stage.sentences.length && h("span.wide.hint.cut", {}, app.asked.cutNote),
    answer.warnings?.map((text) => h("span.wide.caution", {}, text)),
    app.editable && modelRows(app),
  );
}

/** Lines only leave, or join at the end, so these two tell one prompt from another. */
const promptCue = (lines) => `${lines.length} ${lines.at(-1)?.since}`;

export function questionPart(app) {
  // A stage is rebuilt only when the answer, or its own cue, is new.
  const stages = [
    ["Whose mind?", mindStage, () => null],
    ["Edges and their sentences", edgeStage, () => app.stop],
    ["The prompt, exactly as sent", promptBlock, () => `${promptCue(app.promptLines)} ${[...app.fedSentences].at(-1)}`],
    ["Answers", answerStage, () => [app.scene.model?.step, app.stage.sentences.length].map((at) => at === app.stop).join() + app.citedTurns.length],
  ].map(([title, content, cue]) => ({ content, cue, title: h("h3", {}, title), body: scroller(".body", title) }));
  const boxes = stages.map(({ title, body }) => h(".stage.counted", {}, title, body));
  const asking = app.scene.mode === "debug" && whyNotPart(app);
  const whyNot = asking && h(".stage", {}, h("h3", {}, "Why not this answer?"), scroller(".body", "Why not", asking.elements));
  const askedAs = h(".asked-as");
  let worded = null;
  const problem = h("p.problem", { role: "status" });
  const pipeline = h(".pipeline", {}, boxes, whyNot);
  const element = h(".card.question", { tabindex: "-1", name: "answers" });
  fill(element, questionForm(app, () => element.focus({ preventScroll: true })), askedAs, problem, pipeline);

  function paint() {
    const { asked, answer, step, stop, stage } = app;
    if (worded?.asked !== asked || worded?.askingAs !== app.askingAs) fill(askedAs, asked && askedAsLine(app));
    worded = { asked, askingAs: app.askingAs };
    const trouble = asked ? asked.problem : "Ask a question to see which edges and sentences feed the prompt.";
    problem.textContent = trouble;
    problem.classList.toggle("caution", Boolean(asked && trouble));
    pipeline.hidden = Boolean(trouble);
    if (trouble) return;
    if (asking) asking.paint();
    const early = stop < stage.sentences.length ? `, so far (step ${step})` : "";
    stages[3].title.textContent = `Answers${early}`;
    for (const box of stages) {
      const cue = box.cue();
      if (box.answer === answer && box.cued === cue) continue;
      fill(box.body, box.content(app));
      Object.assign(box, { answer, cued: cue, fresh: true });
    }
  }

  /** In a long prompt of which little is marked, bring that into view. */
  function draw() {
    const box = stages[2];
    const { body, fresh } = box;
    box.fresh = false;
    const mark = fresh && body.querySelector(".prompt > span") && body.querySelector("mark");
    if (mark) body.scrollTop += mark.getBoundingClientRect().top - body.getBoundingClientRect().top - 2;
  }

  return { element, paint, draw };
}
