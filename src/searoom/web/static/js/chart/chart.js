// The chart: static layers underneath, a scene's marks on top, and a camera over both.

import { fill, html, icon, svg } from "../dom.js";
import { areaShapes, patterns, trailShape } from "./areas.js";
import { baseLayers, compass, scaleBar } from "./base.js";
import { Camera } from "./camera.js";
import { Shapes } from "./shapes.js";
import { Tokens } from "./tokens.js";

// Zoom levels, as pixels across a hex.
const HOME = 57.5;
const CRAMPED = 37.5;
const READABLE = 45;
const COMBAT = 70;
const CLOSE = 85;
const CLOSEST = 175;
const MOST_REVEALED = 400;
const ZOOM_REST_MS = 90;

export class Chart {
  /** @type {Marks} */ marks = { areas: [], trails: [], tokens: [] };
  /** @type {[number, number, number] | null} Where the camera was before a combat. */ before = null;
  /** What the camera last moved to show. */ subject = "";
  drawnScale = 0;
  redraw = 0;
  areas = svg("g");
  beacon = svg("g");
  patterns = patterns();
  scaleBar = svg("svg", { class: "scale-bar", "aria-hidden": true });

  /** @param {HTMLElement} frame @param {ChartData} data @param {Perform} perform */
  constructor(frame, data, perform) {
    this.frame = frame;
    this.perform = perform;
    this.shapes = new Shapes(data);
    this.base = baseLayers(data, this.shapes);
    this.tokens = new Tokens(this.shapes, perform);
    this.world = svg("g", {}, this.areas, this.beacon, this.tokens.layer);
    const [left, top, right, bottom] = data.bounds;
    const viewBox = `${left} ${top} ${right - left} ${bottom - top}`;
    this.sheet = html(
      "div",
      { class: "sheet" },
      svg("svg", { class: "layer base", viewBox, "aria-hidden": true }, this.base.world),
      svg("svg", { class: "layer marks", viewBox }, svg("defs", {}, this.patterns), this.world),
    );
    this.camera = new Camera(frame, data.bounds, CLOSEST / data.across, () => this.look());
    const home = () => this.camera.fit(this.shapes.box(data.home), HOME / data.across);
    /** @param {string} name @param {string} picture @param {() => void} onclick */
    const tool = (name, picture, onclick) => html("button", { "aria-label": name, title: name, onclick }, icon(picture));
    this.pencil = tool("Pencil a mark", "ui-pencil", () => this.holdPencil(!frame.classList.contains("pencilling")));
    this.sheet.addEventListener("click", (event) => this.pencilAt(event), { capture: true });
    fill(
      frame,
      this.sheet,
      compass(data.north),
      this.scaleBar,
      html("div", { class: "border", title: data.credit }),
      html(
        "div",
        { class: "tools panel" },
        this.pencil,
        tool("Show the whole battle", "ui-layers", home),
        tool("Zoom out", "ui-minus", () => this.camera.zoom(1 / 1.4)),
        tool("Zoom in", "ui-plus", () => this.camera.zoom(1.4)),
      ),
    );
    home();
  }

  /** @param {boolean} held */
  holdPencil(held) {
    this.frame.classList.toggle("pencilling", held);
    this.pencil.setAttribute("aria-pressed", String(held));
  }

  /** With the pencil in hand, a click selects the nearest cell, whatever lies on it. @param {MouseEvent} event */
  pencilAt(event) {
    if (!this.frame.classList.contains("pencilling")) return;
    event.stopPropagation();
    this.holdPencil(false);
    const { x, y, scale } = this.camera;
    const { left, top } = this.frame.getBoundingClientRect();
    const cell = this.shapes.nearest([x + (event.clientX - left) / scale, y + (event.clientY - top) / scale]);
    this.perform({ pick: [], send: [], focus: `cell:${cell}` });
  }

  /** The drawn sheet is only slid and stretched while the camera moves. It is redrawn once a zoom rests. */
  look() {
    const { x, y, scale, bounds } = this.camera;
    if (!this.drawnScale) this.drawAt(scale);
    const [dx, dy] = [bounds[0] - x, bounds[1] - y].map((miles) => Math.round(miles * scale));
    this.sheet.style.transform = `translate(${dx}px, ${dy}px) scale(${scale / this.drawnScale})`;
    clearTimeout(this.redraw);
    if (scale !== this.drawnScale) this.redraw = setTimeout(() => (this.drawAt(this.camera.scale), this.look()), ZOOM_REST_MS);
  }

  /** @param {number} scale */
  drawAt(scale) {
    const [left, top, right, bottom] = this.camera.bounds;
    this.drawnScale = scale;
    this.sheet.style.width = `${(right - left) * scale}px`;
    this.sheet.style.height = `${(bottom - top) * scale}px`;
    this.world.style.setProperty("--pixel", String(1 / scale));
    this.base.numbers.setAttribute("font-size", String(11 / scale));
    this.frame.classList.toggle("close", scale > CLOSE / this.shapes.across);
    for (const pattern of this.patterns) pattern.setAttribute("patternTransform", `scale(${1 / scale}) rotate(40)`);
    fill(this.scaleBar, scaleBar(scale));
    this.tokens.draw(this.marks, scale);
  }

  /** During a combat the chart closes in on it, and offers nothing to choose.
   * @param {Marks} marks @param {Tray | null} tray */
  show({ areas, trails, tokens }, tray) {
    const { camera, shapes } = this;
    if (tray) {
      areas = [...areas.filter(({ style }) => !["lit", "picked"].includes(style)), { cells: [tray.cell], style: "target", side: "hostile" }];
      trails = [...trails.filter(({ style }) => style === "wake"), ...tray.trails];
      this.before ??= [camera.x, camera.y, camera.scale];
    } else if (this.before) {
      camera.set(...this.before);
      this.before = null;
    }
    this.marks = { areas, trails, tokens };
    fill(this.areas, areaShapes(areas, shapes, this.perform), trails.map((trail) => trailShape(trail, shapes)));
    this.tokens.draw(this.marks, this.drawnScale || camera.scale);
    const cellsOf = (/** @type {string[]} */ ...styles) => areas.filter(({ style }) => styles.includes(style)).flatMap(({ cells }) => cells);
    const offered = cellsOf("lit").length > MOST_REVEALED ? cellsOf("picked") : cellsOf("lit", "target");
    const subject = tray
      ? [tray.cell, ...tray.trails.flatMap(({ cells }) => cells)]
      : [...offered, ...tokens.filter(({ selected }) => selected).map(({ cell }) => cell)];
    const own = tokens.filter(({ side }) => side === "own").map(({ cell }) => cell);
    if (!this.subject && own.length && camera.scale < CRAMPED / shapes.across) {
      camera.fit(shapes.box(own), READABLE / shapes.across);
    }
    const key = `${tray?.id}:${subject}`;
    if (subject.length && key !== this.subject) {
      if (tray) camera.fit(shapes.box(subject), COMBAT / shapes.across);
      else camera.reveal(shapes.box(subject));
    }
    this.subject = key;
  }

  /** Brings cells into view and flashes them. @param {string[]} cells */
  locate(cells) {
    if (!cells.length) return;
    this.camera.reveal(this.shapes.box(cells));
    fill(this.beacon, svg("path", { class: "beacon", d: this.shapes.outline(cells) }));
  }
}
