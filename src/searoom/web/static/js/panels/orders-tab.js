// The Orders tab: which questions are asked, and the standing orders that answer them.

import { html } from "../dom.js";
import { ruleLink, segments } from "../widgets.js";

const PRESETS = { everything: "Ask everything", key: "Key decisions", correspondence: "Correspondence" };

/** @param {Topic} topic @param {Update} update @param {Post} post */
function topicSection({ name, label, doctrine, rule, policies }, { asks }, post) {
  const others = asks.filter((topic) => topic !== name);
  const choose = (/** @type {string} */ who) => post("orders", { ask: who === "me" ? [...others, name] : others });
  return html(
    "section",
    { class: "topic" },
    html("div", { class: "row" }, html("h3", { class: "grow" }, label), segments(label, { staff: "Staff", me: "Ask me" }, asks.includes(name) ? "me" : "staff", choose)),
    html("p", { class: "muted" }, doctrine, " ", ruleLink(rule)),
    policies.map((policy) => html("button", { class: "watch", onclick: () => post("orders/adopt", { topic: name, policy }) }, policy)),
  );
}

/** @param {Reference} reference @param {Update} update @param {Post} post */
export function ordersTab({ topics, presets }, update, post) {
  const names = Object.keys(PRESETS);
  const preset = ["key", ...names].find((name) => presets[name].join() === update.asks.join()) ?? "";
  const standing = Object.entries(update.standing).map(([kind, wording]) =>
    html("div", { class: "line" }, html("p", { class: "grow" }, wording), html("button", { class: "watch", onclick: () => post("orders/revoke", { kind }) }, "Revoke")),
  );
  const applied = update.applied.toReversed().map(([turn, wording]) => html("p", { class: "line muted" }, `Turn ${turn}. ${wording}`));
  return [
    segments("Preset", /** @type {Record<string, string>} */ (PRESETS), preset, (name) => post("orders", { ask: presets[name] })),
    standing.length > 0 && [html("h3", { class: "caption" }, "Standing orders"), ...standing],
    standing.length > 0 && html("p", { class: "empty" }, "Where one cannot be carried out, your staff decides."),
    html("p", { class: "empty" }, "Your staff answers these minor questions, unless you ask for them."),
    topics.map((topic) => topicSection(topic, update, post)),
    applied.length > 0 && [html("h3", { class: "caption" }, "Carried out"), ...applied],
  ];
}
