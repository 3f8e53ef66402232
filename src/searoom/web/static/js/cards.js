// The briefing and the result.

import { areaShapes } from "./chart/areas.js";
import { baseLayers } from "./chart/base.js";
import { Shapes } from "./chart/shapes.js";
import { html, icon, svg } from "./dom.js";
import { ruleLink } from "./widgets.js";

/** @param {Fact[]} facts @param {boolean} [linked] */
const definitions = (facts, linked) =>
  html(
    "dl",
    {},
    facts.map((fact) => html("div", {}, html("dt", {}, fact.label), html("dd", {}, fact.value, " ", linked && ruleLink(fact.rule)))),
  );

/** One silhouette for each type, with the names. @param {Unit[]} units */
function fleet(units) {
  return [...new Set(units.map((unit) => unit.type))].map((type) => {
    const alike = units.filter((unit) => unit.type === type);
    const names = alike.map((unit) => unit.name).join(", ");
    return html(
      "li",
      {},
      icon(alike[0].silhouette, "silhouette"),
      html("span", { title: names }, html("b", {}, `${alike.length} × ${type}`), " ", names),
    );
  });
}

/** @param {Column} column */
const columnOf = (column) =>
  html(
    "section",
    { class: `column ${column.side}` },
    html("header", {}, html("h3", {}, column.title), html("span", {}, column.total)),
    html("ul", { class: "fleet" }, fleet(column.units)),
    definitions(column.facts),
  );

/** A small, still chart of the battle. @param {ChartData} chart @param {Area[]} areas */
function sketch(chart, areas) {
  const shapes = new Shapes(chart);
  const [left, top, right, bottom] = shapes.box(chart.home);
  const { world, numbers } = baseLayers(chart, shapes);
  numbers.setAttribute("font-size", String(Math.max(10, (bottom - top) / 26)));
  const viewBox = `${left} ${top} ${right - left} ${bottom - top}`;
  const drawing = svg("svg", { class: "layer base", viewBox, "aria-hidden": true }, world, areaShapes(areas, shapes, () => {}));
  return html("div", { class: "sketch" }, drawing);
}

/** @param {Briefing} briefing @param {string} game @param {ChartData | null} chart @param {boolean} linked Whether it is at a table, where rule summaries can be opened. */
export const briefingCard = (briefing, game, chart, linked) =>
  html(
    "article",
    { class: "briefing" },
    html(
      "section",
      { class: "mission" },
      html("p", { class: "caption" }, `Briefing · ${briefing.side} side`),
      html("h1", {}, briefing.title),
      html("p", { class: "muted" }, briefing.story),
      html("p", { class: "lead" }, briefing.mission),
      definitions(briefing.terms, linked),
      linked && briefing.options && html("p", {}, html("b", {}, "Options: "), briefing.options),
      html("p", { class: "small muted" }, briefing.note),
    ),
    chart ? sketch(chart, briefing.areas) : html("div", { class: "sketch" }, html("img", { class: "layer", src: `/art/${game}/cover`, alt: "" })),
    briefing.columns.map(columnOf),
  );

/** @param {Outcome} outcome */
export const outcomeCard = (outcome) =>
  html(
    "article",
    { class: "outcome" },
    html("header", {}, html("p", { class: "caption" }, "Result"), html("h1", {}, outcome.title), html("p", { class: "lead" }, outcome.text)),
    outcome.columns.map(columnOf),
  );
