// The new-game page: a scenario's briefing, and who takes each side.

import { Refusal, call, explain, keepSeat, recall } from "./api.js";
import { briefingCard } from "./cards.js";
import { byId, fill, html, toast } from "./dom.js";
import { segments } from "./widgets.js";

/** @param {GameInfo[]} games */
export async function newGamePage(games) {
  const query = new URLSearchParams(location.search);
  const game = games.find(({ scenarios }) => scenarios.some(({ id }) => id === query.get("scenario")));
  const scenario = game?.scenarios.find(({ id }) => id === query.get("scenario"));
  if (!game || !scenario) throw new Refusal(404, "There is no such scenario. Choose one from the home page.");
  const seats = Object.keys(scenario.sides);
  const opponents = {
    ...Object.fromEntries(game.computers.map((name) => [name, `Computer: ${name}`])),
    human: "A friend, by link",
  };
  let seat = seats.find((name) => name === query.get("seat")) ?? seats[0];
  let opponent = game.computers[0];
  /** @type {Record<string, string | boolean>} */
  const chosen = {};

  /** @param {Setting} option */
  function setting({ name, label, choices, help }) {
    if (choices) {
      const value = /** @type {string} */ (chosen[name] ?? Object.keys(choices)[0]);
      return html("div", { class: "row" }, label, segments(label, choices, value, (next) => ((chosen[name] = next), draw())));
    }
    const box = html("input", { type: "checkbox", checked: Boolean(chosen[name]), onchange: () => (chosen[name] = box.checked) });
    return html("label", { title: help }, box, label);
  }

  async function start(/** @type {MouseEvent} */ event) {
    if (event.detail > 1) return;
    const players = seats.map((name) => (name === seat ? "human" : opponent));
    try {
      /** @type {Seats} */
      const made = await call("/api/games", recall("key", ""), { scenario: scenario?.id, players, options: chosen });
      const invitation = Object.entries(made.links).find(([name]) => name !== seat)?.[1];
      keepSeat(made.id, { seat, token: made.tokens[seat], invitation, briefed: true });
      location.href = `/play/${made.id}#${made.tokens[seat]}`;
    } catch (error) {
      toast(explain(error), "error");
    }
  }

  const draw = async () => {
    const { briefing, chart } = await call(`/api/briefing?${new URLSearchParams({ scenario: scenario.id, seat })}`);
    const choose = (/** @type {Event} */ event) =>
      location.replace(`/new?${new URLSearchParams({ scenario: /** @type {HTMLSelectElement} */ (event.target).value })}`);
    const options = game.scenarios.map(({ id, title }) => html("option", { value: id, selected: id === scenario.id }, title));
    /** @param {string} label @param {Element} control */
    const field = (label, control) => html("div", {}, html("p", { class: "caption" }, label), control);
    fill(
      byId("page"),
      html(
        "div",
        { class: "new-game panel" },
        briefingCard(briefing, game.name, chart, false),
        scenario.options.length > 0 && html("div", { class: "options" }, html("p", { class: "caption" }, "Options"), scenario.options.map(setting)),
        html(
          "footer",
          {},
          field("Scenario", html("select", { "aria-label": "Scenario", onchange: choose }, options)),
          field("Your side", segments("Your side", scenario.sides, seat, (value) => ((seat = value), draw()))),
          field("Opponent", segments("Opponent", opponents, opponent, (value) => ((opponent = value), draw()))),
          html("p", { class: "grow small muted" }, "The computer sees only its own side. The host's files hold both sides' secrets."),
          html("button", { class: "btn go", onclick: start }, "Start game"),
        ),
      ),
    );
  };
  await draw();
}
