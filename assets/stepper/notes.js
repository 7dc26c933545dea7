// What the current sentence changed, who witnessed it, and who missed it and why.

import { clausePlace } from "./clauses.js";
import { fill, h, scroller } from "./dom.js";

export function witnessLines(app, sentence) {
  return (sentence.witnesses ?? []).filter(({ stop = app.step }) => app.isNew(stop)).map(({ title, lines }) => [
    title && h("p.event", {}, title),
    lines.map(([name, text, path]) =>
      h("p", {}, h("b", {}, name), ` ${text}`, path && h("span.path", {}, path)),
    ),
  ]);
}

export function remarks({ cautions = [], flashback }) {
  return [cautions.map((text) => h("p.caution", {}, text)), flashback && h("p.hint", {}, flashback)];
}

export function notesPart(app) {
  const title = h("h2");
  const body = scroller(".body", "What this sentence changed");
  const element = h(".card.notes", { "aria-live": "polite" }, h("header", {}, title), body);

  function paint() {
    const sentence = app.stage.sentences[app.step - 1];
    const clause = clausePlace(app);
    const current = (dated = []) => dated.filter(([stop]) => app.isNew(stop));
    title.textContent = sentence ? `What ${clause || `sentence ${app.step}`} changed` : "Before the story";
    if (!sentence) return fill(body, h("p.hint", {}, "Press → to hear the first sentence."));
    const changes = current(sentence.changes).map(([, sign, text]) =>
      h(sign === "+" ? "ins" : "del", {}, `${sign} ${text}`),
    );
    const consequences = app.veiled.size ? [] : current(sentence.consequences);
    return fill(body,
      remarks(sentence),
      h("p.changes", {}, changes.length ? changes : h("span.hint", {}, "The world stays as it was.")),
      consequences.map(([, text]) => h("p.consequence", {}, `≠ ${text}`)),
      witnessLines(app, sentence),
      sentence.reading && !sentence.turn && !sentence.reworded && sentence.reading !== sentence.text &&
        h("p.hint", {}, `Read as: ${sentence.reading}`),
    );
  }

  return { element, paint };
}
