// The tabs beside the review's chart. Each is a list of lines.

import { byId, classes, fill, html, icon } from "../dom.js";

/** @typedef {{name: string, lines: Line[], empty: string, note?: string, fresh?: number, watch?: (id: number) => void}} Page
 * `fresh` counts the lines at the top that came with this moment. */

const SHOWN = 80;

export class Pages {
  length = SHOWN;

  /** @param {(cells: string[]) => void} locate @param {(name: string) => void} choose */
  constructor(locate, choose) {
    this.locate = locate;
    this.choose = choose;
  }

  /** @param {Page[]} pages @param {Page} open */
  show(pages, open) {
    const { lines, note, empty } = open;
    const more = () => ((this.length += SHOWN), this.show(pages, open));
    fill(byId("tabs"), pages.map(({ name }) => html("button", { role: "tab", "aria-selected": name === open.name, onclick: () => this.choose(name) }, name)));
    fill(
      byId("tab"),
      note && html("p", { class: "empty small" }, note),
      lines.length ? lines.slice(0, this.length).flatMap((_, index) => this.row(open, index)) : html("p", { class: "empty" }, empty),
      lines.length > this.length && html("button", { class: "btn more", onclick: more }, "More"),
    );
  }

  /** @param {Page} page @param {number} index */
  row({ lines, fresh = 0, watch }, index) {
    const [line, above] = [lines[index], lines[index - 1]];
    const { tray } = line;
    const words = [html("b", {}, line.strong), " ", line.text];
    return [
      line.heading !== above?.heading && html("h3", { class: "caption" }, line.heading),
      html(
        "div",
        { class: classes("line", line.side, index < fresh && "fresh") },
        line.icon ? icon(line.icon) : html("span", { class: "icon" }),
        html(
          "p",
          { class: "grow" },
          line.cells.length ? html("button", { onclick: () => this.locate(line.cells) }, words) : words,
          watch && tray !== null && above?.tray !== tray && html("button", { class: "watch", onclick: () => watch(tray) }, "Watch again"),
        ),
        line.rule && html("span", { class: "ref" }, line.rule),
      ),
    ];
  }
}
