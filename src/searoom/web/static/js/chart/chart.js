// The chart: static layers underneath, a scene's marks on top, and a camera over both.

import { fill, html, icon, svg } from "../dom.js";
import { areaShapes, patterns, trailShape } from "./areas.js";
import { baseLayers, compass, scaleBar } from "./base.js";
import { Camera } from "./camera.js";
import { Shapes } from "./shapes.js";
import { Tokens } from "./tokens.js";

const HOME_SCALE = 2.3;
const COMBAT_SCALE = 2.8;
const CLOSE_SCALE = 3.4;

export class Chart {
  /** @type {Marks} */ marks = { areas: [], trails: [], tokens: [] };
  /** @type {[number, number, number] | null} Where the camera was before a combat. */ before = null;
  /** What the camera last moved to show. */ subject = "";
  drawnScale = 0;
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
    this.camera = new Camera(frame, data.bounds, () => this.look());
    const home = () => this.camera.fit(this.shapes.box(data.home), HOME_SCALE);
    /** @param {string} name @param {string} picture @param {() => void} onclick */
    const tool = (name, picture, onclick) => html("button", { "aria-label": name, title: name, onclick }, icon(picture));
    fill(
      frame,
      svg("svg", { class: "layer base", "aria-hidden": true }, this.base.world),
      svg("svg", { class: "layer marks" }, svg("defs", {}, this.patterns), this.world),
      compass(data.north),
      this.scaleBar,
      html("div", { class: "border", title: data.credit }),
      html(
        "div",
        { class: "tools panel" },
        tool("Show the whole battle", "ui-layers", home),
        tool("Zoom out", "ui-minus", () => this.camera.zoom(1 / 1.4)),
        tool("Zoom in", "ui-plus", () => this.camera.zoom(1.4)),
      ),
    );
    home();
  }

  look() {
    const { x, y, scale } = this.camera;
    for (const layer of [this.base.world, this.world]) layer.setAttribute("transform", `scale(${scale}) translate(${-x} ${-y})`);
    if (scale === this.drawnScale) return;
    this.drawnScale = scale;
    this.world.style.setProperty("--pixel", String(1 / scale));
    this.base.numbers.setAttribute("font-size", String(11 / scale));
    this.frame.classList.toggle("close", scale > CLOSE_SCALE);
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
    this.tokens.draw(this.marks, camera.scale);
    const subject = tray
      ? [tray.cell, ...tray.trails.flatMap(({ cells }) => cells)]
      : [...areas.filter(({ style }) => ["lit", "target"].includes(style)).flatMap(({ cells }) => cells), ...tokens.filter(({ selected }) => selected).map(({ cell }) => cell)];
    if (subject.length && subject.join() !== this.subject) {
      if (tray) camera.fit(shapes.box(subject), COMBAT_SCALE);
      else camera.reveal(shapes.box(subject));
    }
    this.subject = subject.join();
  }

  /** Brings cells into view and flashes them. @param {string[]} cells */
  locate(cells) {
    if (!cells.length) return;
    this.camera.reveal(this.shapes.box(cells));
    fill(this.beacon, svg("path", { class: "beacon", d: this.shapes.outline(cells) }));
  }
}
