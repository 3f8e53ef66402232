// Shaded water and trails.

import { classes, pressable, svg } from "../dom.js";

/** @typedef {import("./shapes.js").Shapes} Shapes */

/** Drawn in this order, from the bottom. */
const STYLES = ["closed", "squall", "reach", "goal", "range", "empty", "contact", "target", "lit", "picked"];

export const patterns = () =>
  [
    ["hostile", svg("path", { d: "M3 0V6" })],
    ["unknown", svg("path", { d: "M3 0V6" })],
    ["dots", svg("circle", { cx: 3, cy: 3, r: 0.7 })],
    ["rain", svg("path", { d: "M3 0V3.5" })],
  ].map(([name, mark]) => svg("pattern", { id: `fill-${name}`, class: `${name}`, width: 6, height: 6, patternUnits: "userSpaceOnUse" }, mark));

/** @param {Area[]} areas @param {Shapes} shapes @param {Perform} perform */
export function areaShapes(areas, shapes, perform) {
  const lit = areas.filter(({ style }) => style === "lit").flatMap(({ cells }) => cells);
  const drawn = areas
    .toSorted((a, b) => STYLES.indexOf(a.style) - STYLES.indexOf(b.style))
    .map(({ cells, style, side, stale, name, act }) => {
      const button = act ? pressable(name ?? "", () => perform(act)) : {};
      return svg("path", { class: classes("area", style, side, stale && "stale"), d: shapes.outline(cells), ...button });
    });
  if (!lit.length) return drawn;
  const edge = shapes.outline(lit);
  return [
    svg("path", { class: "unlit", d: `M-9000 -9000H9000V9000H-9000Z${edge}` }),
    svg("path", { class: "lit-glow", d: edge }),
    svg("path", { class: "lit-edge", d: edge }),
    ...drawn,
  ];
}

/** @param {Trail} trail @param {Shapes} shapes */
export function trailShape({ cells, style, side }, shapes) {
  const points = cells.map((cell) => shapes.cells[cell]);
  const [[x0, y0], [x1, y1]] = [points[0], points[points.length - 1]];
  /** @param {number} bend */
  const curve = (bend) => `M${x0} ${y0}Q${(x0 + x1) / 2 + (y1 - y0) * bend} ${(y0 + y1) / 2 - (x1 - x0) * bend} ${x1} ${y1}`;
  const bends = { flight: [0.18], salvo: [0.1, 0.17, 0.24, 0.31] }[style];
  return svg("path", { class: classes("trail", style, side), d: bends ? bends.map(curve).join("") : `M${points.join("L")}` });
}
