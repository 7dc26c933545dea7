// An Assumed line under its sentence, with a switch where there is a Python to replay the story.

import { h } from "./dom.js";

export function assumedLine(app, { number, text, on }) {
  const words = h("span", {}, on ? `Assumed: ${text}` : ["Not assumed: ", h("s", {}, text)]);
  if (!app.editable) return h("p.assumed", {}, words);
  const onchange = () => app.send("assume", { number, on: !on });
  return h("label.assumed", { title: on ? "Switch this assumption off" : "Switch this assumption on" },
    h("input", { type: "checkbox", role: "switch", name: `assumption ${number}`, checked: on, onchange }),
    words,
  );
}
