// Being away from a game: what happened meanwhile, notifications and deadlines.

import { recall, remember } from "../api.js";
import { html, icon, toast } from "../dom.js";

const DIGEST = 8;

/** The lines that this browser has not yet shown to the seat. They now count as shown.
 * @param {string} gameId @param {Update} update @param {Line[]} lines */
export function unseen(gameId, { seat }, lines) {
  const name = `seen.${gameId}.${seat}`;
  const seen = recall(name, lines.length);
  remember(name, lines.length);
  return lines.slice(seen);
}

/** @param {Line[]} missed */
export function digestCard(missed) {
  const news = missed.filter((line) => line.news);
  const chosen = (news.length ? news : missed).slice(-DIGEST);
  const more = missed.length - chosen.length;
  return html(
    "article",
    { class: "invite digest" },
    html("h1", {}, "Since you left"),
    chosen.map((line) => html("div", { class: `line ${line.side}` }, line.icon && icon(line.icon), html("p", {}, html("b", {}, line.strong), " ", line.text))),
    more > 0 && html("p", { class: "muted" }, `The log has ${more} more.`),
  );
}

const canNotify = () => "Notification" in window && Notification.permission === "granted";

export const notifying = () => recall("notify", false) && canNotify();

export async function toggleNotifying() {
  const wanted = !notifying();
  if (wanted && "Notification" in window) await Notification.requestPermission();
  remember("notify", wanted);
  if (wanted && !canNotify()) toast("The browser refuses notifications here. They need its permission, and https or localhost.", "error");
  else toast(wanted ? "You will be notified while this game is open in the background." : "Notifications are off.");
}

/** It says only what both sides know. @param {string} gameId @param {Scene} scene */
export function notify(gameId, scene) {
  if (notifying() && !document.hasFocus()) new Notification("Your move", { body: `${scene.game} · ${scene.subtitle}`, tag: gameId }).onclick = () => window.focus();
}

/** The order bar's button for a seat that has no question. @param {Update} update @param {Post} post */
export function whileWaiting({ seat, result, delegated, due }, post) {
  if (!seat || result) return null;
  if (delegated) return html("button", { class: "confirm", onclick: () => post("delegate", { lasting: null }) }, "Take back command");
  const [theirs] = Object.values(due);
  return theirs ? html("button", { class: "confirm", onclick: () => post("hurry", {}) }, "Call time", html("small", {}, `from ${clockTime(theirs)}`)) : null;
}

/** @param {number} unixTime */
export const clockTime = (unixTime) => new Date(1000 * unixTime).toLocaleString([], { day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" });
