// Measures the box of an object. Each cell is as wide as the widest thing that it ever holds.

import { columns, shortened } from "explorer/dom";
import { NO_OBJECT } from "explorer/heap";

/** @import { Heap } from "explorer/heap" */
/** @typedef {{ index: number, label: string, x: number, y: number, width: number, height: number }} Cell */
/**
 * @typedef {object} Box
 * @property {string} title
 * @property {number} width
 * @property {number} height
 * @property {Cell[]} cells the last has the index FOLD if the object may have more
 * @property {number} shown how many cells are before the fold
 * @property {number[]} pointers the cells that ever hold an arrow
 * @property {number} next the cell that makes it a link of a list, or -1
 */

export const FOLD = -1;
export const CELLS_IN_A_FOLD = 48;
export const HEADER = 16;
export const CELL_HEIGHT = 24;
export const LABEL_HEIGHT = 11;

const CHARACTER = 7.3;
const SMALL_CHARACTER = 6.1;
const PADDING = 10;
const NARROWEST = 26;
const MAX_COLUMNS = 16;

/** What a new object's Char holds for a few steps, which is not worth a wide cell. */
const UNSET_CHAR = "'\\u0000'";

/** @param {Value} value @param {number} notation @param {number} [width] of its cell */
export function cellText(value, notation, width = Infinity) {
  const room = Math.floor((width - PADDING / 2) / CHARACTER);
  return shortened(value.readings[notation].text ?? "", Math.min(room, MAX_COLUMNS));
}

/** @param {Heap} heap @param {number} id @param {number} notation @param {number} room @param {number} [limit] of cells @returns {Box} */
export function boxOf(heap, id, notation, room, limit = CELLS_IN_A_FOLD) {
  const { title, labels, stride, next } = heap.shape(id, notation);
  const length = heap.greatestLength(id);
  const shown = stride ? Math.min(length, limit) : length;
  const indexes = [...Array(shown).keys()].filter((index) => stride || labels[index] !== null);
  const labelOf = (/** @type {number} */ index) =>
    shortened((stride === 1 ? String(index) : labels[index % labels.length]) ?? "", MAX_COLUMNS);
  const height = CELL_HEIGHT + (indexes.some(labelOf) ? LABEL_HEIGHT : 0);
  const cells = indexes.map((index) => {
    const texts = [...new Set(heap.everHeld(id, index))].map((value) => cellText(value, notation));
    const widest = texts
      .filter((text) => text !== UNSET_CHAR)
      .reduce((most, text) => Math.max(most, columns(text)), 0);
    const label = labelOf(index);
    const needed = Math.max(widest * CHARACTER, columns(label) * SMALL_CHARACTER) + PADDING;
    return { index, label, x: 0, y: 0, width: Math.max(NARROWEST, Math.ceil(needed)), height };
  });
  if (stride === 1) {
    const widest = cells.reduce((most, { width }) => Math.max(most, width), 0);
    cells.forEach((cell) => (cell.width = widest));
  }
  if (shown < length) {
    const width = `+${length}`.length * CHARACTER + 2 * PADDING;
    cells.push({ index: FOLD, label: "", x: 0, y: 0, width, height });
  }
  const isArrow = (/** @type {Value} */ value) => heap.target(value, notation) !== NO_OBJECT;
  const pointers = indexes.filter((index) => heap.everHeld(id, index).some(isArrow));
  const heading = shortened(title, 2 * MAX_COLUMNS);
  return { title: heading, cells, shown, pointers, next, ...arrange(cells, heading, room) };
}

/** Sets cells in lines, stretched if the title is wider, and gives their size. @param {Cell[]} cells @param {string} title @param {number} room */
function arrange(cells, title, room) {
  const least = Math.max(NARROWEST, Math.ceil(columns(title) * SMALL_CHARACTER + PADDING));
  const spare = Math.max(0, least - cells.reduce((sum, { width }) => sum + width, 0));
  let [x, y, width] = [0, title ? HEADER : 0, least];
  for (const cell of cells) {
    cell.width += spare / cells.length;
    if (x > 0 && x + cell.width > Math.max(room, least + 1)) {
      [x, y] = [0, y + cell.height];
    }
    Object.assign(cell, { x, y });
    x += cell.width;
    width = Math.max(width, x);
  }
  return { width, height: Math.max(y + (cells[0]?.height ?? 0), CELL_HEIGHT) };
}
