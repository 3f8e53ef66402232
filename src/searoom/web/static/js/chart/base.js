// The layers that never change: sea, land, grid and names; and the compass rose and scale bar.

import { svg } from "../dom.js";

/** @param {Label} label */
function name({ text, x, y, kind, size, angle }) {
  const transform = `translate(${x} ${y}) rotate(${angle})`;
  const spaced = text === text.toUpperCase() ? " spaced" : "";
  if (kind !== "place") return svg("text", { class: kind + spaced, transform, "font-size": size }, text);
  return svg("g", { class: kind, transform }, svg("circle", { r: size / 6 }), svg("text", { x: size / 2, "font-size": size }, text));
}

/** @param {ChartData} chart @param {import("./shapes.js").Shapes} shapes */
export function baseLayers(chart, shapes) {
  const cells = Object.keys(chart.cells);
  const numbers = svg(
    "g",
    { class: "numbers" },
    chart.labels.filter(({ kind }) => kind === "region").map(({ text, x, y }) => svg("text", { x, y }, text)),
  );
  const world = svg(
    "g",
    {},
    svg("path", { class: "slope", d: chart.shelf }),
    svg("path", { class: "shelf", d: chart.shelf }),
    chart.shore.map((d) => svg("path", { class: "shore", d })),
    svg("path", { class: "shallows", d: shapes.outline(chart.shallows) }),
    Object.entries(chart.tints).map(([kind, water]) => svg("path", { class: `tint ${kind}`, d: shapes.outline(water) })),
    svg("path", { class: "ice", d: shapes.outline(chart.ice) }),
    svg("path", { class: "ice solid", d: shapes.outline(chart.solid_ice) }),
    svg("path", { class: "ground", d: chart.land }),
    svg("path", { class: "barriers", d: chart.barriers.map((pair) => shapes.side(pair)).join("") }),
    svg("path", { class: "graticule", d: chart.graticule }),
    svg("path", { class: "hexes", d: shapes.each(cells) }),
    svg("path", { class: "regions", d: chart.regions.map((region) => shapes.outline(region)).join("") }),
    svg("path", { class: "zones", d: chart.zones.map((zone) => shapes.outline(zone)).join("") }),
    svg("path", { class: "rim", d: shapes.outline(cells) }),
    svg("g", { class: "cell-names", "font-size": chart.across * 0.108 }, cells.map((cell) => svg("text", { x: chart.cells[cell][0], y: chart.cells[cell][1] - chart.across * 0.36 }, cell))),
    numbers,
    chart.labels.filter(({ kind }) => kind !== "region").map(name),
  );
  return { world, numbers };
}

/** @param {number} north */
export function compass(north) {
  const ticks = Array.from({ length: 72 }, (_, n) => svg("path", { transform: `rotate(${n * 5})`, d: `M0 -42v${n % 6 ? 3.5 : 7}` }));
  const points = [45, 135, 225, 315, 0, 90, 180, 270].map((angle) => {
    const tip = angle % 90 ? -22 : -36;
    const halves = [svg("path", { class: "dark", d: `M0 0 4.2 -4.2 0 ${tip}Z` }), svg("path", { class: "light", d: `M0 0 -4.2 -4.2 0 ${tip}Z` })];
    return svg("g", { transform: `rotate(${angle})` }, halves);
  });
  const rose = svg("g", { transform: `rotate(${north})` }, svg("circle", { r: 42 }), svg("circle", { r: 30 }), ticks, points, svg("text", { y: -47 }, "N"));
  return svg("svg", { class: "compass", viewBox: "-60 -60 120 120", "aria-hidden": true }, rose);
}

/** @param {number} scale Pixels to the mile. */
export function scaleBar(scale) {
  const miles = [400, 200, 100, 50, 20].find((length) => length * scale <= 170) ?? 10;
  const quarter = (miles * scale) / 4;
  return [
    [0, 1, 2, 3].map((n) => svg("rect", { x: 8 + n * quarter, y: 16, width: quarter, height: 4, class: n % 2 ? "light" : "dark" })),
    [0, 2, 4].map((n) => svg("text", { x: 8 + n * quarter, y: 11 }, `${(miles * n) / 4}${n === 4 ? " nm" : ""}`)),
  ].flat();
}
