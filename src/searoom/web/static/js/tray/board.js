// Draws one frame of a combat on its board.

import { classes, fill, pressable, svg, symbol } from "../dom.js";

const ABREAST = 4;
const DRAG_PX = 6;

/** @param {[number, number, number]} rim */
function graduated([x, y, radius]) {
  const ticks = Array.from({ length: 120 }, (_, n) => svg("path", { transform: `rotate(${n * 3})`, d: `M0 ${-radius - 4}v${n % 10 ? -4 : -10}` }));
  return svg("g", { class: "rim", transform: `translate(${x} ${y})` }, svg("circle", { r: radius }), ticks);
}

/** @param {Piece} piece @param {Perform} perform */
function formation({ count, heading, silhouette, label, note, act }, perform) {
  const members = Array.from({ length: count }, (_, n) => {
    const abreast = Math.min(ABREAST, count - ABREAST * Math.floor(n / ABREAST));
    const [x, y] = [-26 * Math.floor(n / ABREAST) - 5 * (n % 2), 10 * ((n % ABREAST) - (abreast - 1) / 2)];
    return [svg("path", { class: "plume", d: `M${x - 14} ${y}h-46` }), symbol(silhouette, 34, 8.5, x, y)];
  });
  return svg(
    "g",
    act ? pressable(`${label} ${note}`.trim(), () => perform(act)) : {},
    act && svg("rect", { x: -27, y: -24, width: 54, height: 68, rx: 7 }),
    svg("g", { class: "formation", transform: `rotate(${heading})` }, members),
    svg("text", { class: "strong", y: 25 }, label),
    svg("text", { class: "detail", y: 37 }, note),
  );
}

/** @param {Piece} piece @param {number} width @param {Perform} perform */
function figure({ silhouette, label, note, act }, width, perform) {
  return svg(
    "g",
    act ? pressable(label, () => perform(act)) : {},
    svg("rect", { x: -width * 0.56, y: -24, width: width * 1.12, height: 50, rx: 7 }),
    svg("g", { class: "hull" }, symbol(silhouette, width, width / 4, 0, -12)),
    svg("text", { class: "strong", y: 6 }, label),
    svg("text", { class: "detail", y: 18 }, note),
  );
}

/** @param {Piece} piece @param {Perform} perform */
const tag = ({ silhouette, label, act }, perform, width = Math.max(78, 40 + 5.6 * label.length)) =>
  svg(
    "g",
    { class: "tag", ...(act && pressable(label, () => perform(act))) },
    svg("rect", { x: -width / 2, y: -8.5, width, height: 17, rx: 8.5 }),
    symbol(silhouette, 28, 7, 18 - width / 2, 0),
    svg("text", { class: "strong", x: 15 }, label),
  );

/** @param {Effect} effect */
function flash({ kind, origin, target, side }) {
  const [x, y] = target;
  if (kind === "shot") return svg("path", { class: `shot ${side}`, pathLength: 1, d: `M${origin}L${target}` });
  if (kind === "veer") return svg("path", { class: "veer", d: `M${target}q${(origin[0] - x) * 0.4} ${(origin[1] - y) * 0.4} ${y > 0 ? 14 : -14} 62` });
  const spikes = Array.from({ length: 16 }, (_, n) => [Math.cos, Math.sin].map((axis) => axis((n * Math.PI) / 8) * (n % 2 ? 5 : 16)));
  return svg("g", { transform: `translate(${x} ${y})` }, svg("g", { class: "burst" }, svg("circle", { r: 20 }), svg("path", { d: `M${spikes.join("L")}Z` })));
}

export class Board {
  /** @type {Map<string, SVGGElement>} */ shown = new Map();
  ground = svg("g");
  pieces = svg("g");
  effects = svg("g", { class: "effects" });
  element = svg("svg", { class: "board" }, this.ground, this.pieces, this.effects);

  /** @param {Perform} perform */
  constructor(perform) {
    this.perform = perform;
  }

  /** @param {Tray} tray @param {Frame} frame @param {boolean} open Whether its controls may be used. */
  draw({ size: [across, down], rims, spots, captions }, frame, open) {
    this.element.setAttribute("viewBox", `${-across / 2} ${-down / 2} ${across} ${down}`);
    fill(
      this.ground,
      rims.map(graduated),
      spots.map(({ id, path, name, picked, act }) => {
        const button = open && act ? pressable(name, () => this.perform(act)) : {};
        return svg("path", { class: classes("spot", frame.lit.includes(id) && "lit", open && picked && "picked"), d: path, ...button });
      }),
      captions.map(({ text, at, ringed }) =>
        svg("g", { class: classes("board-caption", ringed && "ringed"), transform: `translate(${at})` }, ringed && svg("circle", { r: 11 }), svg("text", {}, text)),
      ),
    );
    for (const [id, element] of this.shown) {
      if (!frame.pieces.some((piece) => piece.id === id) && this.shown.delete(id)) element.remove();
    }
    const width = frame.pieces.filter(({ small }) => !small).length > 11 ? 62 : 76;
    for (const piece of frame.pieces) {
      const element = this.shown.get(piece.id) ?? this.pieces.appendChild(svg("g"));
      this.shown.set(piece.id, element);
      const movable = open && Object.keys(piece.drops).length > 0;
      element.setAttribute("class", classes("piece", piece.side, piece.state, piece.picked && "picked", movable && "movable"));
      element.onpointerdown = movable ? (event) => this.drag(event, piece, frame.pieces) : null;
      element.style.transform = `translate(${piece.at.join("px, ")}px)`;
      fill(element, piece.count ? formation(piece, this.perform) : piece.small ? tag(piece, this.perform) : figure(piece, width, this.perform));
    }
    fill(this.effects, frame.effects.map(flash));
  }

  /** Carries a piece with the pointer. Let go near another piece, it drops on that one.
   * @param {PointerEvent} start @param {Piece} piece @param {Piece[]} pieces */
  drag(start, piece, pieces) {
    const element = /** @type {SVGGElement} */ (start.currentTarget);
    const listening = new AbortController();
    const { signal } = listening;
    /** @param {PointerEvent} event */
    const point = ({ clientX, clientY }) => new DOMPoint(clientX, clientY).matrixTransform(this.element.getScreenCTM()?.inverse());
    const carry = (/** @type {PointerEvent} */ event) => {
      if (Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) < DRAG_PX) return;
      const { x, y } = point(event);
      element.setPointerCapture(event.pointerId);
      element.classList.add("dragged");
      element.style.transform = `translate(${x}px, ${y}px)`;
    };
    const drop = (/** @type {PointerEvent} */ event) => {
      listening.abort();
      if (!element.classList.contains("dragged")) return;
      const { x, y } = point(event);
      const under = pieces.find(({ id, at }) => id in piece.drops && Math.abs(at[0] - x) < 40 && Math.abs(at[1] - y) < 28);
      element.classList.remove("dragged");
      element.style.transform = `translate(${piece.at.join("px, ")}px)`;
      if (under && event.type === "pointerup") this.perform(piece.drops[under.id]);
    };
    window.addEventListener("pointermove", carry, { signal });
    window.addEventListener("pointerup", drop, { signal });
    window.addEventListener("pointercancel", drop, { signal });
  }
}
