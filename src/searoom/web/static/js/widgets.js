// Small controls that several panels share.

import { classes, html, icon, toast } from "./dom.js";

/** @param {string} rule */
export const openRule = (rule) => document.dispatchEvent(new CustomEvent("rule", { detail: rule }));

/** A case number that opens our summary of it. @param {string} rule */
export const ruleLink = (rule) =>
  rule &&
  html(
    "button",
    {
      class: "ref",
      "aria-label": `Rule ${rule}`,
      onclick: (/** @type {MouseEvent} */ event) => {
        event.stopPropagation();
        openRule(rule);
      },
    },
    rule,
  );

/** A click handler. The second click of a double click never answers the next question.
 * @param {Act} act @param {Perform} perform */
export const clicking = (act, perform) => (/** @type {MouseEvent} */ event) => {
  if (event.detail < 2 || !act.send.length) perform(act);
};

/** A dimmed button stays in place and gives its reason.
 * @param {Button} spec @param {Perform} perform @param {string} className @param {import("./dom.js").Child[]} extra */
export function button(spec, perform, className, ...extra) {
  const why = () => spec.reason && toast([`${spec.label}: ${spec.reason} `, ruleLink(spec.rule)]);
  return html(
    "button",
    {
      class: classes(className, spec.on && "on", !spec.act && "off"),
      "aria-disabled": !spec.act,
      "aria-pressed": spec.on || null,
      title: spec.reason ? `${spec.reason} [${spec.rule}]` : null,
      onclick: spec.act ? clicking(spec.act, perform) : why,
    },
    spec.icon && icon(spec.icon),
    html("span", {}, spec.label),
    ...extra,
  );
}

/** One of a few local settings. @template {string} T
 * @param {string} name @param {Record<T, string>} labels @param {T} chosen @param {(value: T) => void} choose */
export const segments = (name, labels, chosen, choose) =>
  html(
    "div",
    { class: "segments", role: "group", "aria-label": name },
    /** @type {[T, string][]} */ (Object.entries(labels)).map(([value, label]) =>
      html("button", { "aria-pressed": value === chosen, onclick: () => choose(value) }, label),
    ),
  );

/** @param {Stepper} spec @param {Perform} perform */
export function stepper(spec, perform) {
  /** @param {Act | null} act @param {string} name @param {string} picture */
  const step = (act, name, picture) =>
    html(
      "button",
      { "aria-label": `${name} ${spec.label}`.trim(), disabled: !act, onclick: act && clicking(act, perform) },
      icon(picture),
    );
  return html(
    "div",
    { class: "stepper" },
    html("span", { class: "grow" }, spec.label),
    step(spec.less, "Fewer", "ui-minus"),
    html("output", {}, html("b", {}, spec.value), ` of ${spec.most}`),
    step(spec.more, "More", "ui-plus"),
  );
}

/** A row of marks, with those used up hollow. @param {Pips} pips @param {string} className @param {string} noun */
export const marks = ([left, total], className, noun) =>
  html(
    "span",
    { class: className, role: "img", "aria-label": `${left} of ${total} ${noun}` },
    Array.from({ length: total }, (_, index) => html("i", { class: index < left ? null : "spent" })),
  );

const FACES = ["4", "26", "246", "0268", "02468", "023568"];

/** @param {number} face */
export const die = (face) =>
  html(
    "span",
    { class: "die", role: "img", "aria-label": `die ${face}` },
    Array.from({ length: 9 }, (_, place) => html("i", { class: FACES[face - 1].includes(`${place}`) && "spot" })),
  );

/** A ten-sided die. @param {number} face */
export const numeral = (face) => html("span", { class: "die numeral", role: "img", "aria-label": `die ${face}` }, String(face));

/** @param {number} chance */
export const percent = (chance) =>
  chance > 0 && chance < 0.005 ? "<1%" : chance < 1 && chance >= 0.995 ? ">99%" : `${Math.round(chance * 100)}%`;

/** @param {Chance[]} chances */
export function oddsBar(chances) {
  const bar = chances.map(({ chance, tone }) => {
    const part = html("i", { class: tone, hidden: !chance });
    part.style.flexGrow = String(chance);
    return part;
  });
  const key = chances.map(({ chance, label, tone }) => html("span", { class: tone }, html("b", {}, percent(chance)), label));
  return html("div", { class: "odds", role: "group", "aria-label": "Odds" }, html("div", { class: "bar" }, bar), html("div", { class: "key" }, key));
}

/** A private link, ready to copy. @param {string} link @param {string} purpose */
export function invitation(link, purpose) {
  const field = html("input", { readonly: true, value: link, "aria-label": "Private link", onfocus: () => field.select() });
  const copy = () => navigator.clipboard.writeText(link).then(() => toast("The link is copied."));
  const local = ["localhost", "127.0.0.1", "[::1]"].includes(new URL(link).hostname);
  return html(
    "div",
    { class: "invitation" },
    html("p", {}, purpose),
    html("div", { class: "row" }, field, window.isSecureContext && html("button", { class: "btn", onclick: copy }, "Copy")),
    local && html("p", { class: "muted" }, "It works only on this computer. To play from two, run searoom serve with --host and --public-url."),
  );
}
