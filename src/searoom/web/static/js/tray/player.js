// Plays combats in the tray beside the chart, one after another: in motion, step by step or at once.

import { explain, recall, remember } from "../api.js";
import { byId, classes, fill, html, icon, toast } from "../dom.js";
import { die, numeral, ruleLink, segments } from "../widgets.js";
import { Board } from "./board.js";

const WHOLE_COMBAT_MS = 3800;
const MOST_ICONS = 12;
const SLOWEST_FRAME_MS = 420;
/** @type {Record<string, string>} */
const PACES = { play: "Play", step: "Step", instant: "Instant" };

/** @param {Tally} tally @param {number} index @param {Tally[]} all */
const tallyCard = ({ label, count, left, of }, index, all, icons = Math.min(of, MOST_ICONS)) => [
  index > 0 && icon("ui-next"),
  html(
    "div",
    { class: classes("tally", all.findLastIndex((each) => each.count !== null) === index && "on") },
    html("p", {}, html("b", {}, count ?? "?"), " ", label),
    html("p", { class: "salvo" }, Array.from({ length: icons }, (_, n) => icon("ui-missile", n < (left * icons) / of ? "icon" : "icon spent"))),
  ),
];

export class TrayPlayer {
  /** @type {Tray | null} */ tray = null;
  /** @type {Tray | null} The combat that is still going on. */ ongoing = null;
  /** @type {number[]} Combats not yet shown to their end. */ queue = [];
  cursor = 0;
  timer = 0;
  pace = recall("pace", "play");
  head = html("header");
  tallies = html("div", { class: "tallies" });
  working = html("div", { class: "working", tabindex: 0, "aria-label": "The umpire's working" });
  controls = html("footer");

  /** @param {(id: number) => Promise<Tray>} load @param {Perform} perform @param {() => void} onChange */
  constructor(load, perform, onChange) {
    this.load = load;
    this.onChange = onChange;
    this.board = new Board(perform);
    fill(byId("tray"), this.head, this.tallies, this.board.element, this.working, this.controls);
  }

  get atEnd() {
    return this.cursor === (this.tray?.frames.length ?? 1) - 1;
  }

  /** Whether the tray shows the past, so that no order can be given. */
  get replaying() {
    return Boolean(this.tray && (this.tray.summary || !this.atEnd));
  }

  /** @param {number[]} ids */
  expect(ids) {
    this.queue = [...new Set([...this.queue, ...ids])];
  }

  /** Catches up with the game. @param {Tray | null} ongoing */
  async follow(ongoing) {
    this.ongoing = ongoing;
    if (ongoing) this.expect([ongoing.id]);
    if (!this.tray?.summary) await this.next();
  }

  /** @param {number} id */
  async open(id) {
    this.queue = [...new Set([id, ...this.queue])];
    await this.next();
    this.onChange();
  }

  async next() {
    const [id] = this.queue;
    const previous = this.tray?.id;
    try {
      this.tray = id === undefined ? null : id === this.ongoing?.id ? this.ongoing : await this.load(id);
    } catch (error) {
      toast(explain(error), "error");
      this.tray = null;
      this.queue = this.queue.filter((queued) => queued !== id);
    }
    this.go(id === previous ? this.cursor : 0);
  }

  close = async () => {
    if (byId("tray").ariaBusy === "true") return;
    this.queue = this.queue.filter((id) => id !== this.tray?.id);
    byId("tray").ariaBusy = "true";
    await this.next();
    byId("tray").ariaBusy = "false";
    this.onChange();
  };

  /** @param {number} cursor */
  go(cursor, paused = false) {
    const { tray } = this;
    clearTimeout(this.timer);
    byId("tray").hidden = !tray;
    if (!tray) return;
    const last = tray.frames.length - 1;
    const still = this.pace === "instant" || (this.pace === "play" && matchMedia("(prefers-reduced-motion)").matches);
    this.cursor = still && !paused ? last : Math.min(cursor, last);
    const beat = Math.min(SLOWEST_FRAME_MS, WHOLE_COMBAT_MS / tray.frames.length);
    byId("tray").style.setProperty("--beat", `${beat}ms`);
    if (this.pace === "play" && !paused && !this.atEnd) this.timer = setTimeout(() => this.jump(this.cursor + 1), beat);
    this.draw(tray);
  }

  /** @param {number} cursor */
  jump(cursor, paused = false) {
    const was = this.replaying;
    this.go(cursor, paused);
    if (was !== this.replaying) this.onChange();
  }

  /** @param {Tray} tray */
  draw(tray) {
    const frame = tray.frames[this.cursor];
    const chapters = tray.chapters.map(([title, result], index) => {
      const end = tray.frames.findLastIndex(({ chapter }) => chapter === index);
      const over = this.cursor >= end && (tray.summary || index < tray.chapters.length - 1);
      const open = () => this.jump(end, true);
      return html("button", { class: classes("chapter", index === frame.chapter && "on"), onclick: open }, html("b", {}, title), over ? result : "…");
    });
    fill(this.head, html("div", { class: "grow" }, html("p", { class: "caption" }, tray.caption), html("h2", {}, tray.title)), html("nav", {}, chapters));
    this.head.querySelector(".on")?.scrollIntoView({ block: "nearest" });
    fill(this.tallies, frame.tallies.map(tallyCard));
    byId("tray").classList.toggle("wide", tray.rims.length > 1);
    this.board.draw(tray, frame, !this.replaying);
    this.drawWorking(tray, frame);
    this.drawControls(tray, frame);
  }

  /** @param {Tray} tray @param {Frame} current */
  drawWorking({ frames, numerals }, current) {
    const lines = frames.slice(0, this.cursor + 1).flatMap(({ chapter, working }, index) => {
      if (chapter !== current.chapter) return [];
      const begins = frames[index - 1]?.chapter !== chapter || frames[index - 1].working.heading !== working.heading;
      const aside = begins && !working.dice.length && !working.result && working.text.length < 24;
      return [
        begins && html("h3", {}, working.heading, ruleLink(working.rule), aside && html("span", { class: "muted" }, working.text)),
        !aside &&
          html(
            "p",
            { class: classes(working.side, !working.result.includes("miss") && "telling") },
            working.dice.map(numerals ? numeral : die),
            html("span", { class: "grow" }, working.text),
            html("b", {}, working.result),
          ),
      ];
    });
    fill(this.working, lines);
    this.working.scrollTop = this.working.scrollHeight;
  }

  /** @param {Tray} tray @param {Frame} frame */
  drawControls(tray, { working }) {
    const setPace = (/** @type {string} */ pace) => {
      remember("pace", (this.pace = pace));
      this.jump(this.atEnd && pace !== "instant" ? 0 : this.cursor);
    };
    const over = this.atEnd && tray.summary;
    const skip = () => this.jump(tray.frames.length);
    const onward = over ? this.close : () => this.jump(this.cursor + 1, true);
    this.controls.hidden = !this.replaying;
    if (!over && this.pace === "play" && this.controls.querySelector(".skip")) {
      // The buttons stay put while it plays, so that a click cannot fall between two frames.
      fill(/** @type {Element} */ (this.controls.querySelector("h2")), working.heading);
      if (this.controls.dataset.pace === this.pace) return;
    }
    this.controls.dataset.pace = this.pace;
    fill(
      this.controls,
      html("div", { class: "grow" }, html("h2", {}, over || working.heading), html("p", { class: "muted" }, "Select a stage above to see its dice.")),
      segments("Pace", PACES, this.pace, setPace),
      !over && html("button", { class: "btn skip", onclick: skip }, "Skip to result"),
      html("button", { class: "btn go", onclick: onward }, over ? (this.queue.length > 1 ? "Next combat" : "Back to the chart") : "Next step"),
    );
  }
}
