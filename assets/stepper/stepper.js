// The stepper: it holds a scene and a step, and has its parts paint them.

import { compose } from "./compose.js";
import { fill, h } from "./dom.js";
import { enlargedPart } from "./enlarged.js";
import { Guide } from "./guide.js";
import { listenToKeys } from "./keys.js";
import { alive, latest } from "./lifetimes.js";
import { Panel } from "./panel.js";

export class Stepper {
  /** The current sentence; the stop within it, a fraction while at a clause; and the stop before. */
  step = 0;
  stop = 0;
  since = -1;
  /** The sentence being pointed at, and the panels that a lesson hides for now. */
  lit = null;
  veiled = new Set();
  panels = [];
  parts = [];
  questionIndex = 0;
  presenting = false;
  /** The open sentence editor and the unsent question, which outlive a new scene. */
  editing = null;
  typed = null;
  /** The unsent correction of how the question is asked, and the unsent answer of "Why not?". */
  askingAs = null;
  expecting = null;
  declinedOffer = false;
  listeners = new AbortController();

  /** `host.send` takes requests to Python, if there is one; `host.onStep` hears of each step. */
  constructor(parent, host = {}) {
    this.host = host;
    this.root = parent.appendChild(h(".stepper", { role: "region", "aria-label": "Story stepper" }));
    this.reason = h(".reason", { popover: "auto", role: "status" });
    const { signal } = this.listeners;
    listenToKeys(this, signal);
    document.addEventListener("fullscreenchange", () => document.fullscreenElement || this.present(false), { signal });
    document.addEventListener("pointerdown", (event) => {
      for (const open of this.root.querySelectorAll(".menu[open]")) open.open = event.composedPath().includes(open);
    }, { signal });
  }

  get editable() {
    return this.scene.mode === "explore" || this.scene.mode === "debug";
  }

  get asked() {
    return this.scene.questions[this.questionIndex];
  }

  get answer() {
    return this.asked && latest(this.asked.states, this.stop);
  }

  /** The edges behind the answer, and the lines of its prompt. */
  get fedEdges() {
    return this.asked ? alive(this.asked.edges, this.stop) : [];
  }

  get promptLines() {
    return this.asked ? alive(this.asked[this.answer.openEnded ? "witnessed" : "lines"], this.stop) : [];
  }

  /** The turns so far that the question asks after, whether its chain heard them or not. */
  get citedTurns() {
    return this.asked?.cited.filter(({ sentence }) => sentence <= this.step) ?? [];
  }

  /** The sentences to mark. A prompt of all that was heard has only those behind the answer marked. */
  get fedSentences() {
    const narrowed = this.answer?.openEnded && (this.asked.cited.length > 0 || this.stage.forest);
    return new Set((narrowed ? this.fedEdges : this.promptLines).map(({ sentence }) => sentence));
  }

  /** Whether something dated to a stop has only just happened. */
  isNew(stop) {
    return this.since < stop && stop <= this.stop;
  }

  /** Take a scene, at a step. The graphs are kept unless what they show, or the theme, is new. */
  load(scene, dark, step) {
    const theme = Number(dark);
    const sameStage = scene.stage.id === this.stage?.id;
    const tried = scene.attempts !== this.scene?.attempts;
    // What the user is typing goes only with the story that it was for, and not with a late answer.
    const told = ({ start, stage }) => [start.story, ...stage.sentences.map(({ text }) => text)].join("\n");
    const retold = Boolean(this.scene) && told(scene) !== told(this.scene);
    if (this.editing && (this.editing.sent ? tried && !scene.message : retold)) this.editing = null;
    const sameQuestion = scene.questions[0]?.text === this.askingAs?.question;
    if (!sameQuestion || (this.askingAs?.sent && tried && !scene.message)) this.askingAs = null;
    const undone = scene.start.id !== this.scene?.start.id && scene.questions[0]?.text !== this.scene?.questions[0]?.text;
    if (retold || undone) this.typed = this.expecting = null;
    const restore = this.noteFocus();
    this.scene = scene;
    if (!sameStage || theme !== this.theme) {
      this.panels.forEach((panel) => panel.destroy());
      Object.assign(this, { stage: scene.stage, theme, lit: null });
      this.panels = scene.stage.panels.map((_, index) => new Panel(this, index));
    }
    if (this.guide) Object.assign(this, { veiled: new Set(), questionIndex: 0 });
    this.guide = scene.lesson && new Guide(this);
    this.parts.forEach((part) => part.destroy?.());
    const { parts, elements } = compose(this);
    this.parts = parts;
    Object.assign(this.root.dataset, { mode: scene.mode, theme: dark ? "dark" : "light" });
    this.closeEnlarged();
    fill(this.root, elements, this.reason);
    if (this.guide) this.guide.turnTo(this.guide.at);
    else this.go(step);
    restore();
  }

  /** Parts are rebuilt, so whatever has the focus is found again by its name. */
  noteFocus() {
    const focused = this.root.getRootNode().activeElement;
    const name = this.root.contains(focused) && focused.getAttribute("name");
    const { selectionStart, selectionEnd } = focused ?? {};
    return () => {
      if (!name || focused.isConnected) return;
      const found = this.root.querySelector(`[name="${CSS.escape(name)}"]`);
      if (found?.type === "checkbox") found.closest(".menu")?.setAttribute("open", "");
      found?.focus({ preventScroll: true });
      if (selectionStart != null) found?.setSelectionRange?.(selectionStart, selectionEnd);
    };
  }

  move(by) {
    const { stops } = this.stage;
    if (this.guide) this.guide.move(by);
    else this.go(stops[stops.indexOf(this.stop) + by] ?? this.stop);
  }

  /** Go to the end of a sentence, or to the stop of one of its clauses. */
  go(stop) {
    const { stops } = this.stage;
    if (this.guide) this.guide.go(Math.ceil(stop));
    else this.show(stops.find((one) => one >= stop) ?? stops.at(-1));
  }

  show(stop) {
    const step = Math.ceil(stop);
    // A lesson's cards belong to whole sentences.
    const since = this.guide ? step - 1 : (this.stage.stops.findLast((one) => one < stop) ?? -1);
    Object.assign(this, { step, stop, since });
    if (this.reason.matches(":popover-open")) this.reason.hidePopover();
    const restore = this.noteFocus();
    this.paint([...this.parts, this.enlarged]);
    restore();
    this.root.dataset.step = step;
    this.host.onStep?.(step, stop);
  }

  /** All writing comes before all drawing, so that the page is laid out only once. */
  paint(parts) {
    const usual = (index) => index <= this.stage.grid.size || index === this.asked?.panel;
    const visible = this.panels.filter(({ index }) => (this.guide ? this.guide.shows(index) : usual(index)));
    for (const panel of this.panels) panel.element.toggleAttribute("hidden", !visible.includes(panel));
    for (const part of [...visible, ...parts]) part?.paint();
    for (const part of [...visible, ...parts, this.enlarged?.panel]) part?.draw?.();
  }

  /** Light a sentence and its edges, or none. */
  light(sentence) {
    if (sentence === this.lit) return;
    this.lit = sentence;
    this.paint([this.parts.find((part) => part.list), this.enlarged]);
  }

  choose(questionIndex) {
    this.questionIndex = questionIndex;
    this.show(this.stop);
  }

  edit(type, sentence) {
    this.editing = type && { type, sentence };
    this.go(sentence ?? this.stop);
  }

  send(type, details = {}) {
    this.host.send({ ...details, type });
  }

  /** Say something in a bubble beside an element. */
  explain(text, beside, tag = "p") {
    const { left, width, top, bottom } = beside.getBoundingClientRect();
    const { reason } = this;
    (this.enlarged?.element ?? this.root).append(fill(reason, h(tag, {}, text)));
    reason.showPopover();
    const x = Math.min(left + width / 2 - reason.offsetWidth / 2, innerWidth - reason.offsetWidth - 8);
    const y = bottom + reason.offsetHeight + 16 < innerHeight ? bottom + 8 : top - reason.offsetHeight - 8;
    Object.assign(reason.style, { left: `${Math.max(8, x)}px`, top: `${Math.max(8, y)}px` });
  }

  enlarge(index) {
    this.enlarged = enlargedPart(this, index, () => this.closeEnlarged());
    this.root.appendChild(this.enlarged.element).showModal();
    this.paint([this.enlarged]);
  }

  closeEnlarged() {
    this.enlarged?.panel.destroy();
    this.enlarged?.element.remove();
    this.enlarged = null;
  }

  present(on) {
    if (on === this.presenting) return;
    this.presenting = this.root.classList.toggle("presenting", on);
    // Where full screen is refused, the stepper still covers the window.
    if (on) this.root.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen();
    this.show(this.stop);
  }

  destroy() {
    this.listeners.abort();
    this.closeEnlarged();
    for (const part of [...this.panels, ...this.parts]) part.destroy?.();
    this.root.remove();
  }
}
