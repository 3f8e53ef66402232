// A card table. New events are played out on it, beat by beat, before the scene that they led to.

import { classes, fill, html, svg } from "../dom.js";
import { deckOf, drawnCard, gridOf, handCard, markerCell, placardOf, playedCard } from "./pieces.js";

const BEAT_MS = 850;

export class CardTableView {
  /** @type {Line[]} Lines whose beats are still to be shown. */ queue = [];
  /** @type {Arrow | null} */ arrow = null;
  /** @type {Set<number> | null} The cards that were in the hand when it was last drawn. */ held = null;
  /** Whether the middle shows a play that is only proposed or still open. */ pending = false;
  timer = 0;
  grids = html("section", { id: "grids", class: "panel", "aria-label": "Contact", tabindex: 0 });
  deck = html("section", { id: "deck", class: "panel" });
  theirs = html("ul", { class: "placards", "aria-label": "Their ships" });
  middle = html("div", { id: "middle" });
  ours = html("ul", { class: "placards", "aria-label": "My ships" });
  hand = html("ul", { id: "hand", "aria-label": "My hand" });
  arrows = svg("svg", { id: "arrows", "aria-hidden": true });
  caption = html("h2", { class: "grow" });

  /** @param {HTMLElement} frame @param {string} game @param {Perform} perform @param {() => void} onRest */
  constructor(frame, game, perform, onRest) {
    this.frame = frame;
    this.perform = perform;
    this.onRest = onRest;
    this.art = (/** @type {string} */ name) => `/art/${game}/${name}`;
    this.controls = html("footer", { id: "beats", hidden: true }, this.caption, html("button", { class: "btn", onclick: () => this.skip() }, "Skip"));
    const felt = html("div", { id: "felt" }, this.theirs, this.middle, this.ours, this.hand, this.arrows);
    fill(frame, html("div", { id: "margin" }, this.grids, this.deck), felt, this.controls);
    new ResizeObserver(() => this.drawArrow()).observe(felt);
  }

  get replaying() {
    return this.timer !== 0;
  }

  /** @param {Line[]} lines */
  expect(lines) {
    this.queue.push(...lines.filter(({ beat }) => beat));
    if (!this.replaying) this.playOn();
    if (matchMedia("(prefers-reduced-motion)").matches) this.skip();
  }

  /** Shows beats up to the next one that needs time. */
  playOn(pausing = true) {
    const was = this.replaying;
    clearTimeout(this.timer);
    this.timer = 0;
    for (let line; !this.timer && (line = this.queue.shift()); ) {
      const beat = /** @type {Beat} */ (line.beat);
      if (beat.opens) this.lay(beat.arrow, []);
      this.pending = false;
      const laid = new Set([...this.middle.children].map((card) => card.getAttribute("data-card")));
      for (const card of beat.cards.filter(({ id }) => !laid.has(`${id}`))) this.middle.append(this.played(card));
      for (const { id } of beat.cards) this.hand.querySelector(`[data-card="${id}"]`)?.remove();
      if (beat.draw) this.middle.append(drawnCard(beat.draw, this.art));
      if (beat.marker) this.find("marker", beat.marker.id)?.replaceWith(markerCell({ ...beat.marker, lit: true }));
      if (!beat.marker) fill(this.caption, line.strong, " ", line.text);
      if (beat.pause && pausing) this.timer = setTimeout(() => this.playOn(), BEAT_MS);
    }
    this.controls.hidden = !this.replaying;
    this.frame.classList.toggle("replaying", this.replaying);
    if (was && !this.replaying) this.onRest();
  }

  skip() {
    this.playOn(false);
  }

  /** @param {Card} card */
  played(card) {
    const element = playedCard(card);
    element.dataset.card = `${card.id}`;
    return element;
  }

  /** @param {string} kind @param {string} id */
  find(kind, id) {
    return this.frame.querySelector(`[data-${kind}="${CSS.escape(id)}"]:not(.away)`);
  }

  /** @param {Arrow | null} arrow @param {Card[]} cards */
  lay(arrow, cards) {
    this.arrow = arrow;
    fill(this.middle, cards.map((card) => this.played(card)));
    this.drawArrow();
  }

  /** What was last played out stays in the middle until another play is put there. @param {CardTable} table */
  show(table) {
    const { art, perform } = this;
    fill(this.grids, html("h2", { class: "caption" }, "Contact"), table.grids.map(gridOf));
    this.grids.classList.toggle("dense", table.grids.flatMap(({ rows }) => rows).length > 5);
    fill(this.deck, deckOf(table.deck, art));
    fill(this.theirs, table.theirs.map((placard) => placardOf(placard, art, perform)));
    fill(this.ours, table.ours.map((placard) => placardOf(placard, art, perform)));
    const cards = table.hand.map((card) => handCard(card, art, perform));
    table.hand.forEach(({ id }, index) => this.held?.has(id) || cards[index].classList.add("dealt"));
    this.held = new Set(table.hand.map(({ id }) => id));
    fill(this.hand, cards);
    if (table.arrow || this.pending) this.lay(table.arrow, table.played);
    else this.arrow = null;
    this.pending = Boolean(table.arrow);
    this.drawArrow();
  }

  drawArrow() {
    const { arrow } = this;
    const felt = this.arrows.getBoundingClientRect();
    const row = arrow?.side === "own" ? this.ours : this.theirs;
    const from = arrow && (this.find("unit", arrow.origin) ?? row).getBoundingClientRect();
    const targets = arrow?.targets.flatMap((id) => this.find("unit", id)?.getBoundingClientRect() ?? []) ?? [];
    const paths = targets.flatMap((to) => {
      if (!from) return [];
      const way = to.top > from.top ? 1 : -1;
      const [x0, x1] = [from, to].map(({ left, width }) => left + width / 2 - felt.left);
      const [y0, y1] = (way > 0 ? [from.bottom, to.top - 14] : [from.top, to.bottom + 14]).map((y) => y - felt.top);
      const d = `M${x0} ${y0}C${x0} ${(y0 + y1) / 2 + way * 20} ${x1} ${(y0 + y1) / 2 - way * 20} ${x1} ${y1}`;
      return [svg("path", { class: "glow", d }), svg("path", { d }), svg("path", { class: "head", d: `M${x1 - 8} ${y1 - way * 2}h16l-8 ${way * 15}Z` })];
    });
    fill(this.arrows, svg("g", { class: classes(arrow?.side) }, paths));
  }
}
