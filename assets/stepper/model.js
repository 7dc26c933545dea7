// A language model's answers beside the graph's. It is called only when asked.

import { button, h } from "./dom.js";

function callText({ prompt, text, prompt_tokens: sent, reply_tokens: received, seconds }) {
  const tokens = sent == null ? "" : `${sent} + ${received} tokens, `;
  return `Prompt:\n${prompt}\n\nRaw reply:\n${text}\n\n${tokens}${seconds.toFixed(2)} s`;
}

function replyRow(app, { label, answer, agrees, error, warnings, calls }) {
  const details = [...calls.map(callText), ...warnings].join("\n\n");
  const show = ({ target }) => app.explain(details, target, "pre");
  const verdict = h(`span.verdict.${agrees ? "right" : "wrong"}`, {}, agrees ? "✓ agrees" : "≠ differs");
  return [
    h("span", {}, label),
    h("span.reply", {},
      error ? h("span.caution", {}, error) : [h("b", {}, answer ?? "no answer"), " ", verdict],
      " ",
      details && button("details", show, { class: "link", "aria-label": `${label}: details` }),
    ),
  ];
}

export function modelRows(app) {
  const { state, model, step, rows } = app.scene.model;
  const wide = (...content) => h("span.wide", {}, ...content);
  if (state === "off") return wide(h("span.hint", {}, "Choose a language model in Settings to compare its answers."));
  // The model is asked after a whole sentence, and never at one of its clauses.
  const send = () => {
    app.go(app.step);
    app.send("model");
  };
  const ask = (label) => wide(button(label, send, { name: "model" }));
  if (step !== app.stop || state === "idle") return ask(`Ask ${model || "the model"}`);
  return [
    ...rows.flatMap((row) => replyRow(app, row)),
    state === "running" && wide(h("span.hint", { role: "status" }, "Waiting for the model…")),
    state === "done" && rows.some((row) => row.error) && ask("Try again"),
  ];
}
