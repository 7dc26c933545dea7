// The slider, the step buttons and autoplay.

import { clausePlace } from "./clauses.js";
import { button, h } from "./dom.js";

const PACE_MS = 1400;

export function transportPart(app) {
  const count = app.stage.sentences.length;
  const slider = h("input", { type: "range", min: 0, max: count, name: "step", "aria-label": "Step" });
  slider.addEventListener("input", () => app.go(Number(slider.value)));
  const play = button("Play", () => (timer ? stop() : start()), { class: "play" });
  const position = h("span.hint");
  let timer = null;

  function stop() {
    clearInterval(timer);
    timer = null;
    play.textContent = "Play";
  }

  function start() {
    if (app.stop === count) app.go(app.stage.stops[1]);
    play.textContent = "Pause";
    timer = setInterval(() => {
      const before = app.stop;
      app.move(1);
      if (app.stop === before || app.stop === count) stop();
    }, PACE_MS);
  }

  const element = h(".transport", {},
    slider,
    button("←", () => app.move(-1), { title: "Previous sentence" }),
    !app.scene.lesson && play,
    button("→", () => app.move(1), { title: "Next sentence" }),
    position,
  );

  function paint() {
    slider.value = app.step;
    position.textContent = `${app.step} of ${count} · ${clausePlace(app) || "arrow keys"}`;
  }

  return { element, paint, destroy: stop };
}
