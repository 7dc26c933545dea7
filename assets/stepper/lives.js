// The life of each edge of a mind across the steps. It is also the graph's equivalent in text.

import { describe } from "./badge.js";
import { fill, h } from "./dom.js";
import { alive, marksOf } from "./lifetimes.js";

export function livesPart(app, index) {
  const { stage } = app;
  const end = stage.sentences.length + 1;
  const share = (steps) => `${(100 * steps) / end}%`;
  const byEdge = Map.groupBy(marksOf(stage, stage.panels[index]), (mark) => mark.edge);

  function bar(mark) {
    const { colour, sign } = stage.looks.edges[mark.status];
    const steps = `steps ${Math.ceil(mark.since)} to ${Math.ceil(Math.max(mark.since, mark.until - 1))}`;
    const style = `left: ${share(mark.since)}; width: ${share(mark.until - mark.since)};`;
    return h(`span.life.${mark.status}`, {
      style: `${style} --own: ${colour[app.theme]}`,
      title: [`${describe(stage, mark)}: ${steps}.`, mark.why, mark.ended].join("\n").trim(),
      onclick: () => app.go(mark.since),
    }, `${sign} ${mark.sentence || ""}`);
  }

  const rows = [...byEdge].map(([edge, marks]) => {
    const name = h("button.edge-name", { type: "button" });
    name.addEventListener("click", () => {
      const mark = alive(marks, app.stop)[0] ?? marks.find((m) => m.since > app.stop) ?? marks.at(-1);
      if (!alive(marks, app.stop).length) app.go(mark.since);
      app.explain([mark.why, mark.ended && `Removed. ${mark.ended}`].join(" ").trim(), name);
    });
    const track = h(".track", { "aria-hidden": "true" }, marks.map(bar));
    return { edge, marks, name, element: h("li", {}, name, track) };
  });
  const cursor = h(".cursor");
  const element = h(".lives", {},
    h(".axis", {}, h("span", {}, "Edge"), h("span", {}, "step 0"), h("span", {}, `step ${end - 1}`)),
    h("ul", {}, rows.map((row) => row.element)),
    h(".cursor-lane", {}, cursor),
  );

  function paint() {
    Object.assign(cursor.style, { left: share(app.stop), width: share((stage.stops.find((stop) => stop > app.stop) ?? end) - app.stop) });
    for (const row of rows) {
      const [mark = null] = alive(row.marks, app.stop);
      if (mark === row.now) continue;
      row.now = mark;
      const { text } = stage.edges[row.edge];
      row.name.className = `edge-name ${mark?.status ?? "absent"}`;
      row.name.ariaLabel = mark ? describe(stage, mark) : `${text}, not held at this step`;
      fill(row.name, `${mark ? stage.looks.edges[mark.status].sign : ""} ${text}`);
    }
  }

  return { element, paint };
}
