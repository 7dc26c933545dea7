// The stepper in a page of its own, with its scene inside that page.

import { Stepper } from "./stepper.js";

const savedScene = JSON.parse(document.getElementById("scene").textContent);
const darkMode = matchMedia("(prefers-color-scheme: dark)");
const savedStepper = new Stepper(document.getElementById("stepper"));
savedStepper.load(savedScene, darkMode.matches, savedScene.start.step);
darkMode.addEventListener("change", () => savedStepper.load(savedScene, darkMode.matches, savedStepper.stop));
