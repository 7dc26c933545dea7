// How the question was understood, and the form that corrects it.

import { button, h } from "./dom.js";

function openAskedAs(app, askingAs) {
  app.askingAs = askingAs;
  app.show(app.stop);
  app.root.querySelector(askingAs ? "#asked-as" : ".asked-as .link")?.focus();
}

function askedAsForm(app) {
  const { askingAs } = app;
  const input = h("input", { name: "asked as", id: "asked-as", autocomplete: "off",
    placeholder: "Bob thinks that the key is [where]?" });
  input.value = askingAs.text;
  input.addEventListener("input", () => (askingAs.text = input.value));
  input.addEventListener("keydown", ({ key }) => key === "Escape" && openAskedAs(app, null));
  const submit = (event) => {
    event.preventDefault();
    askingAs.sent = true;
    app.send("asked as", { text: input.value });
  };
  return h("form.inline", { onsubmit: submit },
    h("label", { for: "asked-as" }, "Ask it as"),
    input,
    h("button.primary", { name: "apply asked as" }, "Apply"),
    button("Cancel", () => openAskedAs(app, null), { name: "cancel asked as" }),
  );
}

export function askedAsLine(app) {
  const { text, askedAs, corrected } = app.asked;
  if (app.askingAs) return askedAsForm(app);
  const correct = () => openAskedAs(app, { question: text, text: askedAs });
  return [
    corrected && h("span.flag.corrected", {}, "✎ corrected"),
    (askedAs || app.editable) && h("span.line", { title: askedAs }, askedAs ? `Asked as: ${askedAs}` : "Not understood in full."),
    app.editable && button("✎ Correct", correct, { class: "link", name: "asked as", "aria-label": "Correct how the question is asked" }),
  ];
}
