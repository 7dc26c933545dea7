// A run-on sentence, stepped clause by clause under its one number. A clause is [stop, text].

import { h } from "./dom.js";

const clausesNow = (app) => app.stage.sentences[app.step - 1]?.clauses ?? [];

export function clauseSpans(app, clauses) {
  return clauses.map(([stop, text]) => [h("span.clause", { "data-stop": stop, onclick: () => app.go(stop) }, text), " "]);
}

export function paintClauses(app, row) {
  for (const span of row.querySelectorAll(".clause")) {
    const stop = Number(span.dataset.stop);
    span.classList.toggle("current", !app.guide && app.isNew(stop));
    span.classList.toggle("later", stop > app.stop);
  }
}

export function clauseText(app) {
  return clausesNow(app).filter(([stop]) => app.isNew(stop)).map(([, text]) => text).join(" ");
}

/** "clause 2 of 3", or nothing where the whole sentence is the step. */
export function clausePlace(app) {
  const clauses = app.guide ? [] : clausesNow(app);
  const at = clauses.findLastIndex(([stop]) => stop <= app.stop);
  return at < 0 ? "" : `clause ${at + 1} of ${clauses.length}`;
}
