// What a person does at the table besides giving orders. Each entry of the menu opens a card.

import { call, download, explain, keepSeat, keptSeat, openSeat, recall } from "../api.js";
import { html, toast } from "../dom.js";
import { invitation } from "../widgets.js";
import { notifying, toggleNotifying } from "./absence.js";
import { betweenPeople } from "./chat.js";
import { passTo } from "./hot-seat.js";

/** @typedef {{ id: string, base: string, token: string, reference: Reference, post: Post, showCard: (card?: Element, ...buttons: Element[]) => void }} Sitting */

/** @param {string} title @param {import("../dom.js").Child[]} body */
const card = (title, ...body) => html("article", { class: "invite" }, html("h1", {}, title), ...body);

/** @param {string} text */
const para = (text) => html("p", {}, text);

/** @param {() => unknown} work */
const guarded = (work) => () => Promise.try(work).catch((error) => toast(explain(error), "error"));

/** @param {string} label @param {() => unknown} work */
const action = (label, work, className = "btn") => html("button", { class: className, onclick: guarded(work) }, label);

export class Menu {
  /** @param {Sitting} sitting */
  constructor(sitting) {
    this.at = sitting;
  }

  /** @param {string} route @param {object} [body] */
  call = (route, body) => call(`${this.at.base}/${route}`, this.at.token, body);

  /** Closes the card, and makes a change. @param {string} route @param {object} body */
  settle = (route, body) => (this.at.showCard(), this.at.post(route, body));

  /** @param {Update} update @returns {Record<string, () => void>} */
  entries(update) {
    const { seat, result } = update;
    const together = betweenPeople(update);
    const link = keptSeat(this.at.id)?.seat === seat && keptSeat(this.at.id)?.invitation;
    const shared = keptSeat(this.at.id)?.shared;
    const entries = {
      ...(link && { "Invitation link": () => this.invite(link) }),
      ...(seat && shared && Object.fromEntries(Object.keys(shared).filter((other) => other !== seat).map((other) => [`Pass the screen to ${this.at.reference.sides[other]}`, () => passTo(shared[other])]))),
      ...(update.delegated && !result && { "Take back command": () => this.settle("delegate", { lasting: null }) }),
      "Dice and luck": () => this.luck(),
      ...(seat && { Links: () => this.links(update, together), "Export the game": () => this.export(update) }),
      ...(seat && !result && { "Go back": () => (update.rewind ? this.consent(update) : this.goBack(update, together)), "Hand to the computer": () => this.delegate(together) }),
      ...(seat && !result && together && { [notifying() ? "Stop notifying me" : "Notify me of my move"]: toggleNotifying }),
      ...(seat && !result && { Resign: () => this.resign() }),
    };
    return Object.fromEntries(Object.entries(entries).map(([name, open]) => [name, guarded(/** @type {() => unknown} */ (open))]));
  }

  /** @param {string} link */
  invite(link) {
    this.at.showCard(card("Invite your opponent", invitation(link, "Send this private link to the other player. Whoever opens it sees their side.")));
  }

  /** @param {Update} update @param {boolean} together */
  links({ seat, players }, together) {
    const { id, showCard } = this.at;
    const key = recall("key", "");
    const other = Object.keys(players).find((each) => each !== seat) ?? "";
    const spectators = async () => {
      const { link } = await this.call("spectators", {});
      showCard(card("Invite spectators", invitation(link, "Whoever opens this sees only what both sides know. Your last spectators' link has stopped working.")));
    };
    const mine = async () => openSeat(await this.call("token", {}), keptSeat(id) ?? {});
    const theirs = async () => {
      const link = (await call(`/api/games/${id}/link`, key, { seat: other })).links[other];
      const kept = keptSeat(id);
      if (kept) keepSeat(id, { ...kept, invitation: link });
      this.invite(link);
    };
    showCard(
      card("Links", invitation(`${location.origin}/play/${id}#${this.at.token}`, "This private link opens your side on any device. If someone else has seen it, replace it.")),
      action("Replace my link", mine),
      ...(together && key ? [action("Replace my opponent's", theirs)] : []),
      action("Invite spectators", spectators),
    );
  }

  async luck() {
    /** @type {Luck[]} */
    const lucks = await this.call("luck");
    const { sides, fingerprint } = this.at.reference;
    const row = (/** @type {Luck} */ { seat, rolls, pips, percentile }) =>
      html(
        "div",
        { class: "luck" },
        html("b", {}, sides[seat]),
        html("meter", { max: 100, value: percentile, "aria-label": `${sides[seat]} luck` }),
        html("p", { class: "muted" }, rolls ? `${rolls} open rolls, ${Math.abs(pips)} pips ${pips < 0 ? "worse" : "better"} than expected: luckier than ${percentile}% of fair games.` : "No open rolls yet."),
      );
    this.at.showCard(card("Dice and luck", lucks.map(row), fingerprintNote(fingerprint)));
  }

  /** @param {Update} update */
  async export({ scenario, turn }) {
    await download(`${this.at.base}/export`, this.at.token, `${scenario.replace("/", "-")}-turn-${turn}.searoom.json`);
  }

  /** @param {Update} update @param {boolean} together */
  goBack({ turn }, together) {
    const turns = Array.from({ length: turn }, (_, back) => html("option", { value: turn - back }, `The start of turn ${turn - back}`));
    const choice = html("select", { "aria-label": "Go back to" }, html("option", { value: "" }, "The checkpoint before my last order"), turns);
    const wish = () => ({ turn: choice.value ? Number(choice.value) : null });
    const text = together ? "Your opponent must agree, and the chat records it." : "This makes a labelled branch, and keeps this game as it is.";
    this.at.showCard(
      card("Go back", choice, para(`${text} The dice will fall afresh.`)),
      together ? action("Ask my opponent", () => this.settle("rewind", wish()), "btn go") : action("Make a branch", async () => openSeat(await this.call("branch", wish())), "btn go"),
    );
  }

  /** The card for a request to go back. @param {Update} update */
  consent({ rewind, seat }) {
    if (!rewind || !seat) return;
    const whither = rewind.turn === null ? "the checkpoint before their last order" : `the start of turn ${rewind.turn}`;
    const reply = (/** @type {boolean} */ agreed) => () => this.settle("consent", { agreed });
    if (rewind.seat === seat) this.at.showCard(card("Go back", para(`Your opponent has yet to answer.${keptSeat(this.at.id)?.shared ? " Pass the screen from the menu." : ""}`)), action("Withdraw", reply(false)));
    else this.at.showCard(card("Your opponent asks to go back", para(`They would return to ${whither}, with fresh dice.`)), action("Refuse", reply(false)), action("Agree", reply(true)));
  }

  /** @param {boolean} together */
  delegate(together) {
    const spans = { phase: "This phase", turn: "This turn", always: together ? "Until I return" : "To the end" };
    this.at.showCard(
      card("Hand to the computer", para("The captain gives your orders, seeing only what you see. They cannot be undone.")),
      ...Object.entries(spans).map(([lasting, label]) => action(label, () => this.settle("delegate", { lasting }))),
    );
  }

  resign() {
    this.at.showCard(card("Resign?", para("The other side wins, and the truth is opened to both.")), action("Resign", () => this.settle("resign", {})));
  }
}

/** @param {string} fingerprint */
export const fingerprintNote = (fingerprint) =>
  html("p", { class: "small muted fingerprint" }, "Dice fingerprint ", html("code", {}, fingerprint), ". When the game is over, export it and run searoom verify to check every roll against this.");
