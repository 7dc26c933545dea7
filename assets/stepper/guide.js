// A lesson: pages of guidance that lead through the steps, and stop for predictions.

import { button, fill, h } from "./dom.js";
import { recall, remember } from "./memory.js";
import { promptBlock } from "./question.js";

const SHOWN = -1;

export class Guide {
  constructor(app) {
    const { lesson } = app.scene;
    const saved = recall(`lesson ${lesson.name}`);
    const { at, picks } = saved?.picks.length === lesson.pages.length
      ? saved
      : { at: 0, picks: lesson.pages.map(() => null) };
    Object.assign(this, { app, lesson, pages: lesson.pages, at, picks });
    this.element = h(".card.guide", { "aria-live": "polite" });
  }

  isOpen(at) {
    return this.pages[at].question !== null && this.picks[at] === null;
  }

  /** The first page that still waits for a prediction, or else the last. Nobody gets past it. */
  get stop() {
    const open = this.pages.findIndex((_, at) => this.isOpen(at));
    return open < 0 ? this.pages.length - 1 : open;
  }

  shows(panel) {
    return this.pages[this.at].panels.includes(panel);
  }

  turnTo(at) {
    const { app, pages, lesson } = this;
    this.at = Math.max(0, Math.min(at, this.stop));
    const { step, question, stop, veiled } = pages[this.at];
    const answered = question !== null && !this.isOpen(this.at);
    app.veiled = new Set(stop !== null && this.isOpen(stop) ? veiled : []);
    app.questionIndex = answered ? question : null;
    remember(`lesson ${lesson.name}`, { at: this.at, picks: this.picks });
    app.show(step);
  }

  go(step) {
    const at = this.pages.findIndex((page) => page.step >= step);
    this.turnTo(at < 0 ? Infinity : at);
  }

  /** A clicker has no other buttons, so in a presentation its Next reveals the answer. */
  move(by) {
    if (by < 0 || !this.isOpen(this.at)) this.turnTo(this.at + by);
    else if (this.app.presenting) this.pick(SHOWN);
    else this.element.querySelector(".options button").focus();
  }

  pick(option) {
    if (!this.isOpen(this.at) || option >= this.pages[this.at].options.length) return;
    this.picks[this.at] = option;
    this.turnTo(this.at);
    this.element.querySelector(".primary")?.focus({ preventScroll: true });
  }

  restart() {
    this.picks.fill(null);
    this.turnTo(0);
  }

  prediction({ question, options, then, showPrompt }) {
    const pick = this.picks[this.at];
    const open = pick === null;
    const right = options.find((option) => option.right);
    const choice = (option, at) => {
      const sign = open ? at + 1 : option.right ? "✓" : at === pick ? "✗" : at + 1;
      const tone = !open && (option.right ? "right" : at === pick && "wrong");
      const attributes = { type: "button", name: `option ${at}`, disabled: !open, class: tone };
      return h("button", { ...attributes, onclick: () => this.pick(at) }, h("kbd", {}, sign), option.text);
    };
    const mistaken = options[pick]?.right === false && options[pick];
    return [
      h("div", {},
        h("p.asking", {}, this.app.scene.questions[question].text),
        h(".options", {}, options.map(choice), open && button("Just show me", () => this.pick(SHOWN), { class: "link" })),
        !open && showPrompt && promptBlock(this.app),
      ),
      !open && h(".feedback", {},
        h("p", {}, h("b", {}, mistaken ? `Not “${mistaken.text}”. ` : pick === SHOWN ? "" : "Right. "), (mistaken || right).why),
        then && h("p", {}, then),
      ),
    ];
  }

  paint() {
    const { pages, lesson, at, app } = this;
    const page = pages[at];
    const done = at === pages.length - 1 && !this.isOpen(at);
    const [asking, feedback] = page.question === null ? [] : this.prediction(page);
    const say = page.say || app.stage.sentences[page.step - 1].text;
    const next = done
      ? lesson.more && button("Next lesson", () => app.send("next"), { class: "primary" })
      : button("Next", () => this.move(1), { class: "primary", disabled: this.isOpen(at) });
    fill(this.element,
      h("header", {},
        h("h2", {}, lesson.title),
        h("span.hint", {}, `${at + 1} of ${pages.length}`),
        done && button("Start again", () => this.restart()),
        button("Back", () => this.move(-1), { disabled: !at }),
        next,
      ),
      h(".page.scrolls", { tabindex: "0", role: "group", "aria-label": "Guidance" },
        h("div", {}, h("p.say", {}, say), asking),
        feedback,
      ),
      lesson.credit && h("p.hint.credit", {}, lesson.credit),
    );
  }
}
