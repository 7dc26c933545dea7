// The story's sentences, with who witnessed each. A long story shows a window of them.

import { assumedLine } from "./assumed.js";
import { clauseSpans, paintClauses } from "./clauses.js";
import { avatar, button, fill, h, numbered } from "./dom.js";

const WINDOW = 40;
const FLAGS = {
  guess: "? a guess",
  unread: "! not understood",
  impossible: "! impossible as told",
  corrected: "✎ corrected",
};
const ROLES = {
  saw: "saw it",
  heard: "heard it",
  peeked: "peeked",
  partly: "saw part of it",
  missed: "missed it",
};

function turnText(stage, { person, speaker, cue, words }) {
  const { colour } = stage.people.find(({ name }) => name === person) ?? {};
  return [h("b.speaker", { style: colour && `--own: ${colour}` }, speaker), " ", cue && [h("i.cue", {}, cue), " "], words];
}

function sentenceRow(app, number) {
  const { stage, scene } = app;
  const { text, turn, clauses, reworded, flag, assumed = [], cautions = [], roles = [] } = stage.sentences[number - 1];
  const witnesses = stage.witnesses.map((name, at) =>
    avatar(stage, name, roles[at], `${name} ${name === turn?.person ? "said it" : ROLES[roles[at]]}`),
  );
  const edited = scene.whatIf?.edited.includes(number);
  const correct = app.editable && (reworded || flag) && h("button.link", {
    type: "button",
    name: `correct ${number}`,
    "aria-label": `Correct the reading of sentence ${number}`,
    onclick: () => app.edit("correct", number),
  }, "✎ Correct");
  return h("li.sentence", {
    "data-sentence": number,
    onclick: (event) => event.target.closest(".link, .assumed, .clause") || app.go(number),
    onpointerenter: () => app.light(number),
    onpointerleave: () => app.light(null),
  },
    numbered(number),
    h(".words", {},
      h("span.witnesses", {}, witnesses),
      h("span.text", {}, clauses ? clauseSpans(app, clauses) : turn ? turnText(stage, turn) : text),
      (reworded || flag || edited) && h("p.reading", {},
        edited && h("span.flag.edited", {}, "what if"),
        flag && h(`span.flag.${flag}`, { title: cautions.join(" ") }, FLAGS[flag]),
        reworded && `Read as: ${reworded} `,
        correct,
      ),
      assumed.map((one) => assumedLine(app, one)),
    ),
  );
}

function offRow(app, { line, text }) {
  const restore = () => app.send("on", { line });
  return h("li.sentence.off", {}, numbered("–"),
    h(".words", {}, h("s", {}, text), " ", button("Switch on", restore, { class: "link" })),
  );
}

export function storyPart(app) {
  const { stage, scene } = app;
  const count = stage.sentences.length;
  const list = h("ol.scrolls", { tabindex: "0", "aria-label": "Sentences" });
  const doubts = stage.sentences.flatMap(({ cautions }, at) => (cautions ? [at + 1] : []));
  const toDoubt = () => app.go(doubts.find((number) => number > app.step) ?? doubts[0]);
  const element = h(".story", {},
    h("header", {},
      h("h2", { title: stage.title }, stage.title || "Story"),
      doubts.length
        ? button(`! ${doubts.length} to check`, toDoubt, { class: "flag", title: "Go to the next doubtful sentence" })
        : h("span.hint", {}, stage.forest ? "who heard it" : "who saw it"),
    ),
    list,
  );
  let rows = new Map();
  let revealed = null;

  function open(around) {
    const first = Math.max(1, Math.min(around - WINDOW / 2, count - WINDOW + 1));
    const last = Math.min(count, first + WINDOW - 1);
    const numbers = Array.from({ length: last - first + 1 }, (_, at) => first + at);
    const off = Map.groupBy(scene.whatIf?.off ?? [], (line) => line.after);
    const offAfter = (number) => (off.get(number) ?? []).map((line) => offRow(app, line));
    const more = (label, to) => h("li.more", {}, button(label, () => app.go(to), { class: "link" }));
    rows = new Map(numbers.map((number) => [number, sentenceRow(app, number)]));
    fill(list,
      first > 1 ? more(`↑ ${first - 1} earlier`, first - 1) : offAfter(0),
      numbers.map((number) => [rows.get(number), offAfter(number)]),
      last < count && more(`↓ ${count - last} later`, last + 1),
    );
  }

  function paint() {
    const { step, lit } = app;
    if (!rows.has(Math.max(step, 1))) open(step);
    const fed = app.fedSentences;
    const cited = new Set(app.citedTurns.map(({ sentence }) => sentence));
    for (const [number, row] of rows) {
      row.classList.toggle("later", number > step);
      row.classList.toggle("feeds", fed.has(number));
      row.classList.toggle("cited", cited.has(number));
      row.classList.toggle("lit", number === lit);
      if (stage.sentences[number - 1].clauses) paintClauses(app, row);
      if (row.classList.contains("now") === (number === step)) continue;
      row.ariaCurrent = row.classList.toggle("now") ? "step" : null;
    }
  }

  // Not scrollIntoView, which would also scroll the page away from the graphs on a phone.
  function draw() {
    if (revealed === app.stop) return;
    revealed = app.stop;
    const whole = rows.get(Math.max(app.step, 1));
    const row = (whole.offsetHeight > list.clientHeight - 56 && whole.querySelector(".clause.current")) || whole;
    const [top, bottom] = [row.offsetTop - 28, row.offsetTop + row.offsetHeight + 28];
    const wanted = Math.min(top, Math.max(list.scrollTop, bottom - list.clientHeight));
    if (wanted !== list.scrollTop) list.scrollTop = wanted;
  }

  // Presenting, or a banner above, changes how much of the list is in view.
  const watcher = new ResizeObserver(() => {
    revealed = null;
    if (rows.size) draw();
  });
  watcher.observe(list);

  return { element, paint, draw, list, destroy: () => watcher.disconnect() };
}
