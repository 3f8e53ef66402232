// The table: draws the scenes that the server pushes, and posts what is clicked. It knows no rules.

import { Refusal, call, explain, follow, keepSeat, keptSeat, recall, remember } from "./api.js";
import { briefingCard, outcomeCard } from "./cards.js";
import { Chart } from "./chart/chart.js";
import { digestCard, notify, unseen, whileWaiting } from "./company/absence.js";
import { betweenPeople } from "./company/chat.js";
import { curtain, handOver } from "./company/hot-seat.js";
import { Menu, fingerprintNote } from "./company/menu.js";
import { byId, fill, html, toast } from "./dom.js";
import { drawCup } from "./panels/cup.js";
import { drawInspector } from "./panels/inspector.js";
import { chosenStanding, drawOrderBar, offerStanding } from "./panels/order-bar.js";
import { drawRoster } from "./panels/roster.js";
import { drawStrip } from "./panels/strip.js";
import { Tabs, announce } from "./panels/tabs.js";
import { CardTableView } from "./table/card-table.js";
import { TrayPlayer } from "./tray/player.js";

const gameId = location.pathname.split("/")[2];
const token = location.hash.slice(1) || (keptSeat(gameId)?.token ?? "");
const base = `/api/games/${gameId}`;
const shared = keptSeat(gameId)?.shared;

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
      post: this.post,
    });
    this.menu = new Menu({ id: gameId, base, token, reference, post: this.post, showCard: this.showCard });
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
    if (act.send.length) this.post("answers", { question: this.update?.question?.id, options: act.send, ...chosenStanding() });
    else this.preview();
  };

  jot = (/** @type {string} */ key, /** @type {string} */ text) => this.post("notes", { key, text });

  /** The change comes back through the stream. @type {Post} */
  post = async (route, body) => {
    this.busy = ["answers", "undo"].includes(route);
    fill(byId("toasts"));
    try {
      await call(`${base}/${route}`, token, body);
      return true;
    } catch (error) {
      toast(explain(error), "error");
      this.busy = !this.live;
      return false;
    }
  };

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
    // A rewind or a resignation cuts short whatever is being played out, so the page starts over.
    if (this.update && update.interruptions !== this.update.interruptions) return location.reload();
    const { start, lines } = update.log;
    const fresh = this.update ? lines.slice(this.live ? 0 : this.lines.length) : [];
    if (update.question?.id !== this.update?.question?.id) {
      this.picks = [];
      offerStanding(update);
    }
    if (update.scene.clock.step !== this.update?.scene.clock.step) this.focus = "";
    if (update.notice && update.notice !== this.update?.notice) toast(update.notice);
    this.lines = [...this.lines.slice(0, start), ...lines];
    const missed = unseen(gameId, update, this.lines);
    if (this.update) this.attend(this.update, update);
    else this.welcome(update, missed);
    this.update = update;
    this.live = true;
    await this.recount(fresh);
  };

  /** Plays out lines of the log. @param {Line[]} lines */
  async recount(lines) {
    this.trays.expect(lines.flatMap((line) => line.tray ?? []));
    this.cards?.expect(lines);
    this.news.push(...lines);
    await this.preview();
  }

  /** Tells of what other people have done. @param {Update} before @param {Update} update */
  attend(before, update) {
    const remarks = betweenPeople(update) ? update.remarks.slice(before.remarks.length) : [];
    for (const remark of remarks) if (remark.seat !== update.seat || !remark.seat) toast(html("span", {}, this.tabs.chat.words(remark)));
    if (update.rewind && !before.rewind && update.rewind.seat !== update.seat) this.menu.consent(update);
    if (before.rewind && !update.rewind) this.showCard();
    if (update.question && !before.question) notify(gameId, update.scene);
  }

  lose = () => {
    this.live = false;
    this.busy = true;
    this.draw();
  };

  /** @param {Update} update @param {Line[]} missed */
  welcome(update, missed) {
    const { seat } = update;
    const kept = keptSeat(gameId);
    if (seat && (!kept || kept.seat === seat)) keepSeat(gameId, { ...kept, seat, token });
    if (update.result || !seat) return;
    const replay = html("button", { class: "btn go", onclick: () => (this.showCard(), this.recount(missed)) }, "Replay");
    if (update.rewind && update.rewind.seat !== seat) this.menu.consent(update);
    else if (missed.some((line) => line.news || !kept?.shared)) this.showCard(digestCard(missed), replay);
    else if (kept?.seat !== seat && !(kept?.shared && this.lines.length)) this.showBriefing();
    else if (kept?.invitation && !this.lines.length) this.menu.invite(kept.invitation);
  }

  showBriefing = () => {
    const { briefing, game, chart, fingerprint } = this.reference;
    const card = briefingCard(briefing, game, chart, true);
    card.querySelector(".mission")?.append(fingerprintNote(fingerprint));
    this.showCard(card);
  };

  /** @param {Element} [card] @param {Element[]} buttons */
  showCard = (card, ...buttons) => {
    byId("card").hidden = !card;
    const close = html("button", { class: buttons.length ? "btn" : "btn go", onclick: () => this.showCard() }, this.chart ? "To the chart" : "To the table");
    fill(byId("card"), card, card && html("footer", {}, close, buttons));
  };

  showResult = () => {
    const { update, scene } = this;
    if (!update || !scene?.outcome) return;
    const other = Object.keys(update.players).find((seat) => seat !== update.seat) ?? "";
    const again = `/new?${new URLSearchParams({ scenario: update.scenario, seat: other })}`;
    const review = html("a", { class: "btn", href: `/review/${gameId}#${token}` }, "See the truth");
    this.showCard(outcomeCard(scene.outcome), html("a", { class: "btn", href: "/" }, "Home"), review, html("a", { class: "btn go", href: again }, "Swap sides"));
  };

  draw = () => {
    const { update, trays } = this;
    const replaying = trays.replaying || Boolean(this.cards?.replaying);
    const scene = (replaying && this.drawn) || this.scene;
    if (!update || !scene) return;
    this.drawn = scene;
    const theme = recall("theme", "auto");
    document.body.classList.toggle("night", theme === "auto" ? scene.clock.night : theme === "night");
    document.body.classList.toggle("watching", !update.seat);
    document.body.classList.toggle("fighting", Boolean(trays.tray));
    document.title = `${update.question ? "Your orders · " : ""}${scene.subtitle} · searoom`;
    const subtitle = [scene.subtitle, this.reference.branch].filter(Boolean).join(" · ");
    drawStrip({ ...scene, subtitle }, update, this.live, theme, (chosen) => (remember("theme", chosen), this.draw()), {
      ...(update.seat && { Briefing: this.showBriefing }),
      ...(scene.outcome && { Result: this.showResult }),
      ...this.menu.entries(update),
    });
    drawCup(scene.cup);
    drawRoster(scene, this.perform);
    drawInspector(scene.inspector, this.perform, this.jot);
    if (!this.cards?.replaying) this.tabs.show(scene.contacts, this.lines, update);
    const undo = () => this.post("undo", { question: update.question?.id });
    const idle = (shared && handOver(shared, update, this.reference)) || whileWaiting(update, this.post);
    drawOrderBar(scene.prompt, this.perform, update.can_undo ? undo : null, update, idle);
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
    /** @type {Reference} */
    const reference = await call(`${base}/reference`, token);
    if (shared) await curtain(reference.briefing.side);
    const table = new Table(reference);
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
