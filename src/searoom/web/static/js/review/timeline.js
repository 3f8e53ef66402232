// The timeline: a slider over the turns, with a lane of marks for each kind of event.

import { fill, html, icon, svg } from "../dom.js";

const LANES = { detection: "Detections", launch: "Launches", loss: "Losses" };
const LANE_PX = 13;
const MOST_LABELS = 16;

export class Timeline {
  index = 0;
  /** @type {number[]} The moments that have a mark. */ marked = [];
  lanes = svg("svg", { class: "lanes", "aria-hidden": true });
  readout = html("p", { class: "muted" });

  /** @param {HTMLElement} frame @param {Archive} archive @param {(moment: number) => void} onMove @param {Element | undefined} action */
  constructor(frame, { outline, stops }, onMove, action) {
    this.outline = outline;
    this.stops = stops;
    this.onMove = onMove;
    this.slider = html("input", { type: "range", min: 0, max: outline.last, "aria-label": "Moment", oninput: () => this.slide() });
    /** @param {string} name @param {number} way @param {boolean} far */
    const step = (name, way, far) =>
      html("button", { class: way < 0 ? "btn back" : "btn", "aria-label": name, title: name, onclick: () => this.step(way, far) }, icon("ui-next"), far && icon("ui-next"));
    const buttons = [step("Previous event", -1, true), step("Previous", -1, false), step("Next", 1, false), step("Next event", 1, true)];
    fill(
      frame,
      html("div", { class: "transport" }, html("div", { class: "row" }, buttons), this.readout),
      html("ul", { class: "key" }, Object.entries(LANES).map(([kind, name]) => html("li", { class: kind }, name))),
      html("div", { class: "course grow" }, this.lanes, this.slider),
      action,
    );
    document.addEventListener("keydown", (event) => this.press(event));
  }

  get moment() {
    return this.stops[this.index];
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    if (event.altKey || event.ctrlKey || event.metaKey || document.body.classList.contains("fighting")) return;
    const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const end = { Home: 0, End: this.outline.last }[event.key];
    if (way) this.step(way, event.shiftKey);
    else if (end !== undefined) this.go(end);
    else return;
    event.preventDefault();
  }

  slide() {
    const gaps = this.stops.map((stop) => Math.abs(stop - this.slider.valueAsNumber));
    this.go(this.stops[gaps.indexOf(Math.min(...gaps))]);
  }

  /** @param {number} way @param {boolean} far Whether to go as far as a mark. */
  step(way, far) {
    const before = this.stops[this.index - 1] ?? 0;
    if (!far) this.go(way < 0 ? before : this.moment + 1);
    else if (way < 0) this.go(this.marked.findLast((moment) => moment <= before) ?? 0);
    else this.go(this.marked.find((moment) => moment > this.moment) ?? this.outline.last);
  }

  /** Goes to the first stop at or after a moment. @param {number} moment */
  go(moment) {
    const { turns, last } = this.outline;
    this.index = this.stops.findIndex((stop) => stop >= Math.min(moment, last));
    const turn = turns.findLast(([, first]) => first <= this.moment)?.[0];
    const when = this.moment === last ? "The end" : turn ? `Turn ${turn}` : "Set-up";
    const where = `${this.index + 1} of ${this.stops.length}`;
    this.slider.valueAsNumber = this.moment;
    this.slider.ariaValueText = `${when}, moment ${where}`;
    fill(this.readout, html("b", {}, when), ` · ${where}`);
    this.onMove(this.moment);
  }

  /** @param {Dated[]} log */
  mark(log) {
    const { turns, last } = this.outline;
    const at = (/** @type {number} */ moment) => `${(100 * moment) / Math.max(1, last)}%`;
    const marks = log.filter(({ mark }) => mark in LANES);
    this.marked = [...new Set(log.filter(({ mark }) => mark).map(({ moment }) => moment))].sort((a, b) => a - b);
    let labelled = -Infinity;
    const rules = turns.flatMap(([turn, first]) => {
      if (!turn || first - labelled < last / MOST_LABELS / 1.5) return [];
      const name = labelled < 0 ? `Turn ${turn}` : turn;
      labelled = first;
      return [svg("line", { x1: at(first), x2: at(first), y2: "100%" }), svg("text", { x: at(first), dx: 4, y: 9 }, name)];
    });
    const ticks = [...Map.groupBy(marks, ({ moment, mark }) => `${moment} ${mark}`).values()].map((alike) => {
      const [{ moment, mark }] = alike;
      const words = [...new Set(alike.map(({ line }) => `${line.strong} ${line.text}`.trim()))].join("\n");
      const y = LANE_PX * (1 + Object.keys(LANES).indexOf(mark));
      return svg("rect", { class: mark, x: at(moment), y, width: 4, height: LANE_PX - 3, rx: 1.5, onclick: () => this.go(moment) }, svg("title", {}, words));
    });
    fill(this.lanes, rules, ticks);
  }
}
