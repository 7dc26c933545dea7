// A conversation's graph: each speaker on the left, and a row for each thing that they said.

import { badge } from "./badge.js";
import { drawing, fill, h } from "./dom.js";
import { alive } from "./lifetimes.js";

/** A row's height in the panel's own ems, and the most rows in a forest that scrolls. */
const PITCH = 1.5;
const MOST_ROWS = 150;

/** The rows to draw and those hidden, as in `forest.chosen`. Only the page knows its room. */
function chosenRows(app, room) {
  const { forest } = app.stage;
  forest.decoded ??= forest.spells.map(([edge, since, until, disputed]) => ({ edge, since, until, disputed })).reverse();
  const current = alive(forest.decoded, app.stop);
  const recent = [...new Set(current.map(({ edge }) => edge))];
  const disputed = current.filter((spell) => spell.disputed).map(({ edge }) => edge);
  const pinned = [...app.fedEdges, ...app.citedTurns].map(({ id }) => id).filter((id) => id !== null);
  const ranked = [...new Set([...pinned, ...recent.slice(0, Math.ceil(room / 3)), ...disputed, ...recent])];
  return [ranked.slice(0, room).sort((a, b) => a - b), ranked.slice(room)];
}

export class Forest {
  constructor(panel) {
    const { app, enlarged } = panel;
    Object.assign(this, { panel, app, whole: enlarged || app.stage.forest.everything, room: 0 });
    this.element = h(`.forest${this.whole ? ".scrolls" : ""}`, { style: `--pitch: ${PITCH}em` });
    this.watcher = new ResizeObserver(() => this.measure());
    this.watcher.observe(this.element);
  }

  measure() {
    const { element } = this;
    const fitting = Math.floor(element.clientHeight / (PITCH * parseFloat(getComputedStyle(element).fontSize)));
    const room = this.whole ? MOST_ROWS : Math.max(fitting, 0);
    if (room === this.room) return;
    this.room = room;
    this.draw();
  }

  paintOf({ fill: inside, border, ink = this.app.stage.looks.ink }) {
    const { theme } = this.app;
    return `background: ${inside[theme]}; border-color: ${border[theme]}; color: ${ink[theme]}`;
  }

  root(id) {
    const { people, forest, looks } = this.app.stage;
    const [name, kind] = forest.rows[id];
    const { colour, initial } = people.find((person) => person.name === name) ?? {};
    const style = colour ? `background: ${colour}; border-color: ${colour}; color: #fff` : this.paintOf(looks.nodes[kind]);
    return h("span.root", { style, title: name, "data-initial": initial }, h("span", {}, name));
  }

  branches(ids) {
    const { stage, theme } = this.app;
    const paths = ids.flatMap((id, at) => {
      const edge = this.panel.shown.get(id);
      if (!edge) return [];
      const { colour, width, dashes } = stage.looks.edges[edge.look];
      const line = { d: `M0 ${ids.length / 2}Q.3 ${at + 0.5} 1 ${at + 0.5}`, "vector-effect": "non-scaling-stroke", "stroke-linecap": "round" };
      const band = edge.band ? [{ ...line, stroke: stage.looks[edge.band][theme], "stroke-width": 8 }] : [];
      return [...band, { ...line, stroke: colour[theme], "stroke-width": width, "stroke-dasharray": dashes.map((n) => n * 0.7).join(" ") }];
    });
    const picture = drawing(`0 0 1 ${ids.length}`, ...paths);
    picture.setAttribute("preserveAspectRatio", "none");
    return picture;
  }

  row(id, cited) {
    const { stage, theme } = this.app;
    const edge = this.panel.shown.get(id);
    const held = Boolean(edge) && !["missing", "gone"].includes(edge.look);
    const { turn, text } = stage.edges[id];
    const classes = `span.leaf${held ? "" : ".lacked"}${cited.has(id) ? ".cited" : ""}`;
    const look = { style: held && this.paintOf(stage.looks.nodes.state), title: stage.sentences[turn - 1]?.text ?? text };
    return h(".row", { "data-row": id }, edge ? badge(stage, theme, edge) : h("span"), h(classes, look, stage.forest.rows[id][2]));
  }

  draw() {
    const { app, room, panel } = this;
    if (!room) return;
    let [ids, hidden] = chosenRows(app, room);
    if (hidden.length) [ids, hidden] = chosenRows(app, room - 1);
    const cited = new Set(app.citedTurns.map(({ id }) => id));
    const missed = hidden.filter((id) => panel.shown.get(id)?.look === "missing").length;
    const note = hidden.length > 0 && `${hidden.length} more not drawn${missed ? `, ${missed} missed` : ""}`;
    const trees = [...Map.groupBy(ids, (id) => app.stage.forest.rows[id][0]).values()];
    // Pointing only changes bands, and the row under the pointer must stay for its click and its title.
    const cue = [app.stop, note, ids.map((id) => [id, cited.has(id), panel.shown.get(id)?.look])].join();
    if (cue !== this.cue) {
      fill(this.element,
        trees.map((tree) => [this.root(tree[0]), h(".branches"), h(".rows", {}, tree.map((id) => this.row(id, cited)))]),
        note && h("p.hidden-rows", {}, note),
      );
    }
    this.cue = cue;
    this.element.querySelectorAll(".branches").forEach((holder, at) => fill(holder, this.branches(trees[at])));
    for (const mark of this.element.querySelectorAll(".badge")) {
      const { band } = panel.shown.get(Number(mark.parentElement.dataset.row));
      for (const name of ["lit", "feeds"]) mark.classList.toggle(name, band === name);
    }
  }

  edgeAt({ target }) {
    return Number(target.closest(".row")?.dataset.row);
  }

  destroy() {
    this.watcher.disconnect();
  }
}
