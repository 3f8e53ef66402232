// The things that lie on a card table.

import { classes, html, icon } from "../dom.js";
import { button, clicking, marks, openRule } from "../widgets.js";

/** @typedef {(name: string) => string} Art Gives the address of one of the game's pictures. */

/** @param {Card} card @param {Art} art @param {Perform} perform */
export function handCard(card, art, perform) {
  const face = html(
    "button",
    {
      class: classes("card", card.colour, card.act && "playable", card.picked && "picked", card.reason && "dimmed"),
      "aria-disabled": !card.act,
      "aria-pressed": card.picked,
      "aria-label": [card.title, card.value, card.subtitle, card.effect || card.reason].filter(Boolean).join(", "),
      onclick: card.act ? clicking(card.act, perform) : () => card.rule && openRule(card.rule),
    },
    html("span", { class: "band" }, icon(card.icon), html("span", { class: "grow" }, card.band), html("b", {}, card.value)),
    html("img", { src: art(card.art), alt: "" }),
    html("span", { class: "title" }, card.title),
    html("span", { class: "subtitle" }, card.subtitle),
    html("span", { class: "effect" }, card.effect || (card.reason && `${card.reason} · ${card.rule}`)),
  );
  return html("li", { "data-card": card.id }, face);
}

/** A card as it lies in the middle of the table. @param {Card} card */
export const playedCard = (card) =>
  html("p", { class: `played ${card.colour}` }, icon(card.icon), html("span", {}, html("b", {}, card.title, " ", card.value), card.subtitle));

/** @param {Draw} draw @param {Art} art */
export const drawnCard = ({ face, text, success, side }, art) =>
  html(
    "p",
    { class: classes("drawn", side, success && "success") },
    html("span", { class: "flip" }, html("b", {}, face), html("img", { src: art("back"), alt: "" })),
    text,
  );

/** @param {Track} track */
const trackRow = ({ label, boxes, at, penalty }) =>
  html(
    "p",
    { class: "track", role: "img", "aria-label": `${label} ${boxes[at]} ${penalty}, ${boxes.length - at} boxes from sinking` },
    html("span", { class: "label" }, label),
    boxes.map((box, index) => html("i", { class: index < at ? "past" : index === at && "now" }, box)),
    html("i", { class: penalty ? "penalty" : "end" }, penalty || "sunk"),
  );

/** @param {Placard} placard @param {Art} art @param {Perform} perform */
export function placardOf(placard, art, perform) {
  const { id, act, chip } = placard;
  return html(
    "li",
    { class: classes("placard", placard.side, placard.away && "away", act && "lit", placard.picked && "picked"), "data-unit": id },
    html(
      "div",
      { class: "picture" },
      html("img", { src: art(placard.backdrop), alt: "" }),
      icon(placard.silhouette, placard.submerged ? "silhouette submerged" : "silhouette"),
      html("h3", {}, id),
      html("p", {}, placard.subtitle),
      chip && html("span", { class: "chip" }, chip),
    ),
    !placard.away &&
      html(
        "div",
        { class: "values" },
        html("div", { class: "tracks" }, placard.tracks.map(trackRow)),
        html("div", { class: "ratings" }, placard.figures.map(([label, value]) => html("p", {}, label, html("b", {}, value)))),
      ),
    act && html("button", { class: "cover", "aria-label": id, "aria-pressed": placard.picked, onclick: clicking(act, perform) }),
    html("div", { class: "escorts" }, placard.escorts.map((escort) => html("span", { "data-unit": escort.label }, button(escort, perform, "escort")))),
  );
}

/** @param {Marker} marker */
export const markerCell = ({ id, text, level, of, lit }) =>
  html("td", { class: classes(lit && "lit", !level && "low"), "data-marker": id }, html("b", {}, text), marks([level, of], "level", "contact"));

/** @param {Grid} grid */
export const gridOf = ({ title, side, columns, rows }) =>
  html(
    "table",
    { class: `grid ${side}` },
    html("caption", {}, icon(`${side}-ship`), title),
    html("tr", {}, html("td", { class: "corner" }), columns.map((column) => html("th", { scope: "col", title: column }, column))),
    rows.map(([label, row]) => html("tr", {}, html("th", { scope: "row" }, label), row.map(markerCell))),
  );

/** @param {Deck} deck @param {Art} art */
export function deckOf(deck, art) {
  const clock = Array.from({ length: deck.length }, (_, index) => {
    const segment = html("i");
    segment.style.setProperty("--run", `${100 * Math.max(0, Math.min(1, deck.progress - index))}%`);
    return segment;
  });
  const back = () => html("img", { src: art(deck.back), alt: "" });
  return [
    html("h2", { class: "caption" }, deck.caption),
    html(
      "div",
      { class: "row" },
      html("span", { class: "pile" }, back()),
      html(
        "div",
        { class: "grow" },
        html("h3", {}, deck.title),
        html("p", {}, deck.text),
        html("p", { class: "muted" }, `Their hand: ${deck.their_hand}`),
        html("p", { class: "their-hand" }, Array.from({ length: deck.their_hand }, back)),
      ),
    ),
    html("p", { class: "run" }, clock),
    html("p", { class: "small muted" }, deck.note),
  ];
}
