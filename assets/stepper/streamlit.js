// The stepper as a Streamlit component. Stepping reruns nothing; only requests go to Python.

import { putInAddress } from "./memory.js";
import { Stepper } from "./stepper.js";

const mounted = new WeakMap();
/** The step since Python last set one. It outlives a change of page, as this module does. */
let position = {};

/** Share's link and Export's files are in containers that are named for the step that they hold. */
const ofStep = (name) => `[class*="st-key-of-step-${name}"]`;
const OF_STEP = ofStep("");
const isOffering = () => [...document.querySelectorAll(OF_STEP)].some((one) => one.checkVisibility());

function isDark(element) {
  const colour = getComputedStyle(element).getPropertyValue("--st-background-color").trim();
  const pixel = new OffscreenCanvas(1, 1).getContext("2d");
  pixel.fillStyle = colour;
  return parseInt(pixel.fillStyle.slice(3, 5), 16) < 128;
}

function mount(parent) {
  const link = { reported: null, timer: null };
  const staleRule = document.head.appendChild(document.createElement("style"));
  const report = () => {
    if (!stepper.editable || link.reported === position.step) return;
    link.reported = position.step;
    link.setStateValue("at", position);
  };
  const stepper = new Stepper(parent, {
    send: (action) => link.setTriggerValue("action", { ...action, at: stepper.editable ? position : null }),
    onStep(step, stop) {
      const { start, lesson } = stepper.scene;
      if (!lesson) position = { id: start.id, step, stop };
      if (isOffering()) hideStale();
      // Browsers refuse to rewrite the address as often as a held key steps.
      clearTimeout(link.timer);
      link.timer = setTimeout(() => {
        putInAddress(lesson ? { lesson: lesson.name } : { step });
        if (isOffering()) report();
      }, 120);
    },
  });
  const hideStale = () => {
    const rule = `${OF_STEP}:not(${ofStep(`${position.step}-`)}) { visibility: hidden; }`;
    if (staleRule.textContent !== rule) staleRule.textContent = rule;
  };
  // Links and figures need the step, so Python hears of it when the user turns to its widgets.
  const turnedAway = (event) => {
    if (event.composedPath().includes(stepper.root)) return;
    hideStale();
    report();
  };
  const { signal } = stepper.listeners;
  for (const type of ["pointerdown", "focusin"]) document.addEventListener(type, turnedAway, { capture: true, signal });
  signal.addEventListener("abort", () => staleRule.remove());
  return Object.assign(link, { stepper });
}

export default async function render({ data, parentElement, setStateValue, setTriggerValue }) {
  if (!globalThis.vis) await new Promise((ready) => addEventListener("symtom-library", ready, { once: true }));
  if (!mounted.has(parentElement)) mounted.set(parentElement, mount(parentElement));
  const link = Object.assign(mounted.get(parentElement), { setStateValue, setTriggerValue });
  const dark = isDark(parentElement.host);
  const resumed = position.id === data.start.id;
  // Streamlit also calls this when nothing has changed; rebuilding would close menus.
  if (data !== link.stepper.scene || dark !== Boolean(link.stepper.theme)) {
    link.reported = resumed ? null : data.start.step;
    link.stepper.load(data, dark, resumed ? position.stop : data.start.step);
  }
  return () => {
    clearTimeout(link.timer);
    link.stepper.destroy();
    mounted.delete(parentElement);
  };
}
