// My bases, with their aircraft sorted by state.

import { classes, html, icon } from "../dom.js";
import { clicking, marks } from "../widgets.js";

/** @param {Flight} flight @param {Perform} perform */
const tag = ({ name, type, strength, selected, act }, perform) =>
  html(
    "button",
    { class: classes("flight", selected && "on"), title: type, "aria-label": name, "aria-pressed": selected, onclick: act && clicking(act, perform) },
    name,
    marks(strength, "hull", "strength"),
  );

/** @param {Airbase[]} bases @param {Perform} perform */
export const airBoard = (bases, perform) =>
  bases.length > 0 &&
  html(
    "section",
    { class: "air-board", "aria-label": "Air board" },
    html("header", {}, html("h2", { class: "caption" }, "Air board")),
    bases.map(({ name, symbol, detail, boxes }) =>
      html(
        "section",
        { class: "squad" },
        html("header", {}, html("span", { class: "title grow" }, icon(symbol), name), html("span", { class: "muted" }, detail)),
        boxes.map(([state, flights]) =>
          html("div", { class: "box", role: "group", "aria-label": `${name}: ${state}` }, html("span", {}, state), html("div", {}, flights.map((flight) => tag(flight, perform)))),
        ),
      ),
    ),
  );
