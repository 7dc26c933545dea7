// One mind's card: its title, its verdict, its graph and a badge on each edge.

import { badge } from "./badge.js";
import { avatar, button, fill, h } from "./dom.js";
import { Forest } from "./forest.js";
import { Graph } from "./graph.js";
import { alive, latest, marksOf } from "./lifetimes.js";

export class Panel {
  constructor(app, index, { enlarged = false } = {}) {
    const { stage } = app;
    const data = stage.panels[index];
    Object.assign(this, { app, index, enlarged, data, marks: marksOf(stage, data) });
    this.shown = new Map();
    this.badges = new Map();
    this.verdict = h("span.verdict");
    this.canvas = h(".canvas", { "aria-hidden": "true" });
    this.forest = stage.forest && new Forest(this);
    this.picture = h(".picture", {
      onpointermove: (event) => this.point(event),
      onpointerleave: () => app.light(null),
      onclick: (event) => this.explain(event),
    }, this.forest?.element ?? this.canvas);
    const name = [data.title, data.setting].filter(Boolean).join(", ");
    const header = h("header", {},
      data.chain.length > 0 && avatar(stage, data.chain[0]),
      h("h2", { title: name }, data.title, data.setting && h("small", {}, data.setting)),
      this.verdict,
      !enlarged && button("⤢", () => app.enlarge(index), { title: `Enlarge: ${name}`, class: "icon" }),
    );
    const attributes = { role: "group", "aria-label": name, "data-chain": data.chain.join(",") };
    this.element = h(".card.panel", attributes, header, this.picture, h(".veil", {}, "Predict first"));
  }

  /** The edges to draw now, by id. */
  wanted() {
    const { app } = this;
    const { stop, asked, lit } = app;
    const fed = new Set(asked?.panel === this.index ? app.fedEdges.map((edge) => edge.id) : []);
    const wanted = new Map();
    if (!this.data.chain.length) {
      for (const mark of this.marks) {
        if (app.isNew(mark.until)) wanted.set(mark.edge, { mark, look: "gone", band: "" });
      }
    }
    for (const mark of alive(this.marks, stop)) {
      if (mark.minor && !this.enlarged) continue;
      const held = mark.status !== "missing";
      const look = mark.status === "held" && app.isNew(mark.born) ? "fresh" : mark.status;
      const band = mark.sentence === lit ? "lit" : held && fed.has(mark.edge) ? "feeds" : "";
      if (held || !wanted.has(mark.edge)) wanted.set(mark.edge, { mark, look, band });
    }
    // A question about the past is answered by an edge that is no longer held.
    for (const id of fed) {
      if (id === null || wanted.get(id)?.band) continue;
      const mark = this.marks.findLast((one) => one.edge === id && one.sentence && one.until <= stop);
      if (mark) wanted.set(id, { mark, look: "past", band: mark.sentence === lit ? "lit" : "feeds" });
    }
    return wanted;
  }

  paint() {
    const { app } = this;
    const verdict = latest(this.data.verdicts, app.stop);
    if (verdict !== this.said) {
      this.said = verdict;
      Object.assign(this.verdict, { className: `verdict ${verdict.tone}`, title: verdict.text });
      fill(this.verdict, h("span.long", {}, verdict.text), h("span.brief", {}, verdict.brief),
        verdict.undrawn && h("span.undrawn", {}, verdict.undrawn));
    }
    this.element.classList.toggle("asked", app.asked?.panel === this.index);
    this.element.classList.toggle("veiled", app.veiled.has(this.index));
    const before = this.shown;
    this.shown = this.wanted();
    if (this.forest) return;
    for (const [id, element] of this.badges) {
      const [was, now] = [before.get(id), this.shown.get(id)];
      if (was.mark === now?.mark && was.look === now.look) {
        element.classList.toggle("lit", now.band === "lit");
        if ([was.band, now.band].includes("lit") || was.band === now.band) continue;
      }
      element.remove();
      this.badges.delete(id);
    }
    for (const [id, edge] of this.shown) {
      if (this.badges.has(id)) continue;
      this.badges.set(id, this.picture.appendChild(badge(app.stage, app.theme, edge)));
      this.unplaced = true;
    }
  }

  /** Apart from `paint`, since drawing measures the page and is best done after all writing. */
  draw() {
    if (this.forest) return this.forest.draw();
    if (!this.graph) {
      const options = { zoomable: this.enlarged, onDrawn: () => this.place() };
      this.graph = new Graph(this.canvas, this.app.stage, this.app.theme, options);
      this.graph.fit();
    }
    this.graph.show(this.shown);
    if (this.unplaced) this.placeLater();
  }

  // Placing a badge is a write, which the next graph's drawing would have to wait for.
  place() {
    this.unplaced = true;
    this.placeLater();
  }

  placeLater() {
    queueMicrotask(() => {
      if (!this.unplaced || !this.graph) return;
      this.unplaced = false;
      const scale = Math.max(this.graph.scale, 0.75).toFixed(2);
      for (const [id, element] of this.badges) {
        if (!this.graph.drawn.has(id)) continue;
        const { x, y } = this.graph.spot(id);
        element.style.transform = `translate(${x}px, ${y}px) translate(-50%, -50%) scale(${scale})`;
      }
    });
  }

  edgeUnder(event) {
    if (this.forest) return this.shown.get(this.forest.edgeAt(event));
    const [id] = [...this.badges].find(([, element]) => element.contains(event.target)) ?? [];
    return this.shown.get(id ?? this.graph?.edgeAt(event));
  }

  point(event) {
    const edge = this.edgeUnder(event);
    this.picture.style.cursor = edge ? "pointer" : "";
    this.app.light(edge?.mark.sentence || null);
  }

  explain(event) {
    const edge = this.edgeUnder(event);
    if (!edge) return;
    const { mark, look } = edge;
    const text = look === "gone" || look === "past" ? `Removed. ${mark.ended}` : mark.why;
    const { sentences, edges } = this.app.stage;
    const said = sentences[edges[mark.edge].turn - 1]?.text;
    this.app.explain(said ? [h("q", {}, said), text] : text, this.badges.get(mark.edge) ?? event.target);
  }

  destroy() {
    this.forest?.destroy();
    this.graph?.destroy();
    this.graph = null;
  }
}
