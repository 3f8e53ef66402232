// My forces.

import { byId, classes, fill, html, icon } from "../dom.js";
import { button, clicking, marks } from "../widgets.js";
import { airBoard } from "./air-board.js";

/** @param {string} type */
const isAbbreviation = (type) => type === type.toUpperCase();

const MOST_BARS = 8;
const LONG_LIST = 12;

/** @param {Unit} unit @param {Perform} perform */
function unitRow(unit, perform) {
  const [left, total] = unit.ammunition ?? [0, 0];
  const bars = Math.min(total, MOST_BARS);
  return html(
    "button",
    { class: classes("unit", unit.selected && "on"), onclick: unit.act && clicking(unit.act, perform) },
    icon(unit.silhouette, "silhouette"),
    html("span", { class: "name" }, html("b", {}, unit.name), " ", isAbbreviation(unit.type) && !unit.name.startsWith(unit.type) && unit.type),
    unit.damage && html("span", { class: "hurt", title: unit.damage, role: "img", "aria-label": unit.damage }, icon("badge-damaged")),
    marks(unit.hull, "hull", "hull"),
    html("span", { class: "ammunition" }, total ? [marks([Math.ceil((left / total) * bars), bars], "bars", "parts of its ammunition"), left] : "–"),
  );
}

/** A long list shows ships only for the selected Group. @param {Scene} scene @param {Perform} perform */
export function drawRoster({ roster: squads, airbases, air_first }, perform) {
  const long = squads.flatMap((squad) => squad.units).length > LONG_LIST;
  const sections = squads.map((squad) => {
    const open = !long || squad.selected || squad.units.some((unit) => unit.selected);
    return html(
      "section",
      { class: classes("squad", squad.selected && "on", !squad.ready && !squad.selected && "done") },
      html(
        "header",
        {},
        html("button", { class: "title", onclick: squad.act && clicking(squad.act, perform) }, icon(squad.symbol), squad.name),
        button(squad.mode, perform, "mode"),
        html("span", { class: "grow" }),
        squad.pips && marks(squad.pips, "pips", "actions left"),
        squad.status && html("span", { class: squad.ready ? "chip act" : "muted" }, squad.status),
      ),
      open
        ? squad.units.map((unit) => unitRow(unit, perform))
        : html("p", { class: "folded" }, squad.units.map((unit) => unit.name).join(", ")),
    );
  });
  const roster = byId("roster");
  const air = airBoard(airbases, perform);
  fill(
    roster,
    air_first && air,
    html("header", {}, html("h2", { class: "caption grow" }, "My forces"), html("span", { class: "muted" }, "hull · weapons")),
    sections.length ? sections : html("p", { class: "empty" }, "None afloat."),
    !air_first && air,
  );
  const wanted = air_first ? [".flight.on", ".air-board > header"] : [".flight.on", ".unit.on", ".squad.on header"];
  wanted.map((part) => roster.querySelector(part)).find(Boolean)?.scrollIntoView({ block: "nearest" });
}
