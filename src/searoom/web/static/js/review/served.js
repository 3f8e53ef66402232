// Opens the review of a game on the server, or explains why the link does not.

import { Refusal, call, explain, keptSeat, openSeat } from "../api.js";
import { byId, fill, html } from "../dom.js";
import { Review } from "./review.js";

const gameId = location.pathname.split("/")[2];
const token = location.hash.slice(1) || (keptSeat(gameId)?.token ?? "");
const base = `/api/games/${gameId}/review`;

/** @param {number} moment @param {string} seat */
async function playOn(moment, seat) {
  openSeat(await call(`${base}/play-on`, token, { moment, seat }));
}

/** @param {string} scenario */
async function save(scenario) {
  const response = await fetch(`${base}/export`, { headers: { authorization: `Bearer ${token}` } });
  if (!response.ok) throw new Refusal(response.status, (await response.json()).detail);
  const href = URL.createObjectURL(await response.blob());
  html("a", { href, download: `${scenario.replaceAll("/", "-")}-review.html` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {Outline} outline @returns {Archive} */
function archiveOf(outline) {
  const { scenario, seat, sides, last } = outline;
  return {
    outline,
    stops: Array.from({ length: last + 1 }, (_, number) => number),
    moment: (number) => call(`${base}/moments/${number}`, token),
    tray: (side, id) => call(`${base}/trays/${side}/${id}`, token),
    save: () => save(scenario),
    ...(seat && { playOn, swap: `/new?${new URLSearchParams({ scenario, seat: Object.keys(sides)[1] })}` }),
  };
}

window.addEventListener("hashchange", () => location.reload());
try {
  new Review(archiveOf(await call(base, token)));
} catch (error) {
  document.body.className = "table review refused";
  byId("card").hidden = false;
  const cause = token ? explain(error) : "This address lacks its private part. Open the whole link that you were given.";
  const card = html("article", { class: "invite" }, html("h1", {}, "This review cannot be opened"), html("p", { role: "alert" }, cause));
  fill(byId("card"), card, html("footer", {}, html("a", { class: "btn", href: "/" }, "Home")));
  if (!(error instanceof Refusal)) throw error;
}
