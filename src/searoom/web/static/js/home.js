// The home page: games to continue, and games to start.

import { Refusal, call, explain, keptSeat, keptTokens, openSeat, recall, remember } from "./api.js";
import { byId, classes, fill, html, icon, toast } from "./dom.js";
import { newGamePage, playable, startLink } from "./new-game.js";
import { scenariosPage } from "./scenarios.js";

/** @param {GameSummary} summary */
const people = (summary) => Object.keys(summary.players).filter((seat) => summary.players[seat] === "human");

/** @param {GameSummary} summary */
function seatIn(summary) {
  const kept = keptSeat(summary.id);
  return (kept?.shared && summary.waiting[0]) || (kept?.seat ?? people(summary)[0]);
}

/** Games that await me come first, and finished ones last. @param {GameSummary} summary */
const urgency = (summary) => (summary.result ? 2 : summary.waiting.includes(seatIn(summary)) ? 0 : 1);

/** @param {GameSummary} summary @param {boolean} held Whether this browser's link still opens it. */
async function resume(summary, held) {
  const kept = held && keptSeat(summary.id);
  if (kept) location.href = `/play/${summary.id}#${kept.shared?.[seatIn(summary)] ?? kept.token}`;
  else openSeat(await call(`/api/games/${summary.id}/link`, recall("key", ""), {}));
}

/** @param {GameSummary} summary @param {GameInfo[]} games @param {boolean} held */
function continueRow(summary, games, held) {
  const game = games.find(({ name }) => summary.scenario.startsWith(`${name}/`));
  const scenario = game && playable(game).find(({ id }) => id === summary.scenario);
  if (!game || !scenario) return null;
  const { result } = summary;
  const seat = seatIn(summary);
  const mine = urgency(summary) === 0;
  const ending = result && (!result.winner ? "Drawn" : result.winner === seat ? "Won" : "Lost");
  const open = () => resume(summary, held).catch((error) => toast(explain(error), "error"));
  return html(
    "li",
    { class: classes("saved", mine && "mine") },
    html("img", { src: `/art/${game.name}/cover`, alt: "" }),
    html(
      "div",
      { class: "grow" },
      html("b", {}, `${game.label} · ${scenario.title}`),
      html("p", {}, html("em", {}, ending || (mine ? "Your orders" : "Waiting")), ` · ${scenario.sides[seat]} · turn ${summary.turn}`, summary.branch && ` · ${summary.branch}`),
    ),
    html("button", { class: classes("btn", mine && "go"), onclick: open }, mine ? "Resume" : "View"),
  );
}

const DIFFICULTIES = ["Easy", "Moderate", "Demanding"];

/** @param {string} difficulty */
const bars = (difficulty) =>
  html("span", { class: "bars" }, DIFFICULTIES.map((_, step) => html("i", { class: classes(step <= DIFFICULTIES.indexOf(difficulty) && "on") })));

/** @param {GameInfo} game */
function tile(game) {
  return html(
    "section",
    { class: "tile" },
    html("img", { src: `/art/${game.name}/cover`, alt: "" }),
    html(
      "div",
      { class: "about" },
      html("h2", {}, game.label),
      html("p", {}, game.blurb),
      html(
        "div",
        { class: "row" },
        icon("ui-clock"),
        html("span", {}, game.length),
        bars(game.difficulty),
        html("span", { class: "grow" }, game.difficulty),
        html("a", { class: "btn play", href: startLink(game.first_scenario), "aria-label": `Play ${game.label}` }, "Play", icon("ui-next")),
      ),
    ),
  );
}

function keyForm() {
  const field = html("input", { type: "password", "aria-label": "Host key", placeholder: "Host key" });
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    remember("key", field.value.trim());
    location.reload();
  };
  return html(
    "form",
    { class: "saved key", onsubmit: submit },
    html("p", {}, "To start or list games here, enter the host key that the server printed. Guests use their own link."),
    html("div", { class: "row" }, field, html("button", { class: "btn" }, "Enter")),
  );
}

const BATCH = 500;

/** As many as one request may name. @param {Record<string, unknown>} tokens */
const batches = (tokens) =>
  Object.values(Object.groupBy(Object.entries(tokens), (_, index) => Math.floor(index / BATCH))).map((some) => Object.fromEntries(some ?? []));

function offerImport() {
  const field = /** @type {HTMLInputElement} */ (byId("file"));
  byId("import").onclick = () => field.click();
  field.onchange = async () => {
    try {
      openSeat(await call("/api/imports", recall("key", ""), field.files?.[0]));
    } catch (error) {
      toast(explain(error), "error");
    }
    field.value = "";
  };
}

/** @param {GameInfo[]} games */
async function homePage(games) {
  /** @type {GameSummary[] | null} */
  const stored = await call("/api/games", recall("key", "")).catch((error) => {
    if (error instanceof Refusal && [401, 403].includes(error.status)) return null;
    throw error;
  });
  /** @type {GameSummary[]} */
  const mine = (await Promise.all(batches(keptTokens()).map((tokens) => call("/api/my-games", "", { tokens })))).flat();
  const held = new Set(mine.map(({ id }) => id));
  mine.push(...(stored ?? []).filter((game) => people(game).length === 1 && !held.has(game.id)));
  mine.sort((a, b) => urgency(a) - urgency(b));
  fill(
    byId("page"),
    html("h1", {}, "Find them ", html("em", {}, "before they find you.")),
    html("p", { class: "tagline" }, "Four modern naval wargames, with an umpire who keeps every secret."),
    html(
      "section",
      { class: "continue" },
      !stored && keyForm(),
      mine.length > 0 && [html("h2", { class: "caption" }, "Continue"), html("ul", {}, mine.map((game) => continueRow(game, games, held.has(game.id))))],
    ),
    html("div", { class: "tiles" }, games.map(tile)),
  );
}

const key = new URLSearchParams(location.hash.slice(1)).get("key");
if (key) {
  remember("key", key);
  history.replaceState(null, "", location.pathname);
}
offerImport();
call("/api/catalog")
  .then({ "/new": newGamePage, "/scenarios": scenariosPage }[location.pathname] ?? homePage)
  .catch((error) => fill(byId("page"), html("p", { class: "tagline", role: "alert" }, explain(error))));
