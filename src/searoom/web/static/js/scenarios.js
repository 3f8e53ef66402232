// The page that lists every scenario.

import { byId, fill, html } from "./dom.js";
import { playable, startLink } from "./new-game.js";

/** @param {ScenarioInfo} scenario */
const entry = ({ id, title, size, story }) =>
  html("li", {}, html("a", { href: startLink(id), title: story }, html("b", {}, title), html("span", {}, size)));

/** @param {GameInfo} game */
const shelf = (game) =>
  html(
    "section",
    { class: "tile shelf" },
    html("img", { src: `/art/${game.name}/cover`, alt: "" }),
    html("div", { class: "about" }, html("h2", {}, game.label)),
    html("ul", { class: "scenarios" }, playable(game).map(entry)),
  );

/** @param {GameInfo[]} games */
export function scenariosPage(games) {
  fill(byId("page"), html("div", { class: "tiles" }, games.map(shelf)));
}
