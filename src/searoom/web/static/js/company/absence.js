// Coming back to a game: what happened meanwhile, and a notification when it is your move.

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
