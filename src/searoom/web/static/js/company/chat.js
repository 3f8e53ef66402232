// The Chat tab: what the players have said, and what the umpire has recorded.

import { classes, fill, html } from "../dom.js";

/** @param {Update} update */
export const betweenPeople = ({ players }) => Object.values(players).every((player) => player === "human");

export class Chat {
  said = html("div", { class: "said" });

  /** @param {Reference} reference @param {Post} post */
  constructor(reference, post) {
    this.sides = reference.sides;
    const field = html("input", { maxlength: 300, placeholder: "Message", "aria-label": "Message", required: true });
    const send = async (/** @type {Event} */ event) => {
      event.preventDefault();
      if (await post("chat", { text: field.value })) field.value = "";
    };
    this.form = html("form", { class: "row chat", onsubmit: send }, field, html("button", { class: "btn" }, "Send"));
  }

  /** @param {Remark} remark */
  words = ({ seat, text }) => [html("b", {}, seat ? this.sides[seat] : "Umpire"), " ", text];

  /** Leaves the field alone, since someone may be typing. @param {Update} update */
  show({ remarks, seat }) {
    this.form.hidden = !seat;
    const lines = remarks.toReversed().map((remark) => html("p", { class: classes("remark", !remark.seat && "muted") }, this.words(remark)));
    fill(this.said, lines.length ? lines : html("p", { class: "empty" }, "Both players and any spectators can read this."));
  }
}
