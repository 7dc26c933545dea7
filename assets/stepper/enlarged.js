// One panel over the whole page, with every edge that it lacks and the life of each.

import { clauseText } from "./clauses.js";
import { button, fill, h, scroller } from "./dom.js";
import { livesPart } from "./lives.js";
import { Panel } from "./panel.js";

export function enlargedPart(app, index, onClose) {
  const panel = new Panel(app, index, { enlarged: true });
  const lives = livesPart(app, index);
  const caption = h("p.caption");
  const element = h("dialog.enlarged", { "aria-label": panel.data.title, onclose: onClose },
    h("header", {},
      button("←", () => app.move(-1), { title: "Step back" }),
      button("→", () => app.move(1), { title: "Step forward" }),
      caption,
      button("Close", () => element.close(), { autofocus: true }),
    ),
    panel.element,
    scroller(".card.edge-lives", "Edges",
      lives.element,
      h("p.hint", {}, "Click an edge for its reason. Drag and scroll the graph to look closer."),
    ),
  );

  function paint() {
    const sentence = app.stage.sentences[app.step - 1];
    fill(caption, sentence ? [`${app.step}. `, sentence.clauses ? clauseText(app) : sentence.text] : "Before the story");
    element.classList.toggle("veiled", app.veiled.has(index));
    panel.paint();
    lives.paint();
  }

  return { element, paint, panel };
}
