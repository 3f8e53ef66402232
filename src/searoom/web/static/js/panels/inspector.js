// The inspector: whatever is selected, or the order being put together.

import { byId, classes, fill, html, icon } from "../dom.js";
import { button, ruleLink, stepper } from "../widgets.js";

/** @param {Block} block @param {Perform} perform */
function blockOf(block, perform) {
  switch (block.type) {
    case "fact":
      return html("p", { class: "fact" }, html("span", { class: "grow" }, block.label), html("b", {}, block.value), ruleLink(block.rule));
    case "note":
      return html("p", { class: classes("note", block.warning && "warning") }, block.text, " ", ruleLink(block.rule));
    case "stepper":
      return stepper(block, perform);
    case "choices":
      return [
        block.label && html("p", { class: "caption" }, block.label),
        html("div", { class: "choices" }, block.buttons.map((choice) => button(choice, perform, "choice"))),
      ];
  }
}

/** @param {Panel | null} panel @param {Perform} perform */
export function drawInspector(panel, perform) {
  const inspector = byId("inspector");
  inspector.hidden = !panel;
  if (!panel) return;
  fill(
    inspector,
    html(
      "header",
      {},
      html("p", { class: "caption" }, panel.caption),
      html("h2", {}, panel.title),
      panel.silhouette && icon(panel.silhouette, "silhouette"),
    ),
    panel.blocks.map((block) => blockOf(block, perform)),
  );
}
