// Tokens and the names of areas. They shrink only in a small or crowded hex, and their labels avoid each other.

import { classes, fill, pressable, svg, symbol } from "../dom.js";

/** @typedef {import("./camera.js").Box} Box */
/** @typedef {import("./shapes.js").Shapes} Shapes */

const FAN_PX = 22;
const ROOMY_PX = 44;
const SMALLEST = 0.66;
const LETTER_PX = 6.3;
const RING = 8;
const CROWDED = 0.12;

/** @param {Box} a @param {Box} b */
const overlap = (a, b) =>
  Math.max(0, Math.min(a[2], b[2]) - Math.max(a[0], b[0])) * Math.max(0, Math.min(a[3], b[3]) - Math.max(a[1], b[1]));

/** @param {Point} at @param {number} width @param {number} height @returns {Box} */
const around = ([x, y], width, height) => [x - width / 2, y - height / 2, x + width / 2, y + height / 2];

/** Picks the offset that covers least of what is taken, and takes it. A label that is not needed
 * gives way altogether.
 * @param {Box[]} taken @param {Point} at @param {Point[]} offsets @param {number} width @param {number} height
 * @param {boolean} needed */
function place(taken, [x, y], offsets, width, height, needed) {
  const boxes = offsets.map(([dx, dy]) => around([x + dx, y + dy], width, height));
  const costs = boxes.map((box) => taken.reduce((sum, other) => sum + overlap(box, other), 0));
  const best = costs.indexOf(Math.min(...costs));
  if (!needed && costs[best] > CROWDED * width * height) return null;
  taken.push(boxes[best]);
  return offsets[best];
}

/** A token's place in a stack, which stands in rows, and how far it shrinks.
 * @param {number} index @param {number} count @param {number} room Pixels across its hex. */
function stacked(index, count, room) {
  const columns = Math.ceil(Math.sqrt(count));
  const [row, rows] = [Math.floor(index / columns), Math.ceil(count / columns)];
  const size = Math.max(SMALLEST, Math.min(1, room / (ROOMY_PX + (columns - 1) * FAN_PX)));
  const across = (index % columns) - (Math.min(columns, count - row * columns) - 1) / 2;
  return { size, fan: [across, row - (rows - 1) / 2].map((steps) => steps * FAN_PX * size) };
}

/** @param {string} label @param {string} detail */
const words = (label, detail) => [
  svg("text", { class: "strong", y: detail ? -7 : 0 }, label),
  detail && svg("text", { class: "detail", y: 7 }, detail),
];

/** @param {Token} token @param {Box[]} taken @param {Point} at @param {number} size */
function tokenLabel({ label, detail, pips, selected, quiet }, taken, at, size) {
  if (quiet && !selected) return null;
  const text = Math.max(label.length, detail.length) * LETTER_PX;
  const [width, height] = [text + (pips ? pips[1] * 10 + 22 : detail ? 14 : 4), detail ? 34 : pips ? 20 : 14];
  const [across, down] = [width / 2 + 20 * size, height / 2 + (pips ? 23 : 18) * size];
  /** @type {Point[]} */
  const offsets = [[0, down], [across, 0], [-across, 0], [0, -down]];
  const offset = place(taken, at, offsets, width, height, selected);
  if (!offset) return null;
  const plate = (pips || detail) && svg("rect", { x: -width / 2, y: -height / 2, width, height, rx: 5 });
  const dots = pips && Array.from({ length: pips[1] }, (_, n) => svg("circle", { class: n >= pips[0] && "spent", cx: text - width / 2 + 19 + n * 10, r: 3.6 }));
  const content = pips ? svg("text", { class: "strong", x: text / 2 - width / 2 + 8 }, label) : words(label, detail);
  return svg("g", { class: classes("label", pips && "acting", detail && "plated"), transform: `translate(${offset})` }, plate, content, dots);
}

/** @param {Token} token @param {number} size @param {Perform} perform */
function tokenFace(token, size, perform) {
  const { act, badges } = token;
  const under = token.symbol.endsWith("sub");
  return svg(
    "g",
    { class: "face", transform: `scale(${size})`, ...(act && pressable(`${token.label} at ${token.cell}`, () => perform(act))) },
    svg("circle", { class: token.selected ? "halo" : "reach", r: token.selected ? 19 : 15 }),
    token.silhouette && svg("g", { class: "close-up" }, symbol(token.silhouette, 84, 21, 0, -32)),
    svg("g", { class: "body" }, symbol(token.symbol, under ? 36 : 30)),
    svg("text", { class: "number", y: under && token.side === "hostile" ? -2 : under ? 1 : 0 }, token.text),
    badges.map((badge, n) =>
      svg("g", { class: "badge", transform: `rotate(${n * 60 - 45}) translate(17 0) rotate(${45 - n * 60})` }, svg("circle", { r: 7 }), symbol(badge, 10)),
    ),
  );
}

/** A stack's counters, in rings of up to eight. @param {Member[]} members @param {Perform} perform */
function fanOut(members, perform) {
  const spots = members.map((_, n) => {
    const ring = Math.floor(n / RING);
    const angle = ((2 * Math.PI) / Math.min(RING, Math.max(members.length - ring * RING, 3))) * (n + ring / 2);
    return [(92 + 74 * ring) * Math.sin(angle), -(62 + 44 * ring) * Math.cos(angle)];
  });
  const counters = members.map(({ name, silhouette, damaged, selected, act }, n) =>
    svg(
      "g",
      { class: classes(damaged && "damaged", selected && "on"), transform: `translate(${spots[n]})`, ...(act && pressable(name, () => perform(act))) },
      svg("rect", { x: -34, y: -17, width: 68, height: 34, rx: 4 }),
      symbol(silhouette, 60, 15, 0, -6),
      svg("text", { y: 9, ...(name.length > 12 && { textLength: 62, lengthAdjust: "spacingAndGlyphs" }) }, name),
      damaged && symbol("badge-damaged", 11, 11, 27, -10),
    ),
  );
  return svg("g", { class: "fan" }, spots.map(([x2, y2]) => svg("line", { x2, y2 })), counters);
}

/** Where an area's name may go: a lit one's over its printed number, a range's on its top edge.
 * @param {Area} area @param {Shapes} shapes @returns {Point} */
function anchor({ cells, style }, shapes) {
  if (style === "lit") return shapes.cells[cells[0]];
  const [x, y] = shapes.middle(cells);
  if (style !== "range") return [x, y];
  const [top] = cells.map((cell) => shapes.cells[cell]).sort((a, b) => a[1] - b[1] || Math.abs(a[0] - x) - Math.abs(b[0] - x));
  return [top[0], top[1] - shapes.radius];
}

export class Tokens {
  /** @type {Map<string, SVGGElement>} */ shown = new Map();
  names = svg("g");
  layer = svg("g", {}, this.names);

  /** @param {Shapes} shapes @param {Perform} perform */
  constructor(shapes, perform) {
    this.shapes = shapes;
    this.perform = perform;
  }

  /** A token on a lit hex lets clicks through to it, unless it is one's own to select.
   * @param {Marks} marks @param {number} scale Pixels to the mile. */
  draw({ tokens, areas }, scale) {
    const { cells, room } = this.shapes;
    const lit = new Set(areas.filter(({ style }) => style === "lit").flatMap((area) => area.cells));
    const spots = tokens.map((token) => {
      const stack = tokens.filter(({ cell }) => cell === token.cell);
      const { size, fan } = stacked(stack.indexOf(token), stack.length, room * scale);
      return { token, size, fan, at: /** @type {Point} */ (cells[token.cell].map((miles, axis) => miles * scale + fan[axis])) };
    });
    const taken = spots.map(({ at, size }) => around(at, 32 * size, 32 * size));
    for (const [id, element] of this.shown) {
      if (!tokens.some((token) => token.id === id) && this.shown.delete(id)) element.remove();
    }
    for (const { token, size, fan, at } of spots.sort((a, b) => +b.token.selected - +a.token.selected || +(a.token.side === "own") - +(b.token.side === "own"))) {
      const element = this.shown.get(token.id) ?? this.layer.appendChild(svg("g"));
      this.shown.set(token.id, element);
      element.setAttribute("class", classes("token", token.side, token.stale && "stale"));
      element.style.transform = `translate(${cells[token.cell].join("px, ")}px)`;
      const yields = lit.has(token.cell) && !(token.act?.focus && token.side === "own" && areas.some(({ act }) => act?.send.length));
      const face = tokenFace(yields ? { ...token, act: null } : token, size, this.perform);
      fill(element, svg("g", { class: "upright" }, svg("g", { transform: `translate(${fan})` }, token.members.length ? fanOut(token.members, this.perform) : tokenLabel(token, taken, at, size), face)));
      if (token.members.length) this.layer.append(element);
    }
    const named = areas.filter(({ label }) => label).sort((a, b) => +(a.style === "lit") - +(b.style === "lit"));
    fill(this.names, named.map((area) => this.areaName(area, taken, scale)));
  }

  /** @param {Area} area @param {Box[]} taken @param {number} scale */
  areaName(area, taken, scale) {
    const { label = "", detail = "", style, side } = area;
    const [x, y] = anchor(area, this.shapes);
    const width = Math.max(label.length, detail.length) * LETTER_PX;
    /** @type {Point[]} */
    const offsets = style === "lit" ? [[0, 0]] : [[0, -22], [0, 22], [0, 0], [0, -36], [0, 36]];
    if (style === "range") offsets.unshift([0, -4]);
    const offset = place(taken, [x * scale, y * scale], offsets, width, detail ? 28 : 14, style === "lit");
    if (!offset) return null;
    const text = svg("g", { transform: `translate(${offset})` }, words(label, detail));
    return svg("g", { class: classes("area-name", style, side), transform: `translate(${x} ${y})` }, svg("g", { class: "upright" }, text));
  }
}
