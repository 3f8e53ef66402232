// The inspector: whatever is selected, or the order being put together.

import { byId, classes, fill, html, icon, svg } from "../dom.js";
import { button, marks, percent, ruleLink, stepper } from "../widgets.js";

/** @param {Gauge} spec */
function gauge({ chance, label, side, was }) {
  /** @param {string} name @param {number} share */
  const arc = (name, share) => svg("path", { class: name, d: "M-42 42A60 60 0 1 1 42 42", pathLength: 1, "stroke-dasharray": `${share} 2` });
  return svg(
    "svg",
    { class: `gauge ${side}`, viewBox: "-70 -68 140 120", role: "img", "aria-label": `${percent(chance)} ${label}` },
    arc("whole", 1),
    arc("was", was ?? 0),
    arc("now", chance),
    svg("text", { class: "figure", y: 6 }, percent(chance)),
    svg("text", { y: 23 }, label),
    was !== null && svg("text", { class: "before", y: 46 }, `was ${percent(was)}`),
  );
}

/** One side of a counter. @param {Faces} spec @param {boolean} back */
const face = ({ silhouette, values, flipped }, back) =>
  html(
    "figure",
    { class: back === flipped && "up", "aria-current": back === flipped },
    html("figcaption", {}, back ? "Damaged" : "Front"),
    icon(silhouette, "silhouette"),
    html("dl", {}, values.map(([label, front, other]) => html("div", {}, html("dt", {}, label), html("dd", {}, back ? other : front)))),
  );

/** @typedef {(key: string, text: string) => void} Jot */

/** @param {Block} block @param {Perform} perform @param {Jot} jot */
function blockOf(block, perform, jot) {
  switch (block.type) {
    case "fact":
      return html("p", { class: "fact" }, html("span", { class: "grow" }, block.label), html("b", {}, block.value), ruleLink(block.rule));
    case "figures":
      return html(
        "dl",
        { class: "figures" },
        block.figures.map(([label, value, printed]) => html("div", {}, html("dt", {}, label), html("dd", {}, printed && html("s", {}, printed), value))),
      );
    case "faces":
      return html("div", { class: `faces ${block.side}` }, [false, true].map((back) => face(block, back)));
    case "meters":
      return html(
        "dl",
        { class: "meters" },
        block.meters.map(([label, pips]) => [html("dt", { class: !pips[0] && "out" }, label), html("dd", {}, marks(pips, "bars", label)), html("dd", {}, `${pips[0]}/${pips[1]}`)]),
      );
    case "note":
      return html("p", { class: classes("note", block.warning && "warning") }, block.text, " ", ruleLink(block.rule));
    case "gauge":
      return gauge(block);
    case "scale":
      return html("div", { class: `scale ${block.side}` }, html("h3", {}, block.label), block.steps.map(([step, state]) => html("i", { class: state }, step)));
    case "jotter": {
      const line = html("input", { value: block.text, maxlength: 40, onchange: () => jot(block.key, line.value) });
      return html("label", { class: "jotter" }, block.label, line);
    }
    case "stepper":
      return stepper(block, perform);
    case "choices":
      return html(
        "div",
        { class: classes("choosing", block.inline && "inline"), role: "group", "aria-label": block.label || null },
        block.label && html("p", { class: block.inline ? null : "caption" }, block.label),
        html("div", { class: "choices" }, block.buttons.map((choice) => button(choice, perform, "choice"))),
      );
  }
}

/** @param {Panel | null} panel @param {Perform} perform @param {Jot} jot */
export function drawInspector(panel, perform, jot) {
  const inspector = byId("inspector");
  inspector.hidden = !panel;
  if (!panel) return;
  fill(
    inspector,
    html(
      "header",
      {},
      html("p", { class: "caption" }, panel.caption),
      panel.title && html("h2", {}, panel.title),
      panel.silhouette && icon(panel.silhouette, "silhouette"),
    ),
    panel.blocks.map((block) => blockOf(block, perform, jot)),
  );
  if (panel.blocks[0]?.type === "jotter" && !panel.blocks[0].text) inspector.querySelector("input")?.focus();
}
