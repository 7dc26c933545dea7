// Under the graphs: the legend, the choice of whom to show, and presentation mode.

import { sourceIcon } from "./badge.js";
import { avatar, button, drawing, h, menu } from "./dom.js";
import { marksOf } from "./lifetimes.js";

function legend({ stage, theme, scene }) {
  const { edges, sources, feeds } = stage.looks;
  const stroke = ({ colour, width, dashes }) => ({
    d: "M1 5h22", stroke: colour[theme], "stroke-width": width,
    "stroke-dasharray": dashes.join(" "), "stroke-linecap": "round",
  });
  const entry = (sample, text) => h("li", {}, sample, text);
  const band = { d: "M1 5h22", stroke: feeds[theme], "stroke-width": 10 };
  const used = new Set(stage.panels.flatMap((panel) => marksOf(stage, panel).map((mark) => mark.how)));
  return h("ul.legend", { "aria-label": "Legend" },
    entry(h("span.number", {}, "2"), edges.held.meaning),
    ["fresh", "gone", "false", "missing"].map((name) =>
      entry(drawing("0 0 24 10", stroke(edges[name])), `${edges[name].sign} ${edges[name].meaning}`)),
    scene.questions.length > 0 && entry(drawing("0 0 24 10", band, stroke(edges.held)), "feeds the prompt"),
    scene.questions.some(({ cited }) => cited.length) && entry(h("span.cited.sample"), "asked about"),
    Object.keys(sources).filter((how) => used.has(how)).map((how) => entry(sourceIcon(stage, how), sources[how][0])),
    h("li.tip", {}, "Click an edge for why"),
  );
}

function peopleMenu(app) {
  const { stage, scene } = app;
  const tick = (name, checked, onchange, disabled, ...label) =>
    h("label", {}, h("input", { type: "checkbox", name, checked, disabled, onchange }), ...label);
  const person = ({ name }) => {
    const shown = stage.shown.includes(name);
    const people = shown ? stage.shown.filter((other) => other !== name) : [...stage.shown, name];
    const stuck = !people.length || people.length > scene.mostPeople;
    return tick(`show ${name}`, shown, () => app.send("show", { people }), stuck, avatar(stage, name), name);
  };
  const option = (key, label) =>
    tick(key, scene.view[key], () => app.send("show", { [key]: !scene.view[key] }), false, label);
  const some = stage.shown.length < stage.people.length;
  const label = [
    some ? `Showing ${stage.shown.length} of ${stage.people.length} people` : "Showing everyone",
    stage.leftOut > 0 && `${stage.leftOut} nodes left out`,
  ];
  const element = menu(label.filter(Boolean).join(", "),
    stage.people.map(person),
    h("hr"),
    scene.mode === "explore" && option("secondOrder", "What they think the others think"),
    option("everything", stage.forest ? "Every statement and fact" : "Every node, even in a large story"),
  );
  element.classList.add("people", ...(some || stage.leftOut ? ["partial"] : []));
  return element;
}

export function footerPart(app) {
  const present = button("Present", () => app.present(!app.presenting), { name: "present" });
  const { leftOut, rules } = app.stage;
  const element = h(".footer", {},
    legend(app),
    !app.guide && h("span.rules", { title: rules.summary }, `Rules: ${rules.name}`),
    app.editable ? peopleMenu(app) : leftOut > 0 && h("span.hint", {}, `${leftOut} nodes left out`),
    present,
  );
  return { element, paint: () => (present.textContent = app.presenting ? "Stop presenting" : "Present") };
}
