// Two people at one screen. Each seat has a page of its own, behind a curtain.

import { byId, fill, html } from "../dom.js";

/** Shows nothing of the game until the seat's player says so. @param {string} side @returns {Promise<void>} */
export function curtain(side) {
  const { promise, resolve } = Promise.withResolvers();
  const lift = () => {
    document.body.classList.remove("refused");
    document.body.setAttribute("aria-busy", "true");
    byId("card").hidden = true;
    resolve(undefined);
  };
  document.body.classList.add("refused");
  document.body.setAttribute("aria-busy", "false");
  byId("card").hidden = false;
  fill(
    byId("card"),
    html("article", { class: "invite" }, html("h1", {}, `The ${side} side's turn at the screen`), html("p", {}, "The other player should look away now.")),
    html("footer", {}, html("button", { class: "btn go", onclick: lift }, `Show the ${side} side`)),
  );
  return promise;
}

/** Leaves no way back to this seat's page. @param {string} token */
export const passTo = (token) => location.replace(`#${token}`);

/** The button that passes the screen to the seat that is awaited.
 * @param {Record<string, string>} tokens @param {Update} update @param {Reference} reference */
export function handOver(tokens, { waiting, question }, { sides }) {
  const [next] = waiting;
  if (question || !next) return null;
  return html("button", { class: "confirm go", onclick: () => passTo(tokens[next]) }, `Pass to ${sides[next]}`);
}
