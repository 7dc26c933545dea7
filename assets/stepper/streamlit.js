// The stepper as a Streamlit component. Stepping reruns nothing; only requests go to Python.

import { putInAddress } from "./memory.js";
import { Stepper } from "./stepper.js";

const mounted = new WeakMap();
// These two outlive a change of page, as this module does.
/** Where the stepper is: the last start that it was given, and a count of the user's own moves. */
let position = { moves: 0 };
/** Streamlit drops an event when another run overtakes it, so requests are numbered, and are
 * part of the component's state until Python says that it has heard them. */
let outbox = { work: null, sent: 0, requests: [] };

/** Share's link is in a container that is named for the step that it holds. */
const ofStep = (name) => `[class*="st-key-of-step-${name}"]`;
const OF_STEP = ofStep("");
const isOffering = () =>
  [...document.querySelectorAll(`${OF_STEP}, .st-key-exports`)].some((one) => one.checkVisibility());

function isDark(element) {
  const colour = getComputedStyle(element).getPropertyValue("--st-background-color").trim();
  const pixel = new OffscreenCanvas(1, 1).getContext("2d");
  pixel.fillStyle = colour;
  return parseInt(pixel.fillStyle.slice(3, 5), 16) < 128;
}

/** Replacing a control under a pressed pointer would lose the click or the drag, so that waits. */
function betweenPresses(root, signal) {
  let pressed = false;
  let waiting = null;
  const resume = () => {
    if (pressed || signal.aborted) return;
    const task = waiting;
    waiting = null;
    task?.();
  };
  const release = ({ buttons }) => {
    if (!pressed || buttons) return;
    pressed = false;
    setTimeout(resume);
  };
  // The list of a <select> takes the release for itself.
  root.addEventListener("pointerdown", ({ button, target }) => (pressed = button === 0 && !target.closest("select")));
  for (const type of ["pointerup", "pointercancel", "pointermove"]) addEventListener(type, release, { capture: true, signal });
  return (task) => {
    waiting = task;
    resume();
  };
}

class Link {
  /** The count of moves that Python has been told of. */
  reported = 0;
  timer = null;
  loading = false;
  staleRule = document.head.appendChild(document.createElement("style"));

  constructor(parent) {
    this.stepper = new Stepper(parent, {
      send: (action) => this.send(action),
      onStep: (step, stop) => this.stepped(step, stop),
    });
    const { root, listeners: { signal } } = this.stepper;
    this.whenFree = betweenPresses(root, signal);
    // Links and figures need the step, so Python hears of it when the user turns to its widgets.
    const turnedAway = (event) => event.composedPath().includes(root) || this.catchUp();
    for (const type of ["pointerdown", "focusin", "click"]) document.addEventListener(type, turnedAway, { capture: true, signal });
  }

  post() {
    this.reported = position.moves;
    this.setStateValue("mail", { work: outbox.work, requests: outbox.requests, at: position });
  }

  catchUp() {
    this.hideStale();
    if (this.stepper.editable && this.reported < position.moves) this.post();
  }

  send(action) {
    if (!this.stepper.editable) return this.setTriggerValue("action", action);
    outbox.requests.push({ ...action, serial: ++outbox.sent, at: position });
    this.post();
    this.showWaiting();
  }

  showWaiting() {
    this.stepper.root.toggleAttribute("data-waiting", this.stepper.editable && outbox.requests.length > 0);
    this.hideStale();
  }

  hideStale() {
    const stale = outbox.requests.length ? OF_STEP : `${OF_STEP}:not(${ofStep(`${position.step}-`)})`;
    const rule = `${stale} { visibility: hidden; }`;
    if (this.staleRule.textContent !== rule) this.staleRule.textContent = rule;
  }

  stepped(step, stop) {
    const { start, lesson } = this.stepper.scene;
    const moves = position.moves + Number(!this.loading && stop !== position.stop);
    if (!lesson) position = { id: start.id, story: start.story, step, stop, moves };
    if (isOffering()) this.hideStale();
    // Browsers refuse to rewrite the address as often as a held key steps.
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      putInAddress(lesson ? { lesson: lesson.name } : { step });
      if (isOffering()) this.catchUp();
    }, 120);
  }

  load(scene, dark) {
    const { start, heard } = scene;
    const first = !this.stepper.scene;
    if (heard) {
      if (heard.work !== outbox.work) outbox = { work: heard.work, sent: heard.serial, requests: [] };
      outbox.requests = outbox.requests.filter(({ serial }) => serial > heard.serial);
    }
    // A start that Python chose before the user's last move must not take them back.
    const stays = position.id === start.id || (position.story === start.story && position.moves > start.moves);
    this.reported = stays ? Math.max(this.reported, start.moves) : position.moves;
    this.loading = true;
    this.stepper.load(scene, dark, stays ? position.stop : start.step);
    this.loading = false;
    this.showWaiting();
    // The component's state does not follow a change of page.
    if (first && heard && outbox.requests.length) this.post();
  }

  destroy() {
    clearTimeout(this.timer);
    this.staleRule.remove();
    this.stepper.destroy();
  }
}

export default async function render({ data, parentElement, setStateValue, setTriggerValue }) {
  if (!globalThis.vis) await new Promise((ready) => addEventListener("symtom-library", ready, { once: true }));
  if (!mounted.has(parentElement)) mounted.set(parentElement, new Link(parentElement));
  const link = Object.assign(mounted.get(parentElement), { setStateValue, setTriggerValue });
  const dark = isDark(parentElement.host);
  link.whenFree(() => {
    // Streamlit also calls this when nothing has changed; rebuilding would close menus.
    if (data !== link.stepper.scene || dark !== Boolean(link.stepper.theme)) link.load(data, dark);
  });
  return () => {
    link.destroy();
    mounted.delete(parentElement);
  };
}
