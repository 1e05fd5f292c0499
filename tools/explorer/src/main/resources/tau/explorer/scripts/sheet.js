// A text of one or more files, cut into rows.

/** @typedef {{ start: number, text: string, number: number, file: string }} Row */

/** The rows of a sheet, numbered afresh in each file. @param {SheetText} sheet */
export function rowsOf({ text, parts }) {
  /** @type {Row[]} */
  const rows = [];
  let part = 0;
  for (const match of text.matchAll(/([^\r\n]*)(\r\n|\r|\n|$)/g)) {
    if (parts[part + 1]?.row === rows.length) {
      part++;
    }
    const { name, row } = parts[part];
    rows.push({ start: match.index, text: match[1], number: rows.length - row + 1, file: name });
    if (match[2] === "") {
      break;
    }
  }
  return rows;
}

/**
 * The index of the last item that starts at or before an offset, or 0.
 * @param {{ start: number }[]} items in order
 * @param {number} offset
 */
export function indexAt(items, offset) {
  let low = 0;
  let high = items.length - 1;
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (items[middle].start <= offset) {
      low = middle;
    } else {
      high = middle - 1;
    }
  }
  return low;
}
