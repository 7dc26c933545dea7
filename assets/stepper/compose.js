// Which parts each mode has, and where they stand.

import { button, h } from "./dom.js";
import { footerPart } from "./footer.js";
import { comparisonLine, inspectorPart, recordsPart } from "./inspector.js";
import { notesPart } from "./notes.js";
import { questionPart } from "./question.js";
import { storyPart } from "./story.js";
import { transportPart } from "./transport.js";
import { effectsBanner, whatIfPart } from "./whatif.js";

function banners(app) {
  const { message, offer, comparison, whatIf, whatIfMark } = app.scene;
  const decline = ({ target }) => {
    app.declinedOffer = true;
    target.parentElement.remove();
  };
  return [
    message && h("p.banner.fault", { role: "alert" }, h("span", {}, message), button("Dismiss", () => app.send("dismiss"))),
    offer && !app.declinedOffer && h("p.banner", {},
      offer.text,
      button(`Use the ${offer.rules} rules`, () => app.send("rules", offer)),
      button("No, thanks", decline, { class: "link" }),
    ),
    whatIf && effectsBanner(app),
    whatIfMark && h("p.banner", {}, whatIfMark),
    comparison && comparisonLine(app),
  ];
}

/** The parts to paint at each step, and the elements to put in the root. */
export function compose(app) {
  const { mode } = app.scene;
  const parts = [];
  const use = (part) => (parts.push(part), part.element);
  const [world, ...minds] = app.panels.map((panel) => panel.element);
  const { size, columns } = app.stage.grid;
  const beside = mode === "explore" || mode === "saved";
  const cells = beside ? minds.slice(0, size) : [world, ...minds];
  const notes = use(mode === "debug" ? inspectorPart(app) : notesPart(app));
  const story = h(".card.told", {}, use(storyPart(app)), app.editable && use(whatIfPart(app)), use(transportPart(app)));
  const nobody = h("p.card.hint.empty", {}, "Nobody appears in this story, so there are no beliefs to show.");
  const shape = `--columns: ${columns}; --rows: ${Math.ceil(cells.length / columns)}`;
  const elements = [
    banners(app),
    h(".main", { "data-columns": columns, style: shape },
      h(".column", {}, story, mode === "lesson" && notes),
      mode !== "lesson" && h(".column.middle", {}, beside && [world, minds.slice(size)], notes),
      h(".grid", {}, cells.length ? cells : nobody),
    ),
    use(footerPart(app)),
    app.guide ? use(app.guide) : (app.editable || app.scene.questions.length > 0) && use(questionPart(app)),
  ];
  const below = mode === "debug" && use(recordsPart(app));
  return { parts, elements: [h(".screen", {}, elements), below] };
}
