// A pane of numbered rows. Those out of sight stay plain text, which is quick and can still be searched.

import { covering, stageWords } from "explorer/colouring";
import { bringIntoView, counted, html } from "explorer/dom";
import { card, underline } from "explorer/findings";
import { LazyParts } from "explorer/lazy";
import { Pane } from "explorer/pane";

/** @import { Row } from "explorer/sheet" */

const ROWS_IN_A_CHUNK = 50;
const BELOW_A_CARD = 24;
const COMPACT = new Intl.NumberFormat("en", { notation: "compact" });

export class TextPane extends Pane {
  /** Shown under their rows. @type {Finding[]} */
  findings = [];
  /** @type {Map<number, number>} */
  #counts = new Map();
  #busiest = 10;
  /** @type {Map<Finding, Element>} */
  #cards = new Map();
  /** @type {HTMLElement[]} */
  #chunks = [];
  #parts = new LazyParts(this.body, (chunk) => this.paintLinks(chunk));

  /** @param {string} kind @param {string} title @param {Row[]} rows */
  constructor(kind, title, rows) {
    super(kind, title);
    this.rows = rows;
    const text = html("div", "text");
    const widest = rows.reduce((most, row) => Math.max(most, row.text.length), 0);
    text.style.setProperty("--columns", String(widest));
    text.style.setProperty("--digits", String(Math.max(2, String(rows.length).length)));
    for (let first = 0; first < rows.length; first += ROWS_IN_A_CHUNK) {
      const some = rows.slice(first, first + ROWS_IN_A_CHUNK);
      const chunk = html("div", "chunk", some.map((row) => `${row.text}\n`).join(""));
      chunk.style.setProperty("--rows", String(some.length));
      this.#parts.add(chunk, () =>
        chunk.replaceChildren(...some.flatMap((_, i) => this.#framed(first + i))),
      );
      this.#chunks.push(chunk);
      text.append(chunk);
    }
    this.body.append(text);
    if (rows[0].file !== rows.at(-1)?.file) {
      this.#nameFileInView();
    }
  }

  /** Puts how often each row ran in the margin. @param {Map<number, number>} counts */
  showCounts(counts) {
    this.#counts = counts;
    counts.forEach((count) => (this.#busiest = Math.max(this.#busiest, count)));
    this.element.classList.add("counted");
  }

  /** @override */
  paint() {
    this.#parts.paint();
  }

  /** Scrolls to a finding's card, if it is in this pane. @param {Finding | undefined} finding */
  revealFinding(finding) {
    if (!finding || !this.findings.includes(finding)) {
      return false;
    }
    const row = this.revealRow(Math.max(0, finding.mark.row));
    const { top, bottom } = this.body.getBoundingClientRect();
    const own = (this.#cards.get(finding) ?? row).getBoundingClientRect();
    const hidden = own.bottom + BELOW_A_CARD - bottom;
    this.body.scrollTop += Math.max(0, Math.min(hidden, row.getBoundingClientRect().top - top));
    return true;
  }

  /** Scrolls to a row, and gives its element. @param {number} index */
  revealRow(index) {
    const chunk = this.#chunks[Math.floor(index / ROWS_IN_A_CHUNK)];
    this.#parts.fill(chunk);
    const row = chunk.querySelectorAll(".row")[index % ROWS_IN_A_CHUNK];
    bringIntoView(row, this.body);
    return row;
  }

  /** Puts the coloured text into a row. @param {HTMLElement} element @param {number} index */
  write(element, index) {
    const { text } = this.rows[index];
    for (const word of covering(stageWords(text), 0, text.length)) {
      element.append(this.span(index, word));
    }
  }

  /** @param {number} index @param {Word} word with offsets in the row */
  span(index, { start, end, kind }) {
    const row = this.rows[index];
    const marks = underline(this.findings, index, row.start + start, row.start + end);
    return html("span", kind + marks, row.text.slice(start, end));
  }

  /** A row, with the name of its file if that starts here, and its findings. @param {number} index */
  #framed(index) {
    const { text, number, file } = this.rows[index];
    const margin = html("span", "margin");
    const isAfterEnd = text === "" && (this.rows[index + 1]?.number ?? 1) === 1;
    margin.dataset.number = isAfterEnd ? "" : String(number);
    const count = this.#counts.get(index);
    if (count) {
      margin.dataset.count = `${COMPACT.format(count)}×`;
      margin.title = `ran ${counted(count, "time")}`;
      margin.style.setProperty("--heat", String(Math.log(1 + count) / Math.log(1 + this.#busiest)));
    }
    const row = html("div", "row", margin);
    this.write(row, index);
    const heading = number === 1 && index > 0 ? [html("div", "file", file)] : [];
    const found = this.findings.filter(({ mark }) => Math.max(0, mark.row) === index);
    const cards = found.map((finding) => card(finding, this.rows));
    found.forEach((finding, i) => this.#cards.set(finding, cards[i]));
    return [...heading, row, ...cards];
  }

  /** Keeps the name of the file whose lines are at the top in the header. */
  #nameFileInView() {
    const name = html("span", "aside file-name", this.rows[0].file);
    this.header.append(name);
    this.body.addEventListener("scroll", () => {
      const { top } = this.body.getBoundingClientRect();
      const isInView = (/** @type {Element} */ each) => each.getBoundingClientRect().bottom > top;
      const chunk = Math.max(0, this.#chunks.findIndex(isInView));
      const row = Math.max(
        0,
        [...this.#chunks[chunk].querySelectorAll(".row")].findIndex(isInView),
      );
      name.textContent = this.rows[chunk * ROWS_IN_A_CHUNK + row].file;
    });
  }
}
