// The table: draws the scenes that the server pushes, and posts what is clicked. It knows no rules.

import { Refusal, call, explain, follow, keepSeat, keptSeat, recall, remember } from "./api.js";
import { briefingCard, outcomeCard } from "./cards.js";
import { Chart } from "./chart/chart.js";
import { byId, fill, html, toast } from "./dom.js";
import { drawCup } from "./panels/cup.js";
import { drawInspector } from "./panels/inspector.js";
import { drawOrderBar } from "./panels/order-bar.js";
import { drawRoster } from "./panels/roster.js";
import { drawStrip } from "./panels/strip.js";
import { Tabs, announce } from "./panels/tabs.js";
import { CardTableView } from "./table/card-table.js";
import { TrayPlayer } from "./tray/player.js";
import { invitation } from "./widgets.js";

const gameId = location.pathname.split("/")[2];
const token = location.hash.slice(1) || (keptSeat(gameId)?.token ?? "");
const base = `/api/games/${gameId}`;

class Table {
  /** @type {Update | null} */ update = null;
  /** @type {Scene | null} The scene with whatever is picked or selected. */ scene = null;
  /** @type {Scene | null} The scene on the screen. It waits while a finished combat is replayed. */ drawn = null;
  /** @type {Line[]} */ lines = [];
  /** @type {unknown[]} */ picks = [];
  /** @type {Line[]} Lines to announce once the chart is back in view. */ news = [];
  focus = "";
  live = false;
  resultShown = false;
  previews = 0;

  /** @param {Reference} reference */
  constructor(reference) {
    this.reference = reference;
    document.body.classList.toggle("at-cards", !reference.chart);
    this.chart = reference.chart && new Chart(byId("chart"), reference.chart, this.perform);
    this.cards = reference.chart ? null : new CardTableView(byId("cards"), reference.game, this.perform, this.draw);
    this.trays = new TrayPlayer((id) => call(`${base}/trays/${id}`, token), this.perform, this.draw);
    this.tabs = new Tabs(reference, {
      perform: this.perform,
      locate: (cells) => this.chart?.locate(cells),
      replay: (id) => this.trays.open(id),
      ask: (topics) => this.post("orders", { ask: topics }),
    });
    document.addEventListener("keydown", ({ key, target }) => {
      if (key === "Escape") byId("card").hidden ? this.perform({ pick: [], send: [], focus: "" }) : this.showCard();
      if (key === "Enter" && target === document.body) [...document.querySelectorAll(".go")].findLast((go) => go.checkVisibility())?.dispatchEvent(new MouseEvent("click"));
    });
  }

  /** While busy, the controls belong to a moment that has passed, so they take no clicks.
   * @param {boolean} busy */
  set busy(busy) {
    document.body.setAttribute("aria-busy", String(busy));
  }

  /** @type {Perform} */
  perform = (act) => {
    if (document.body.getAttribute("aria-busy") === "true") return;
    this.picks = act.pick;
    this.focus = act.focus;
    if (act.note) this.jot(...act.note);
    if (act.send.length) this.post("answers", { question: this.update?.question?.id, options: act.send });
    else this.preview();
  };

  jot = (/** @type {string} */ key, /** @type {string} */ text) => this.post("notes", { key, text });

  /** The change comes back through the stream. @param {string} route @param {object} body */
  async post(route, body) {
    this.busy = ["answers", "undo"].includes(route);
    fill(byId("toasts"));
    try {
      await call(`${base}/${route}`, token, body);
    } catch (error) {
      toast(explain(error), "error");
      this.busy = !this.live;
    }
  }

  async preview() {
    const asked = ++this.previews;
    let scene = this.update?.scene ?? null;
    if (this.picks.length || this.focus) {
      this.busy = true;
      const body = { question: this.update?.question?.id, options: this.picks, focus: this.focus };
      try {
        ({ scene } = await call(`${base}/preview`, token, body));
      } catch (error) {
        if (!(error instanceof Refusal && error.status === 409)) toast(explain(error), "error");
        this.picks = [];
      }
    }
    if (asked !== this.previews) return;
    this.scene = scene;
    await this.trays.follow(scene?.tray ?? null);
    this.busy = !this.live;
    this.draw();
  }

  receive = async (/** @type {Update} */ update) => {
    const { start, lines } = update.log;
    const fresh = this.update ? lines.slice(this.live ? 0 : this.lines.length) : [];
    if (update.question?.id !== this.update?.question?.id) this.picks = [];
    if (update.scene.clock.step !== this.update?.scene.clock.step) this.focus = "";
    if (update.notice && update.notice !== this.update?.notice) toast(update.notice);
    if (!this.update) this.welcome(update);
    this.lines = [...this.lines.slice(0, start), ...lines];
    this.update = update;
    this.live = true;
    this.trays.expect(fresh.flatMap((line) => line.tray ?? []));
    this.cards?.expect(fresh);
    this.news.push(...fresh);
    await this.preview();
  };

  lose = () => {
    this.live = false;
    this.busy = true;
    this.draw();
  };

  /** @param {Update} update */
  welcome(update) {
    const kept = keptSeat(gameId);
    if (!kept || kept.seat === update.seat) keepSeat(gameId, { ...kept, seat: update.seat, token, briefed: true });
    if (update.result) return;
    if (kept?.seat !== update.seat) this.showBriefing();
    else if (kept.invitation && !update.log.lines.length) this.showInvitation(kept.invitation);
  }

  showBriefing = () => this.showCard(briefingCard(this.reference.briefing, this.reference.game, this.reference.chart, true));

  showInvitation = (/** @type {string} */ link) =>
    this.showCard(html("article", { class: "invite" }, html("h1", {}, "Invite your opponent"), invitation(link)));

  /** @param {Element} [card] @param {Element[]} buttons */
  showCard(card, ...buttons) {
    byId("card").hidden = !card;
    const close = html("button", { class: buttons.length ? "btn" : "btn go", onclick: () => this.showCard() }, this.chart ? "To the chart" : "To the table");
    fill(byId("card"), card, card && html("footer", {}, close, buttons));
  }

  showResult = () => {
    const { update, scene } = this;
    if (!update || !scene?.outcome) return;
    const other = Object.keys(update.players).find((seat) => seat !== update.seat) ?? "";
    const again = `/new?${new URLSearchParams({ scenario: update.scenario, seat: other })}`;
    this.showCard(outcomeCard(scene.outcome), html("a", { class: "btn", href: "/" }, "Home"), html("a", { class: "btn go", href: again }, "Swap sides"));
  };

  draw = () => {
    const { update, trays } = this;
    const replaying = trays.replaying || Boolean(this.cards?.replaying);
    const scene = (replaying && this.drawn) || this.scene;
    if (!update || !scene) return;
    this.drawn = scene;
    const theme = recall("theme", "auto");
    document.body.classList.toggle("night", theme === "auto" ? scene.clock.night : theme === "night");
    document.body.classList.toggle("fighting", Boolean(trays.tray));
    document.title = `${update.question ? "Your orders · " : ""}${scene.subtitle} · searoom`;
    const kept = keptSeat(gameId);
    const link = kept?.seat === update.seat && kept.invitation;
    drawStrip(scene, update, this.live, theme, (chosen) => (remember("theme", chosen), this.draw()), {
      Briefing: this.showBriefing,
      ...(link && { "Invitation link": () => this.showInvitation(link) }),
      ...(scene.outcome && { Result: this.showResult }),
    });
    drawCup(scene.cup);
    drawRoster(scene, this.perform);
    drawInspector(scene.inspector, this.perform, this.jot);
    if (!this.cards?.replaying) this.tabs.show(scene.contacts, this.lines, update.asks);
    const undo = () => this.post("undo", { question: update.question?.id });
    drawOrderBar(scene.prompt, this.perform, update.can_undo ? undo : null, Boolean(update.question));
    byId("orders").hidden = replaying;
    this.chart?.show(scene, trays.tray);
    if (scene.table && !replaying) this.cards?.show(scene.table);
    if (!replaying) announce(this.news.splice(0).filter(() => !scene.outcome));
    if (scene.outcome && !trays.tray && !replaying && !this.resultShown) {
      this.resultShown = true;
      this.showResult();
    }
  };
}

/** Opens the seat, or explains why the link does not. */
async function sitDown() {
  try {
    const table = new Table(await call(`${base}/reference`, token));
    await follow(`${base}/live`, token, table.receive, table.lose);
  } catch (error) {
    document.body.className = "table refused";
    byId("card").hidden = false;
    const cause = token ? explain(error) : "This address lacks its private part. Open the whole link that you were given.";
    const card = html("article", { class: "invite" }, html("h1", {}, "This game cannot be opened"), html("p", { role: "alert" }, cause));
    fill(byId("card"), card, html("footer", {}, html("a", { class: "btn", href: "/" }, "Home")));
    if (!(error instanceof Refusal)) throw error;
  }
}

window.addEventListener("hashchange", () => location.reload());
sitDown();
