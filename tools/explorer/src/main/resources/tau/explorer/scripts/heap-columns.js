// Places the strips of a connected structure from left to right, once each has its row: first their
// order, which is that of an in-order walk, then their places, by pulling each towards its neighbours.

/** @import { Strip } from "explorer/heap-layout" */

export const GAP = 16;
const ROUNDS = 40;

/** A structure this much wider than its room still fits, drawn smaller. A wider one is squeezed. */
const OVERFLOW = 1.4;

/** The number of steps for which two strips are both seen; 0 or less if they never are. @param {Strip} one @param {Strip} other */
export function together(one, other) {
  return Math.min(one.to, other.to) - Math.max(one.from, other.from) + 1;
}

/** @param {Strip[]} strips */
export function widthOf(strips) {
  const right = Math.max(...strips.map(({ x, width }) => x + width));
  return right - Math.min(...strips.map(({ x }) => x));
}

/** A strip between its left and its right children. @param {Strip} strip @param {Set<Strip>} seen @returns {Strip[]} */
function inOrder(strip, seen) {
  if (seen.has(strip)) {
    return [];
  }
  seen.add(strip);
  const walks = strip.children.map((child) => inOrder(child.strip, seen));
  const leansLeft = walks.length === 1 && strip.children[0].offset < 0;
  const half = leansLeft ? 1 : Math.floor(walks.length / 2);
  return [...walks.slice(0, half).flat(), strip, ...walks.slice(half).flat()];
}

/**
 * Merges the walks from each root, the latest first, so that a copy lands beside its original.
 * Every other walk goes backwards, so that successive copies take turns at two places.
 * @param {Strip[]} component
 */
function leftToRight(component) {
  /** @type {Strip[]} */
  const order = [];
  const roots = component.filter(({ row }) => row === 0).sort((a, b) => b.to - a.to);
  for (const [turn, root] of roots.entries()) {
    const walk = turn % 2 ? inOrder(root, new Set()).reverse() : inOrder(root, new Set());
    const known = walk.find((strip) => order.includes(strip));
    let place = known ? order.indexOf(known) : order.length;
    for (const strip of walk) {
      if (!order.includes(strip)) {
        order.splice(place, 0, strip);
      }
      place = order.indexOf(strip) + 1;
    }
    order.reverse();
  }
  return roots.length % 2 ? order.reverse() : order;
}

/** Moves the strips of a row apart: halfway between pushing all to the right, and all to the left. @param {Strip[]} row in order */
function separate(row) {
  const [right, left] = [row.map(({ x }) => x), row.map(({ x }) => x)];
  for (let i = 0, j = row.length - 1; j >= 0; i++, j--) {
    for (let k = 1; k <= i; k++) {
      if (together(row[i], row[i - k]) > 0) {
        right[i] = Math.max(right[i], right[i - k] + row[i - k].width + GAP);
      }
      if (together(row[j], row[j + k]) > 0) {
        left[j] = Math.min(left[j], left[j + k] - row[j].width - GAP);
      }
    }
  }
  row.forEach((strip, i) => (strip.x = (left[i] + right[i]) / 2));
}

/** Moves a strip to where its arrows would be most upright. Those seen for longest count most. @param {Strip} strip @param {Strip["children"]} links */
function pull(strip, links) {
  const weights = links.map((link) => Math.max(1, together(strip, link.strip)));
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  if (total > 0) {
    strip.x = links.reduce((sum, to, i) => sum + (to.strip.x - to.offset) * weights[i], 0) / total;
  }
}

/** Gives each strip its x, from 0. @param {Strip[]} component @param {number} room */
export function assignColumns(component, room) {
  const rows = [...Map.groupBy(leftToRight(component), ({ row }) => row).values()];
  rows.sort(([a], [b]) => b.row - a.row);
  const neighbours = new Map(component.map((strip) => [strip, [...strip.children]]));
  for (const parent of component) {
    for (const { strip, offset } of parent.children) {
      neighbours.get(strip)?.push({ strip: parent, offset: -offset });
    }
  }
  // The last round only centres each parent over its children.
  for (let round = 1; round <= ROUNDS; round++) {
    for (const row of rows) {
      row.forEach((each) => pull(each, (round < ROUNDS && neighbours.get(each)) || each.children));
      separate(row);
    }
  }
  const squeeze = Math.min(1, (OVERFLOW * room) / widthOf(component));
  component.forEach((strip) => (strip.x = (strip.x + strip.width / 2) * squeeze - strip.width / 2));
  rows.forEach(separate);
  const left = Math.min(...component.map(({ x }) => x));
  component.forEach((strip) => (strip.x -= left));
}
