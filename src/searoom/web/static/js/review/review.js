// The after-action review: one moment at a time, as either side saw it or as it was.

import { explain } from "../api.js";
import { outcomeCard } from "../cards.js";
import { Chart } from "../chart/chart.js";
import { byId, fill, html, icon, toast } from "../dom.js";
import { drawRoster } from "../panels/roster.js";
import { CardTableView } from "../table/card-table.js";
import { playedCard } from "../table/pieces.js";
import { TrayPlayer } from "../tray/player.js";
import { segments } from "../widgets.js";
import { Pages } from "./pages.js";
import { Timeline } from "./timeline.js";

/** @typedef {import("./pages.js").Page} Page */

const AS_IT_WAS = "as it was";
const KEY = "Solid marks are the real enemy, and hollow ones are this side's contacts. A line joins each to its force.";

/** Nothing in the past takes orders. */
const ignore = () => {};

/** @param {unknown} error */
const complain = (error) => toast(explain(error), "error");

export class Review {
  /** @type {Moment | null} */ moment = null;
  overlaid = true;
  loading = false;
  /** Whether the camera keeps the forces in view, as it does until it is moved by hand. */ following = true;
  /** The tab that was last chosen. */ page = "";
  /** The force that is unfolded in a long roster. */ focus = "";

  /** @param {Archive} archive */
  constructor(archive) {
    const { outline, tray, playOn } = archive;
    this.archive = archive;
    this.seats = Object.keys(outline.sides);
    /** A seat, or the truth. */
    this.view = outline.seat ?? AS_IT_WAS;
    /** The side whose forces and log are listed. */
    this.listed = this.seats[0];
    document.body.classList.toggle("at-cards", !outline.chart);
    this.chart = outline.chart && new Chart(byId("chart"), outline.chart, ignore);
    this.chart?.pencil.remove();
    for (const type of ["pointerdown", "wheel"]) byId("chart").addEventListener(type, () => (this.following = false), { passive: true });
    this.cards = outline.chart ? null : new CardTableView(byId("cards"), outline.game, ignore, ignore);
    if (this.cards && archive.art) this.cards.art = archive.art;
    this.trays = tray && new TrayPlayer((id) => tray(this.listed, id), ignore, this.draw);
    this.pages = new Pages((cells) => this.chart?.locate(cells), (name) => ((this.page = name), this.draw()));
    const action = playOn && html("button", { class: "btn go", onclick: () => this.offerSides(playOn) }, "Play on from here");
    this.timeline = new Timeline(byId("timeline"), archive, this.load, action);
    document.addEventListener("keydown", ({ key }) => key === "Escape" && this.showCard());
    this.look(this.view);
    this.timeline.go(outline.last);
  }

  /** Asks for one moment at a time, and passes over those that the slider has left behind. */
  load = async () => {
    if (this.loading) return;
    document.body.ariaBusy = String((this.loading = true));
    try {
      while (this.moment?.number !== this.timeline.moment) {
        this.moment = await this.archive.moment(this.timeline.moment);
        this.draw();
      }
    } catch (error) {
      complain(error);
    }
    document.body.ariaBusy = String((this.loading = false));
  };

  /** @param {string} view */
  look(view) {
    const { logs } = this.archive.outline;
    this.view = view;
    this.timeline.mark(logs[view] ?? Object.values(logs).flat());
    this.draw();
  }

  draw = () => {
    const { moment, view } = this;
    if (!moment) return;
    const { sides } = this.archive.outline;
    const seat = view === AS_IT_WAS ? this.seats[0] : view;
    const scene = moment.scenes[seat];
    const picture = view === AS_IT_WAS ? moment.truth : this.overlaid ? moment.overlays[seat] : null;
    const tray = this.trays?.tray ?? null;
    document.title = `Review · ${scene.subtitle} · searoom`;
    document.body.classList.toggle("night", Boolean(this.cards));
    document.body.classList.toggle("fighting", Boolean(tray));
    byId("timeline").inert = Boolean(tray);
    this.drawStrip(scene);
    this.drawLists(moment, seat);
    const joins = picture?.joins.map((cells) => /** @type {Trail} */ ({ cells, style: "join", side: "unknown" })) ?? [];
    const { areas, trails, tokens } = picture ?? scene;
    this.chart?.show({ areas, trails: [...trails, ...joins], tokens }, tray);
    const afloat = tokens.filter(({ symbol }) => /-(ship|sub)$/.test(symbol)).map(({ cell }) => cell);
    if (this.following && !tray && afloat.length) this.chart?.camera.reveal(this.chart.shapes.box(afloat));
    if (!this.cards || !scene.table) return;
    this.cards.show(scene.table);
    const enemy = sides[this.seats[1 - this.seats.indexOf(seat)]];
    const caption = picture && html("h2", { class: "caption" }, `${enemy} hand${picture.hand.length ? "" : ": no cards"}`);
    fill(this.cards.middle, caption, picture?.hand.map(playedCard));
  };

  /** @param {Scene} scene */
  drawStrip({ game, subtitle, clock, score }) {
    const { outline, save, swap } = this.archive;
    const views = { ...Object.fromEntries(this.seats.map((seat) => [seat, `${outline.sides[seat]} view`])), [AS_IT_WAS]: "As it was" };
    const whole = this.view === AS_IT_WAS;
    const points = score.map(([side, total]) =>
      html("b", { class: side, role: "img", "aria-label": `${side === "own" ? "Ours" : "Theirs"}: ${total}` }, icon(`${side}-ship`), total),
    );
    const toggle = () => ((this.overlaid = !this.overlaid), this.draw());
    fill(
      byId("strip"),
      html("a", { class: "brand", href: save && "/", title: save && "Home" }, icon("logo"), game),
      html("span", { class: "muted subtitle" }, subtitle),
      html("span", { class: "clock" }, icon(clock.icon), html("b", {}, clock.turn), html("span", { class: "muted" }, clock.detail)),
      !whole && points.length > 0 && html("span", { class: "score", title: "The score as this side knew it" }, points),
      html(
        "span",
        { class: "views grow", inert: Boolean(this.trays?.tray) },
        segments("View", /** @type {Record<string, string>} */ (views), this.view, (view) => this.look(view)),
        html("button", { class: "btn", "aria-pressed": this.overlaid && !whole, disabled: whole, onclick: toggle }, icon("ui-layers"), "Truth overlay"),
      ),
      html(
        "span",
        {},
        html("button", { class: "btn", onclick: () => outline.outcome && this.showCard(outcomeCard(outline.outcome)) }, "Score"),
        swap && html("a", { class: "btn", href: swap }, "Swap sides"),
        save && html("button", { class: "btn", onclick: () => save().catch(complain) }, "Export"),
      ),
    );
  }

  /** As it was, there is a tab for each side, which also chooses whose forces are listed.
   * @param {Moment} moment @param {string} seat The side that is drawn as own. */
  drawLists(moment, seat) {
    const { sides } = this.archive.outline;
    const whole = this.view === AS_IT_WAS;
    const pages = whole ? this.seats.map((each) => this.logPage(`${sides[each]} log`, each, moment)) : [this.logPage("Log", seat, moment)];
    if (this.chart && !whole) {
      pages.push({ name: "Contacts", lines: moment.scenes[seat].contacts, empty: "This side had no contacts." });
      if (this.overlaid) pages.push({ name: "Truth", lines: moment.overlays[seat].findings, note: KEY, empty: "The enemy had nothing on the chart." });
    }
    const open = Math.max(0, pages.findIndex(({ name }) => name === this.page));
    this.listed = whole ? this.seats[open] : seat;
    this.pages.show(pages, pages[open]);
    const scene = moment.scenes[this.listed];
    const roster = scene.roster.map((squad) => ({ ...squad, selected: squad.act?.focus === this.focus }));
    drawRoster({ ...scene, roster }, ({ focus }) => {
      if (roster.some(({ act }) => act?.focus === focus)) this.focus = focus;
      this.draw();
    });
    byId("roster").querySelector(":scope > header h2")?.replaceChildren(sides[this.listed]);
    for (const id of ["roster", "tab"]) byId(id).classList.toggle("opposite", this.listed !== seat);
  }

  /** @param {string} name @param {string} seat @param {Moment} moment @returns {Page} */
  logPage(name, seat, { number }) {
    const { trays, archive, timeline } = this;
    const read = archive.outline.logs[seat].filter(({ moment }) => moment <= number).reverse();
    const before = timeline.stops.findLast((stop) => stop < number) ?? -1;
    const fresh = read.filter(({ moment }) => moment > before).length;
    const watch = (/** @type {number} */ id) => {
      timeline.go(read.findLast(({ line }) => line.tray === id)?.moment ?? number);
      trays?.open(id);
    };
    return { name, lines: read.map(({ line }) => line), fresh, empty: "Nothing has happened yet.", watch: trays && watch };
  }

  /** @param {NonNullable<Archive["playOn"]>} playOn */
  offerSides(playOn) {
    const { sides, last, resigned } = this.archive.outline;
    const over = this.timeline.moment === last && !resigned;
    const text = over
      ? "The game is over at this moment. Go back along the timeline first."
      : "Take either side against the computer, with new dice. This game stays as it is.";
    const take = (/** @type {string} */ seat) =>
      html("button", { class: "btn go", onclick: () => playOn(this.timeline.moment, seat).catch(complain) }, `Play as ${sides[seat]}`);
    this.showCard(html("article", { class: "invite" }, html("h1", {}, "Play on from here"), html("p", {}, text)), over ? [] : this.seats.map(take));
  }

  /** @param {Element} [card] @param {Element[]} buttons */
  showCard(card, buttons = []) {
    const close = html("button", { class: "btn", onclick: () => this.showCard() }, "Back to the review");
    byId("card").hidden = !card;
    fill(byId("card"), card, card && html("footer", {}, close, buttons));
    if (card) close.focus();
  }
}
