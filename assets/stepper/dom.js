// Building elements. Strings become text nodes, so no story is ever taken for markup.

export function h(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag || "div");
  if (classes.length) element.className = classes.join(" ");
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, ...children);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(3).filter((child) => child || child === 0));
  return element;
}

/** A button. Its `name` lets it get the focus back after it has been rebuilt. */
export function button(label, onclick, attributes = {}) {
  const { title } = attributes;
  const described = label.length < 3 ? { "aria-label": title } : {};
  return h("button", { type: "button", name: title ?? label, onclick, ...described, ...attributes }, label);
}

export function drawing(viewBox, ...paths) {
  const make = (tag, attributes) => {
    const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    return element;
  };
  const svg = make("svg", { viewBox, fill: "none", stroke: "currentColor", "aria-hidden": true });
  svg.append(...paths.map((path) => make("path", path)));
  return svg;
}

/** A button that opens a list. It closes on Escape, and when the focus or a click goes elsewhere. */
export function menu(label, ...content) {
  const summary = h("summary", {}, label);
  const details = h("details.menu", {}, summary, h(".menu-body", { tabindex: "-1" }, ...content));
  details.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    details.open = false;
    summary.focus();
  });
  details.addEventListener("focusout", ({ relatedTarget }) => {
    if (relatedTarget && !details.contains(relatedTarget)) details.open = false;
  });
  return details;
}

/** A box that scrolls, and so must be reachable by keyboard. */
export function scroller(selector, label, ...children) {
  return h(`${selector}.scrolls`, { tabindex: "0", role: "group", "aria-label": label }, ...children);
}

export function avatar(stage, name, role = "saw", title = name) {
  const { initial, colour } = stage.people.find((person) => person.name === name) ?? {};
  const attributes = { style: `--own: ${colour}`, title, role: "img", "aria-label": title };
  return h(`span.avatar.${role}`, attributes, initial);
}

export function numbered(sentence) {
  return h("span.number", {}, sentence);
}
