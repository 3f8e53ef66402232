// The top strip: the turn, the sequence of play, the score, the connection and the menu.

import { clockTime } from "../company/absence.js";
import { byId, classes, fill, html, icon } from "../dom.js";
import { segments } from "../widgets.js";

const menu = html("div", { id: "menu", class: "panel night", popover: "auto" });
document.body.append(menu);

/** @param {Scene} scene @param {Update} update @param {boolean} live
 * @param {string} theme @param {(theme: string) => void} setTheme @param {Record<string, () => void>} pages */
export function drawStrip({ game, subtitle, clock, score }, update, live, theme, setTheme, pages) {
  const steps = clock.steps.map((step, index) => [
    index > 0 && icon("ui-next"),
    html("span", { class: "step", "aria-current": step === clock.step ? "step" : null }, step),
  ]);
  const points = score.map(([side, total]) =>
    html("b", { class: side, role: "img", "aria-label": `${side === "own" ? "Ours" : "Theirs"}: ${total}` }, icon(`${side}-ship`), total),
  );
  const due = update.due[update.seat ?? ""];
  const awaited = update.result ? "Game over" : update.question ? `Your orders${due ? ` by ${clockTime(due)}` : ""}` : update.seat ? "Their orders" : "Watching";
  fill(
    byId("strip"),
    html("a", { class: "brand", href: "/", title: "Home" }, icon("logo"), game),
    html("span", { class: "muted subtitle" }, subtitle),
    html(
      "span",
      { class: "clock" },
      icon(clock.icon),
      html("b", {}, clock.turn),
      html("span", { class: "muted" }, clock.detail),
    ),
    html("span", { class: "steps grow" }, steps),
    points.length > 0 && html("span", { class: "score" }, html("span", { class: "muted" }, update.result ? "Score" : "Known score"), points),
    html("span", { class: classes("chip", update.question && "act") }, awaited),
    html("span", { class: classes("link", !live && "down"), role: "status" }, live ? "Live" : "Offline, reconnecting"),
    html("button", { "aria-label": "Menu", popovertarget: "menu" }, icon("ui-menu")),
  );
  fill(
    menu,
    Object.entries(pages).map(([name, open]) => html("button", { onclick: () => (menu.hidePopover(), open()) }, name)),
    html("a", { href: "/" }, "Home"),
    html("p", { class: "caption" }, "Theme"),
    segments("Theme", /** @type {Record<string, string>} */ ({ auto: "Game time", day: "Day", night: "Night" }), theme, setTheme),
  );
}
