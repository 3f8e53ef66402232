// The order bar: the question, its verbs, the odds, Undo and Confirm.

import { byId, fill, html, icon } from "../dom.js";
import { button, die, marks, oddsBar, stepper } from "../widgets.js";

const LASTING = Object.entries({ turn: "This turn", always: "Until changed" });
const lasting = html("select", { "aria-label": "Answer this way" });

/** Offers standing orders for a new question. @param {Update} update */
export function offerStanding({ recurring }) {
  const unit = recurring?.unit;
  fill(
    lasting,
    html("option", { value: "" }, "Once"),
    LASTING.map(([value, label]) => html("option", { value }, label)),
    unit && LASTING.map(([value, label]) => html("option", { value: `${value} unit` }, `${label}, for ${unit}`)),
  );
}

/** For how long, and for whom, the answer is to stand. */
export function chosenStanding() {
  const [standing, unit] = lasting.value.split(" ");
  return standing ? { standing, for_unit: Boolean(unit) } : {};
}

/** @param {Prompt} prompt @param {Perform} perform @param {(() => void) | null} undo @param {Update} update
 * @param {Element | null} idle A button for when there is no question. */
export function drawOrderBar(prompt, perform, undo, { question, recurring }, idle) {
  const asked = Boolean(question);
  const { confirm, pips } = prompt;
  const lock = confirm?.final && html("small", { "aria-hidden": true }, icon("ui-lock"), "no undo");
  const hint = prompt.hint && html("p", { class: "hint" }, prompt.hint);
  const takeBack = (/** @type {MouseEvent} */ event) => event.detail < 2 && undo?.();
  fill(
    byId("orders"),
    html(
      "div",
      { class: "question" },
      html("h2", { "aria-live": "polite" }, prompt.text),
      pips ? html("div", { class: "row" }, prompt.die > 0 && die(prompt.die), marks(pips, "pips", "actions left")) : hint,
    ),
    prompt.verbs.length > 0 && html("div", { class: "verbs" }, prompt.verbs.map((verb) => button(verb, perform, "verb"))),
    prompt.stepper && stepper(prompt.stepper, perform),
    html("div", { class: "outlook" }, prompt.odds.length ? oddsBar(prompt.odds) : pips && hint),
    recurring && html("label", { class: "lasts" }, "Answer this way", lasting),
    (asked || undo) && html("button", { class: "verb undo", disabled: !undo, onclick: takeBack }, icon("ui-undo"), html("span", {}, "Undo")),
    confirm ? button(confirm, perform, "confirm go", lock) : asked ? html("button", { class: "confirm", disabled: true }, "Confirm") : idle,
  );
}
