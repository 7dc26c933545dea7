// Changing the current sentence: its reading, its words, its place, and who witnessed it.

import { button, fill, h, scroller } from "./dom.js";

const EDITORS = {
  correct: {
    label: "Read sentence # as",
    field: "reading",
    hint: "Plain sentences, like “Bob moves the key to the box.” or “Nothing happens.”",
  },
  reword: { label: "What if sentence # said", field: "text" },
};

function editorForm(app) {
  const { type, sentence, text } = app.editing;
  const { label, field, hint } = EDITORS[type];
  const input = h("textarea", { name: "editor", id: "editor", rows: 2 });
  // A flipped witness shows in a reading, but is a what-if, and no part of what is corrected.
  const unflipped = type === "correct" ? app.scene.whatIf?.readings[sentence] : null;
  input.value = text ?? unflipped ?? app.stage.sentences[sentence - 1][field] ?? "";
  const submit = (event) => {
    event.preventDefault();
    app.editing.sent = true;
    app.send(type, { sentence, text: input.value });
  };
  input.addEventListener("input", () => (app.editing.text = input.value));
  input.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.isComposing) submit(event);
    if (event.key === "Escape") app.edit(null);
  });
  return h("form.editor", { onsubmit: submit },
    h("label", { for: "editor" }, label.replace("#", sentence)),
    input,
    hint && h("p.hint", {}, hint),
    h(".tools", {}, h("button.primary", {}, "Apply"), button("Cancel", () => app.edit(null))),
  );
}

function toolRow(app) {
  const { stage, step: sentence } = app;
  const { flippable = [], roles, turn } = stage.sentences[sentence - 1];
  const move = (label, by, title) => button(label, () => app.send("move", { sentence, to: sentence + by }), {
    title, disabled: !stage.sentences[sentence + by - 1],
  });
  const flip = (person) => {
    const missed = ["missed", "partly"].includes(roles[stage.witnesses.indexOf(person)]);
    const label = `${person} ${missed ? (turn ? "heard" : "saw") : "missed"} it`;
    return button(label, () => app.send("flip", { sentence, person }), { name: `flip ${person}` });
  };
  return h(".tools", {},
    button("Switch off", () => app.send("off", { sentence })),
    move("↑", -1, "Move earlier"),
    move("↓", 1, "Move later"),
    button("Reword", () => app.edit("reword", sentence)),
    button("Read as…", () => app.edit("correct", sentence)),
    flippable.map(flip),
  );
}

/** How the edits in force change the story's ending. */
export function effectsBanner(app) {
  const { answers, beliefs, note } = app.scene.whatIf;
  const line = ([subject, before, after]) =>
    h("p", {}, h("span.hint", {}, subject), " ", h("del", {}, before), " → ", h("ins", {}, after));
  const lines = [...answers.slice(0, 1), ...beliefs, ...answers.slice(1)].map(line);
  return h(".banner.effects", { role: "status" },
    h("b", {}, "With your edits, at the end:"),
    scroller(".body", "Changes", lines.length ? lines : h("p", {}, "No belief and no answer changes."), note && h("p.hint", {}, note)),
    button("Reset", () => app.send("reset"), { title: "Take back every what-if" }),
  );
}

export function whatIfPart(app) {
  const { history } = app.scene;
  const title = h("h3");
  const tools = h("div");
  const back = (label, type) => button(label, () => app.send(type), { class: "link", disabled: !history[type] });
  const element = h(".what-if", {},
    h("header", {}, title, back("Undo", "undo"), back("Redo", "redo")),
    tools,
  );
  let editing = null;

  function paint() {
    if (app.editing && app.editing === editing) return;
    editing = app.editing;
    title.textContent = app.step && !editing ? `What if… (sentence ${app.step})` : "What if…";
    const idle = h("p.hint.tools", {}, "Step to a sentence to change it.");
    fill(tools, editing ? editorForm(app) : app.step ? toolRow(app) : idle);
    if (editing) queueMicrotask(() => tools.querySelector("textarea")?.focus());
  }

  return { element, paint };
}
