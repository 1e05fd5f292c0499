// Places objects in rows. A list runs from left to right as one strip, and every other arrow leads
// down. Two objects that are never seen at the same time may have the same place.

import { assignColumns, GAP, together, widthOf } from "explorer/heap-columns";

/** @import { Box } from "explorer/heap-boxes" */
/** @import { Sighting } from "explorer/heap-scenes" */
/**
 * @typedef {object} Strip objects side by side, which are placed as one
 * @property {Map<number, number>} members how far along it each object starts
 * @property {number} width
 * @property {number} from
 * @property {number} to
 * @property {{ strip: Strip, offset: number }[]} children and where each would start, were its arrow straight down
 * @property {number} row
 * @property {number} x
 */

export const ROW_GAP = 40;
const LINK = 24;

/** Further down than this, an object would rather stand beside another than below it. */
const ROWS_IN_VIEW = 6;

/** The object that stands to the right of each. Of lists that share a tail, the longest lived gets it. @param {Map<number, Sighting>} seen @param {(id: number) => Box} box */
function successors(seen, box) {
  /** @type {Map<number, number>} */
  const after = new Map();
  const taken = new Set();
  for (const [id, { links }] of [...seen].sort(([, a], [, b]) => b.to - a.to)) {
    const [next = id] = [...links].findLast(([, cell]) => cell === box(id).next) ?? [];
    let end = next;
    while (after.has(end)) {
      end = after.get(end) ?? id;
    }
    if (seen.has(next) && !taken.has(next) && end !== id) {
      after.set(id, next);
      taken.add(next);
    }
  }
  return after;
}

/** The strip of each object. A list that is wider than the room goes on in another. @param {Map<number, Sighting>} seen @param {(id: number) => Box} box @param {number} room */
function strips(seen, box, room) {
  const after = successors(seen, box);
  const followers = new Set(after.values());
  /** @type {Map<number, Strip>} */
  const stripOf = new Map();
  for (const head of [...seen.keys()].filter((id) => !followers.has(id))) {
    /** @type {Strip | undefined} */
    let strip;
    for (let id = head; id >= 0; id = after.get(id) ?? -1) {
      const { from, to } = /** @type {Sighting} */ (seen.get(id));
      if (!strip || strip.width + LINK + box(id).width > room) {
        strip = { members: new Map(), width: -LINK, from, to, children: [], row: 0, x: 0 };
      }
      strip.members.set(id, strip.width + LINK);
      strip.width += LINK + box(id).width;
      [strip.from, strip.to] = [Math.min(strip.from, from), Math.max(strip.to, to)];
      stripOf.set(id, strip);
    }
  }
  for (const [id, strip] of stripOf) {
    for (const [target, index] of [...(seen.get(id)?.links ?? [])].sort((a, b) => a[1] - b[1])) {
      const child = stripOf.get(target);
      const cell = box(id).cells.find((each) => each.index === index);
      if (child && cell && child !== strip) {
        const dot = (strip.members.get(id) ?? 0) + cell.x + cell.width / 2;
        const entry = (child.members.get(target) ?? 0) + box(target).width / 2;
        const wraps = after.get(id) === target;
        strip.children.push({ strip: child, offset: wraps ? 0 : dot - entry });
      }
    }
  }
  return [...new Set(stripOf.values())];
}

/** Puts each strip below all that point to it, once the arrows that close a cycle are dropped. @param {Strip[]} all @param {number} room */
function assignRows(all, room) {
  /** @type {Set<Strip>} */
  const finished = new Set();
  const started = new Set();
  const visit = (/** @type {Strip} */ strip) => {
    if (!started.has(strip)) {
      started.add(strip);
      strip.children.forEach((child) => visit(child.strip));
      strip.children = strip.children.filter((child) => finished.has(child.strip));
      finished.add(strip);
    }
  };
  all.forEach(visit);
  for (const parent of [...finished].reverse()) {
    const lines = linesOfChildren(parent, room);
    for (const child of parent.children) {
      child.strip.row = Math.max(child.strip.row, parent.row + 1 + (lines?.get(child.strip) ?? 0));
      child.offset = lines ? 0 : child.offset;
    }
  }
}

/** Where an array's items are too wide to stand side by side, as a matrix's rows are, the line of each. @param {Strip} parent @param {number} room */
function linesOfChildren({ members, children }, room) {
  /** @type {Map<Strip, number>} */
  const lines = new Map();
  let [line, used] = [0, 0];
  for (const strip of new Set(children.map((child) => child.strip))) {
    const isFull = used + strip.width > room || strip.width > room / 4;
    [line, used] = used > 0 && isFull ? [line + 1, 0] : [line, used];
    used += strip.width + GAP;
    lines.set(strip, line);
  }
  const areLeaves = children.every(({ strip }) => strip.children.length === 0);
  const width = [...lines.keys()].reduce((sum, strip) => sum + strip.width + GAP, -GAP);
  return members.size === 1 && areLeaves && width > room ? lines : undefined;
}

/** Groups the strips that arrows connect. @param {Strip[]} all */
function components(all) {
  const groupOf = new Map(all.map((strip) => [strip, [strip]]));
  for (const parent of all) {
    for (const { strip } of parent.children) {
      const [one = [], other = []] = [groupOf.get(parent), groupOf.get(strip)];
      if (one !== other) {
        one.push(...other);
        other.forEach((each) => groupOf.set(each, one));
      }
    }
  }
  return [...new Set(groupOf.values())];
}

/** @param {Strip[]} component */
function lifetime(component) {
  return (
    Math.max(...component.map(({ to }) => to)) - Math.min(...component.map(({ from }) => from))
  );
}

/** The placed strips that would be seen together with one in a row. @param {Strip} strip @param {number} row @param {Strip[]} placed */
function rivals(strip, row, placed) {
  return placed.filter((other) => other.row === row && together(strip, other) > 0);
}

/** Moves a component to the first rows that are free for it. @param {Strip[]} component @param {Strip[]} placed @param {number} room */
function pack(component, placed, room) {
  const width = widthOf(component);
  const indentAt = (/** @type {number} */ top) =>
    component
      .flatMap((strip) => rivals(strip, top + strip.row, placed))
      .reduce((most, other) => Math.max(most, other.x + other.width + 2 * GAP), 0);
  let top = [...Array(ROWS_IN_VIEW).keys()].find((row) => indentAt(row) === 0) ?? 0;
  while (indentAt(top) > Math.max(0, room - width)) {
    top++;
  }
  const indent = indentAt(top);
  for (const strip of component) {
    [strip.row, strip.x] = [strip.row + top, strip.x + indent];
  }
  placed.push(...component);
}

/** @param {Map<number, Sighting>} seen @param {(id: number) => Box} box @param {number} room */
export function layOutHeap(seen, box, room) {
  const all = strips(seen, box, room).sort((a, b) => a.from - b.from);
  assignRows(all, room);
  /** @type {Strip[]} */
  const placed = [];
  for (const component of components(all).sort((a, b) => lifetime(b) - lifetime(a))) {
    assignColumns(component, room);
    pack(component, placed, room);
  }
  /** @type {Map<number, { x: number, y: number }>} */
  const places = new Map();
  let top = 0;
  for (const [, row] of [...Map.groupBy(all, (strip) => strip.row)].sort((a, b) => a[0] - b[0])) {
    const members = row.flatMap((strip) => [...strip.members].map(([id, x]) => [id, strip.x + x]));
    members.forEach(([id, x]) => places.set(id, { x: Math.round(x), y: top }));
    top += Math.max(...members.map(([id]) => box(id).height)) + ROW_GAP;
  }
  const width = all.reduce((most, strip) => Math.max(most, strip.x + strip.width), 0);
  return { places, width, height: top };
}
