// The recorded objects: what each held at any step, and how it is written in a notation.

import { indexAt } from "explorer/sheet";

export const NO_OBJECT = -1;

/** In place of a cell, a write of the length. */
export const LENGTH = -1;

/** @typedef {{ start: number, content: number }[]} History a cell's contents, each from a step on */

export class Heap {
  #run;
  /** By object, then by cell; only of cells that changed. @type {Map<number, History>[]} */
  #histories = [];

  /** @param {Run} run */
  constructor(run) {
    this.#run = run;
    this.objects = run.objects;
    /** The steps at which an object appeared or changed, in order. */
    this.changes = [
      ...new Set([...run.objects.map(({ born }) => born), ...run.writes.map(([step]) => step)]),
    ].sort((a, b) => a - b);
    for (const [start, id, cell, content] of run.writes) {
      const cells = (this.#histories[id] ??= new Map());
      cells.set(cell, this.#history(id, cell));
      cells.get(cell)?.push({ start, content });
    }
  }

  /** @param {number} id @param {number} notation */
  shape(id, notation) {
    return this.#run.shapes[this.objects[id].shapes[notation]];
  }

  /** How many cells an object has; fewer may have been recorded. @param {number} id @param {number} step */
  length(id, step) {
    return this.#entry(id, LENGTH, step).content;
  }

  /** @param {number} id */
  greatestLength(id) {
    return this.#history(id, LENGTH).reduce((most, { content }) => Math.max(most, content), 0);
  }

  /** @param {number} id @param {number} cell @param {number} step @returns {Value | undefined} */
  value(id, cell, step) {
    return this.#run.values[this.#entry(id, cell, step).content];
  }

  /** All that a cell ever holds. @param {number} id @param {number} cell */
  everHeld(id, cell) {
    return this.#history(id, cell).flatMap(({ content }) => this.#run.values[content] ?? []);
  }

  /** The cells that the step before changed. @param {number} id @param {number} step */
  changedCells(id, step) {
    const cells = [...(this.#histories[id]?.keys() ?? [])];
    return cells.filter((cell) => this.#entry(id, cell, step).start === step);
  }

  /** The object to which a value is an arrow, unless the notation has a word for it. @param {Value | undefined} value @param {number} notation */
  target(value, notation) {
    return value && value.readings[notation].text === undefined ? value.object : NO_OBJECT;
  }

  /**
   * A value on one line, cut after about `width` characters. ValuePrinter.java follows the same rules.
   * @param {Value} root @param {number} step @param {number} notation @param {number} width
   */
  text(root, step, notation, width) {
    let out = "";
    let cut = false;
    const open = new Set();
    const addValue = (/** @type {Value} */ value) => {
      const id = this.target(value, notation);
      if (id === NO_OBJECT || open.has(id)) {
        out += value.readings[notation].text ?? "…";
      } else {
        out += this.shape(id, notation).open;
        addItems(id, out.length);
        out += this.shape(id, notation).close;
      }
    };
    const addItems = (/** @type {number} */ id, /** @type {number} */ start) => {
      open.add(id);
      for (const { words, values, spliced } of this.#items(id, step, notation)) {
        const inner = spliced ? this.target(values[0], notation) : NO_OBJECT;
        if (cut || (spliced && inner === NO_OBJECT)) {
          continue;
        } else if (spliced && !open.has(inner)) {
          addItems(inner, start);
          continue;
        }
        out += out.length > start ? ", " : "";
        cut = out.length > width || values.includes(undefined);
        out += cut ? "…" : words[0];
        for (const [i, value] of cut ? [] : values.entries()) {
          addValue(/** @type {Value} */ (value));
          out += words[i + 1];
        }
      }
      open.delete(id);
    };
    addValue(root);
    return out;
  }

  /** A shape's items with their values; a sequence repeats them. @param {number} id @param {number} step @param {number} notation */
  *#items(id, step, notation) {
    const { items, stride } = this.shape(id, notation);
    const end = stride ? Math.min(this.length(id, step), this.#run.maxCells + 1) : 1;
    for (let first = 0; first < end; first += stride || 1) {
      for (const item of items) {
        yield { ...item, values: item.cells.map((cell) => this.value(id, first + cell, step)) };
      }
    }
  }

  /** @param {number} id @param {number} cell @returns {History} */
  #history(id, cell) {
    const { length, cells } = this.objects[id];
    const content = cell === LENGTH ? length : cells[cell];
    return this.#histories[id]?.get(cell) ?? [{ start: -1, content }];
  }

  /** @param {number} id @param {number} cell @param {number} step */
  #entry(id, cell, step) {
    const history = this.#history(id, cell);
    return history[indexAt(history, step)];
  }
}
