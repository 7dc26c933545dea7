// The slider, the step buttons and autoplay.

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
    if (app.step === count) app.go(1);
    play.textContent = "Pause";
    timer = setInterval(() => {
      const before = app.step;
      app.go(before + 1);
      if (app.step === before || app.step === count) stop();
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
    position.textContent = `${app.step} of ${count} · arrow keys`;
  }

  return { element, paint, destroy: stop };
}
