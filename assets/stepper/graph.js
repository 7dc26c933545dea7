// One vis-network canvas. It is made once, and only what a step changes is touched.

/** Past this many nodes, those that a mind knows nothing of are hidden and not just faded. */
const CROWD = 40;
const BAND = 12;

export class Graph {
  constructor(element, stage, theme, { zoomable = false, onDrawn }) {
    Object.assign(this, { element, stage, theme });
    const { nodes, options } = stage.network;
    this.known = new Set();
    this.drawn = new Map();
    this.nodes = new vis.DataSet(nodes.map((node) => ({ ...node, ...this.nodeLook(node, false) })));
    this.edges = new vis.DataSet();
    const interaction = { ...options.interaction, zoomView: zoomable, dragView: zoomable };
    const data = { nodes: this.nodes, edges: this.edges };
    this.network = new vis.Network(element, data, { ...options, interaction });
    this.network.on("beforeDrawing", (context) => this.drawBands(context));
    this.network.on("afterDrawing", onDrawn);
    element.querySelector(".vis-network").removeAttribute("tabindex");
    this.watcher = new ResizeObserver(() => this.fit());
    this.watcher.observe(element);
  }

  nodeLook(node, known) {
    const { looks, network } = this.stage;
    const { fill, border, ink = looks.ink } = known ? looks.nodes[node.kind] : looks.faded;
    const own = node.kind === "person" && node.color;
    return {
      id: node.id,
      hidden: !known && !own && network.nodes.length > CROWD,
      color: { background: own || fill[this.theme], border: own || border[this.theme] },
      font: { color: own ? "#ffffff" : ink[this.theme] },
    };
  }

  edgeLook(id, { look }) {
    const { colour, width, dashes } = this.stage.looks.edges[look];
    return {
      ...this.stage.network.edges[id],
      width,
      dashes: dashes.length ? dashes : false,
      color: { color: colour[this.theme], inherit: false },
    };
  }

  drawBands(context) {
    for (const [id, { band }] of this.drawn) {
      if (!band) continue;
      const curve = this.network.body.edges[id].edgeType;
      context.beginPath();
      for (let part = 0; part <= 12; part += 1) {
        const { x, y } = curve.getPoint(part / 12);
        context.lineTo(x, y);
      }
      Object.assign(context, { lineWidth: BAND, strokeStyle: this.stage.looks[band][this.theme] });
      context.stroke();
    }
  }

  /** Scale the layout to the box, then spread it to use what room is left. */
  fit() {
    const { clientWidth: width, clientHeight: height } = this.element;
    if (!width || !height || this.size === `${width}x${height}`) return;
    this.size = `${width}x${height}`;
    const [across, down] = this.stage.size;
    const { nodes, options } = this.stage.network;
    const tight = Math.min(width / across, height / down);
    const roomy = Math.min(tight / 1.3, 2);
    const text = parseFloat(getComputedStyle(this.element).fontSize) / options.nodes.font.size;
    const scale = Math.min(tight, Math.max(roomy, text * 1.15));
    const x = Math.min(width / across / scale, 1.5);
    const y = Math.min(height / down / scale, 1.7);
    this.batch(() => {
      this.network.setSize(`${width}px`, `${height}px`);
      this.nodes.update(nodes.map((n) => ({ id: n.id, x: n.x * x, y: n.y * y })));
      // vis-network skips a node whose box is out of view, and only moves that box by drawing it.
      for (const node of Object.values(this.network.body.nodes)) node.updateBoundingBox();
      this.network.moveTo({ position: { x: (across * x) / 2, y: (down * y) / 2 }, scale });
    });
  }

  /** Draw once, at once. Left alone, vis-network would draw on a later frame. */
  batch(change) {
    this.network.emit("_blockRedraw");
    change();
    this.network.emit("_allowRedraw");
    this.network.emit("_redraw");
  }

  /** Show these edges: a map from an edge's id to its look and the band under it. */
  show(wanted) {
    const { nodes, edges } = this.stage.network;
    const same = (a, b) => a?.look === b.look && a.band === b.band;
    const gone = [...this.drawn.keys()].filter((id) => !wanted.has(id));
    const changed = [...wanted].filter(([id, edge]) => !same(this.drawn.get(id), edge));
    if (!gone.length && !changed.length) return;
    const touched = [...wanted].filter(([, edge]) => edge.look !== "missing" || nodes.length > CROWD);
    const known = new Set(touched.flatMap(([id]) => [edges[id].from, edges[id].to]));
    const flipped = [...new Set([...known, ...this.known])].filter(
      (id) => known.has(id) !== this.known.has(id) && nodes[id].kind !== "person",
    );
    Object.assign(this, { known, drawn: wanted });
    this.batch(() => {
      if (gone.length) this.edges.remove(gone);
      if (flipped.length) this.nodes.update(flipped.map((id) => this.nodeLook(nodes[id], known.has(id))));
      if (changed.length) this.edges.update(changed.map(([id, edge]) => this.edgeLook(id, edge)));
    });
  }

  get scale() {
    return this.network.getScale();
  }

  /** Where an edge's badge goes, in the box's pixels. */
  spot(id) {
    const curve = this.network.body.edges[id].edgeType;
    return this.network.canvasToDOM(curve.getPoint(this.stage.edges[id].spot));
  }

  edgeAt({ clientX, clientY }) {
    const { left, top } = this.element.getBoundingClientRect();
    const point = { x: clientX - left, y: clientY - top };
    return this.network.getNodeAt(point) === undefined ? this.network.getEdgeAt(point) : undefined;
  }

  destroy() {
    this.watcher.disconnect();
    this.network.destroy();
  }
}
