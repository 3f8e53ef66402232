// The new-game page: a scenario's briefing, and who takes each side.

import { Refusal, call, explain, openSeat, recall } from "./api.js";
import { briefingCard } from "./cards.js";
import { byId, fill, html, toast } from "./dom.js";
import { segments } from "./widgets.js";

const DEADLINES = [[0, "No limit"], [1, "An hour"], [24, "A day"], [72, "Three days"], [168, "A week"]];

/** @param {string} scenario */
export const startLink = (scenario) => `/new?scenario=${encodeURIComponent(scenario)}`;

/** @param {GameInfo} game */
export const playable = (game) => [...game.scenarios, ...game.drills];

/** @param {GameInfo[]} games */
export async function newGamePage(games) {
  const query = new URLSearchParams(location.search);
  const game = games.find((each) => playable(each).some(({ id }) => id === query.get("scenario")));
  const scenario = game && playable(game).find(({ id }) => id === query.get("scenario"));
  if (!game || !scenario) throw new Refusal(404, "There is no such scenario. Choose one from the home page.");
  const seats = Object.keys(scenario.sides);
  const opponents = {
    ...Object.fromEntries(game.computers.map((name) => [name, `Computer: ${name}`])),
    human: "A friend, by link",
    here: "A friend, here",
  };
  let seat = seats.find((name) => name === query.get("seat")) ?? seats[0];
  let opponent = game.computers[0];
  /** @type {Record<string, string | boolean | string[]>} */
  const chosen = {};
  /** @type {{ briefing: Briefing, chart: ChartData | null }} The last that the options allowed. */
  let briefed;
  let drawings = 0;
  const deadline = html("select", { "aria-label": "Time for a move" }, DEADLINES.map(([value, label]) => html("option", { value }, label)));

  /** @param {string} name @param {string | boolean | string[]} value */
  function choose(name, value) {
    chosen[name] = value;
    draw(name);
  }

  /** A list: click an entry to drop it. @param {Setting} option */
  function picker({ name, label, choices, picks }) {
    const values = /** @type {string[]} */ (chosen[name] ?? picks);
    const entries = Object.entries(choices ?? {}).map(([value, text]) => html("option", { value }, text));
    const add = html("select", { name, "aria-label": label, onchange: () => choose(name, [...values, add.value]) }, html("option", { hidden: true }, "Add"), entries);
    const picked = values.map((value, index) =>
      html("button", { class: "chip", "aria-label": `Remove ${value}`, onclick: () => choose(name, values.toSpliced(index, 1)) }, `${choices?.[value]} ×`),
    );
    return html("div", { class: "picker" }, html("span", {}, label), add, picked);
  }

  /** @param {Setting} option */
  function setting(option) {
    const { name, label, choices, help } = option;
    if (option.picks) return picker(option);
    if (choices) {
      const value = /** @type {string} */ (chosen[name] ?? Object.keys(choices)[0]);
      return html("div", { class: "row" }, label, segments(label, choices, value, (next) => choose(name, next)));
    }
    const box = html("input", { type: "checkbox", name, checked: Boolean(chosen[name] ?? option.on), onchange: () => choose(name, box.checked) });
    return html("label", { title: help }, box, label);
  }

  async function start(/** @type {MouseEvent} */ event) {
    if (event.detail > 1) return;
    const players = seats.map((name) => (name === seat || opponent === "here" ? "human" : opponent));
    try {
      /** @type {Seats} */
      const made = await call("/api/games", recall("key", ""), { scenario: scenario?.id, players, options: chosen, hours: (opponent === "human" && Number(deadline.value)) || null });
      openSeat(made, { seat, shared: opponent === "here" ? {} : undefined });
    } catch (error) {
      toast(explain(error), "error");
    }
  }

  /** @param {string} [changed] The option that keeps the focus. */
  const draw = async (changed) => {
    const drawing = ++drawings;
    let problem = "";
    try {
      const reply = await call("/api/briefing", "", { scenario: scenario.id, seat, options: chosen });
      if (drawing === drawings) briefed = reply;
    } catch (error) {
      if (!briefed) throw error;
      problem = explain(error);
    }
    if (drawing !== drawings) return;
    const { briefing, chart } = briefed;
    const open = (/** @type {Event} */ event) =>
      location.replace(`/new?${new URLSearchParams({ scenario: /** @type {HTMLSelectElement} */ (event.target).value })}`);
    const options = playable(game).map(({ id, title }) => html("option", { value: id, selected: id === scenario.id }, title));
    /** @param {string} label @param {Element} control */
    const field = (label, control) => html("div", {}, html("p", { class: "caption" }, label), control);
    const card = briefingCard(briefing, game.name, chart, false);
    const settings = html("div", { class: "options" }, html("p", { class: "caption" }, "Options"), scenario.options.map(setting));
    if (opponent === "human") settings.append(html("label", {}, "Time for a move", deadline));
    if (settings.childElementCount > 1) card.querySelector(".mission")?.append(settings);
    fill(
      byId("page"),
      html(
        "div",
        { class: "new-game panel" },
        card,
        html(
          "footer",
          {},
          field("Scenario", html("select", { "aria-label": "Scenario", onchange: open }, options)),
          field("Your side", segments("Your side", scenario.sides, seat, (value) => ((seat = value), draw()))),
          field("Opponent", segments("Opponent", opponents, opponent, (value) => ((opponent = value), draw()))),
          problem
            ? html("p", { class: "grow note warning", role: "alert" }, problem)
            : html("p", { class: "grow small muted" }, "The computer sees only its own side. The host's files hold both sides' secrets."),
          html("button", { class: "btn go", disabled: Boolean(problem), onclick: start }, "Start game"),
        ),
      ),
    );
    if (changed) document.getElementsByName(changed)[0]?.focus();
  };
  await draw();
}
