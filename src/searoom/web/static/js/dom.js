// Builds elements. Strings become text nodes, so nothing from the server is ever markup.

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | Leaf[] | (Leaf | Leaf[])[]} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => void)>} Attributes */

const SPRITE = "/static/art/symbols.svg";

/** @template {Element} E @param {E} element @param {Attributes} attributes @param {Child[]} children */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (name.startsWith("aria-") && typeof value === "boolean") element.setAttribute(name, String(value));
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...nodes(children));
  return element;
}

/** @param {Child[]} children */
const nodes = (children) =>
  children.flat(2).filter((child) => child || child === 0).map((child) => (child instanceof Node ? child : String(child)));

/** @template {keyof HTMLElementTagNameMap} T @param {T} tag @param {Attributes} attributes @param {Child[]} children */
export const html = (tag, attributes = {}, ...children) => build(document.createElement(tag), attributes, children);

/** @template {keyof SVGElementTagNameMap} T @param {T} tag @param {Attributes} attributes @param {Child[]} children */
export const svg = (tag, attributes = {}, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** Replaces an element's children, keeping the keyboard on the control of the same name.
 * @param {Element} parent @param {Child[]} children */
export function fill(parent, ...children) {
  /** @param {Element} control */
  const nameOf = (control) => control.getAttribute("aria-label") ?? control.textContent;
  const active = document.activeElement;
  const name = active && active !== parent && parent.contains(active) ? nameOf(active) : null;
  parent.replaceChildren(...nodes(children));
  if (name === null) return;
  const controls = /** @type {NodeListOf<HTMLElement>} */ (parent.querySelectorAll("button, [tabindex]"));
  [...controls].find((control) => nameOf(control) === name)?.focus({ preventScroll: true });
}

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {(string | false | null | undefined)[]} names */
export const classes = (...names) => names.filter(Boolean).join(" ");

/** A sprite symbol centred on a point of a drawing.
 * @param {string} name @param {number} width */
export const symbol = (name, width, height = width, x = 0, y = 0) =>
  svg("use", { href: `${SPRITE}#${name}`, x: x - width / 2, y: y - height / 2, width, height });

/** A sprite symbol in a line of text. @param {string} name */
export const icon = (name, className = "icon") =>
  svg("svg", { class: className, "aria-hidden": true }, svg("use", { href: `${SPRITE}#${name}` }));

/** Makes part of a drawing work as a button. @param {string} name @param {() => void} press @returns {Attributes} */
export const pressable = (name, press) => ({
  role: "button",
  tabindex: 0,
  "aria-label": name,
  onclick: (/** @type {MouseEvent} */ event) => event.detail < 2 && press(),
  onkeydown: (/** @type {KeyboardEvent} */ event) => [" ", "Enter"].includes(event.key) && press(),
});

/** A passing message. @param {Child} message */
export function toast(message, className = "") {
  const toasts = byId("toasts");
  const note = html("p", { class: classes("toast", className) }, message);
  toasts.append(note);
  if (toasts.children.length > 3) toasts.firstElementChild?.remove();
  setTimeout(() => note.remove(), 7000);
}
