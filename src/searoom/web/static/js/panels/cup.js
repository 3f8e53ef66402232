// The cup: the chits still in it, the one just drawn, and those that have had their turn.

import { byId, fill, html, icon, svg, symbol } from "../dom.js";

let shown = "";

/** @param {Chit} spec */
const chit = ({ name, symbol: shape, text, side }) =>
  svg("svg", { class: `chit ${side}`, viewBox: "-13 -13 26 26", role: "img", "aria-label": name }, symbol(shape, 32), svg("text", {}, text));

/** It is redrawn only when it changes, so that a chit leaves the cup once. @param {Cup | null} cup */
export function drawCup(cup) {
  byId("cup").hidden = !cup;
  if (!cup || shown === (shown = JSON.stringify(cup))) return;
  const acting = cup.drawn.at(-1);
  fill(
    byId("cup"),
    html("div", { role: "group", "aria-label": "Still to come" }, cup.left.map(chit)),
    icon(cup.icon),
    acting && [chit(acting), html("b", {}, acting.name)],
    html("div", { class: "spent", role: "group", "aria-label": "Earlier" }, cup.drawn.slice(0, -1).toReversed().map(chit)),
  );
}
