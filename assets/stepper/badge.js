// The small label on an edge: its sign, its relation, its source sentence and how it was learnt.

import { drawing, h } from "./dom.js";

export function sourceIcon(stage, how) {
  return stage.looks.sources[how] && drawing("0 0 12 12", { d: stage.looks.sources[how][1] });
}

/** An edge in words, for those who cannot see the graph. */
export function describe(stage, mark, look = mark.status) {
  const { edges, sources } = stage.looks;
  const details = [
    look !== "held" && edges[look].meaning,
    sources[mark.how]?.[0],
    mark.sentence && `from sentence ${mark.sentence}`,
  ];
  return [stage.edges[mark.edge].text, ...details.filter(Boolean)].join(", ");
}

export function badge(stage, theme, { mark, look, band }) {
  const { colour, sign } = stage.looks.edges[look];
  const words = look === "gone" ? [sign] : [sign, stage.edges[mark.edge].label, mark.sentence];
  const fed = band === "feeds" ? ", feeds the prompt" : "";
  const attributes = {
    type: "button",
    tabindex: "-1",
    style: `--own: ${colour[theme]}`,
    "aria-label": describe(stage, mark, look) + fed,
    "data-edge": stage.edges[mark.edge].text,
    title: stage.sentences[stage.edges[mark.edge].turn - 1]?.text,
  };
  const icon = look !== "gone" && sourceIcon(stage, mark.how);
  const classes = `button.badge.${look}${band ? `.${band}` : ""}`;
  return h(classes, attributes, words.filter(Boolean).join("\u2009"), icon);
}
