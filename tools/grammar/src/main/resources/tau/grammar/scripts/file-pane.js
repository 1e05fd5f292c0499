// A file's text, with its messages among the lines.

import { bringIntoView, html } from "explorer/dom";
import { Panel } from "explorer/panel";
import { follow } from "grammar/model";
import { card } from "grammar/notation";

export class FilePane extends Panel {
  /** The element of each tint, in the file's order. @type {HTMLElement[]} */
  tinted = [];
  /** @type {HTMLElement[]} */
  #rows = [];
  #chosenLine;
  #line = 0;

  /** @param {FileContents} file @param {() => number} chosenLine 0 for none */
  constructor(file, chosenLine = () => 0) {
    super("file-text", file.name);
    this.#chosenLine = chosenLine;
    const listing = html("div", "listing");
    const cardsAt = (/** @type {number} */ number) =>
      file.remarks.filter(({ line }) => line === number).map((remark) => card(remark));
    listing.append(...cardsAt(0));
    for (const { 0: text, index } of file.text.matchAll(/[^\r\n]*(?:\r\n|\r|\n|$)/g)) {
      const row = this.#row(file, index, index + text.trimEnd().length);
      row.dataset.number = String(this.#rows.push(row));
      listing.append(text === "" && index > 0 ? "" : row, ...cardsAt(this.#rows.length));
    }
    this.body.append(listing);
    follow(this);
    requestAnimationFrame(() => {
      const first = listing.querySelector(".remark-card.error")?.previousElementSibling;
      if (first && this.#line === 0) {
        bringIntoView(first, this.body);
      }
    });
  }

  /** A tint ends with its line, and one inside another is left out. @param {FileContents} file @param {number} start @param {number} end */
  #row({ text, tints }, start, end) {
    const row = html("div", "listing-row");
    let at = start;
    while (tints[this.tinted.length]?.start <= end) {
      const tint = tints[this.tinted.length];
      const word = html("span", tint.kind, text.slice(tint.start, Math.min(tint.end, end)));
      this.tinted.push(word);
      if (tint.start >= at) {
        row.append(text.slice(at, tint.start), word);
        at = Math.min(tint.end, end);
      }
    }
    row.append(text.slice(at, end));
    return row;
  }

  /** @override */
  refresh() {
    const line = this.#chosenLine();
    this.#rows[this.#line - 1]?.classList.remove("chosen");
    this.#rows[line - 1]?.classList.add("chosen");
    if (line > 0 && line !== this.#line) {
      bringIntoView(this.#rows[line - 1], this.body);
    }
    this.#line = line;
  }
}
