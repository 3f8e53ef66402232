// The Contacts, Log, Orders, Rules and Chat tabs.

import { Chat, betweenPeople } from "../company/chat.js";
import { byId, classes, fill, html, icon, toast } from "../dom.js";
import { ruleLink, segments } from "../widgets.js";
import { ordersTab } from "./orders-tab.js";

/** @typedef {{perform: Perform, locate: (cells: string[]) => void, replay: (id: number) => void, post: Post}} Handlers */

const PAGE = 80;

/** Passes the news across the top of the chart. A combat's news waits in its tray. @param {Line[]} lines */
export function announce(lines) {
  for (const line of lines.filter(({ news, tray }) => news && tray === null)) {
    toast([line.icon && icon(line.icon), html("span", {}, html("b", {}, line.strong), " ", line.text)], line.side);
  }
}

/** @param {[string, Summary]} entry */
const ruleEntry = ([rule, summary]) => [
  html("h3", {}, html("span", { class: "muted" }, rule), " ", summary.title),
  html("p", {}, summary.text),
  summary.ruling && html("p", { class: "ruling" }, html("b", {}, "Our ruling: "), summary.ruling),
];

export class Tabs {
  current = "Log";
  topic = "All";
  length = PAGE;
  /** The rule that a reference opened. */
  rule = "";
  /** @type {Line[]} */ contacts = [];
  /** @type {Line[]} */ lines = [];
  /** @type {Update | null} */ update = null;
  shown = "";

  /** @param {Reference} reference @param {Handlers} handlers */
  constructor(reference, handlers) {
    this.reference = reference;
    this.handlers = handlers;
    this.chat = new Chat(reference, handlers.post);
    document.addEventListener("rule", (event) => this.openRule(/** @type {CustomEvent<string>} */ (event).detail));
  }

  /** @param {Line[]} contacts @param {Line[]} lines @param {Update} update */
  show(contacts, lines, update) {
    const shown = JSON.stringify([contacts, update.asks, update.standing]);
    const same = lines === this.lines && shown === this.shown;
    Object.assign(this, { contacts, lines, update, shown });
    this.chat.show(update);
    if (!same) this.draw();
  }

  /** In the Rules tab, or in passing if something covers the tabs. @param {string} rule */
  openRule(rule) {
    const entry = this.reference.rules.find(([number]) => number === rule);
    if (entry && (!byId("card").hidden || !byId("side").checkVisibility())) {
      toast(html("span", { class: "rule" }, ruleEntry(entry)), "lasting");
      return;
    }
    this.rule = rule;
    this.open("Rules");
  }

  /** @param {string} name */
  open(name) {
    this.current = name;
    this.draw();
    byId("tab").scrollTop = 0;
  }

  draw() {
    const { update, reference, chat } = this;
    /** @type {Record<string, () => import("../dom.js").Child>} */
    const pages = {
      ...(reference.chart && { Contacts: this.contactsPage }),
      Log: this.logPage,
      ...(update?.seat && { Orders: () => ordersTab(reference, update, this.handlers.post) }),
      Rules: this.rulesPage,
      ...(update && betweenPeople(update) && { Chat: () => [chat.form, chat.said] }),
    };
    const tabs = Object.keys(pages).map((name) =>
      html(
        "button",
        { role: "tab", "aria-selected": name === this.current, onclick: () => ((this.rule = ""), this.open(name)) },
        name,
        name === "Contacts" && this.contacts.length > 0 && ` ${this.contacts.length}`,
      ),
    );
    fill(byId("tabs"), tabs);
    if (this.current !== "Chat" || !chat.form.isConnected) fill(byId("tab"), pages[this.current]());
  }

  /** @param {Line[]} lines */
  list(lines) {
    return lines.flatMap((line, index) => {
      const { act, tray } = line;
      const select = () => (act && this.handlers.perform(act), this.handlers.locate(line.cells));
      const opensTray = tray !== null && lines[index - 1]?.tray !== tray;
      const words = [html("b", {}, line.strong), " ", line.text];
      return [
        line.heading !== lines[index - 1]?.heading && html("h3", { class: "caption" }, line.heading),
        html(
          "div",
          { class: classes("line", line.side) },
          line.icon ? icon(line.icon) : html("span", { class: "icon" }),
          html(
            "p",
            { class: "grow" },
            line.cells.length ? html("button", { onclick: select }, words) : words,
            opensTray && html("button", { class: "watch", onclick: () => this.handlers.replay(tray) }, "Watch again"),
          ),
          ruleLink(line.rule),
        ),
      ];
    });
  }

  contactsPage = () =>
    this.contacts.length ? this.list(this.contacts) : html("p", { class: "empty" }, "No contacts yet. Searches and radars put them here.");

  logPage = () => {
    if (!this.lines.length) return html("p", { class: "empty" }, "What your side learns will appear here, newest first.");
    const topics = ["All", ...new Set(this.lines.map((line) => line.topic).filter(Boolean))];
    const shown = this.lines.filter((line) => this.topic === "All" || line.topic === this.topic).reverse();
    const filter = (/** @type {string} */ topic) => ((this.topic = topic), this.draw());
    return [
      segments("Show", Object.fromEntries(topics.map((topic) => [topic, topic])), this.topic, filter),
      this.list(shown.slice(0, this.length)),
      shown.length > this.length && html("button", { class: "btn more", onclick: () => ((this.length += PAGE), this.draw()) }, "Earlier"),
    ];
  };

  rulesPage = () => {
    const { rules } = this.reference;
    const found = html("div");
    const list = (/** @type {string} */ wanted) => {
      const exact = rules.filter(([rule]) => rule.toLowerCase() === wanted);
      const matches = rules.filter(([rule, { title, text }]) => `${rule} ${title} ${text}`.toLowerCase().includes(wanted));
      const entries = (exact.length ? exact : matches).map((entry) => html("section", { class: "rule" }, ruleEntry(entry)));
      fill(found, entries.length ? entries : html("p", { class: "empty" }, "No rule mentions that."));
    };
    const search = () => list((this.rule = field.value.trim().toLowerCase()));
    const field = html("input", { type: "search", value: this.rule, placeholder: "Word or case number", "aria-label": "Search the rules", oninput: search });
    list(this.rule.toLowerCase());
    return [field, found];
  };
}
