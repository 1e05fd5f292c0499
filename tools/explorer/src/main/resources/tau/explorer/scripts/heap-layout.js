// Places objects in rows. A list runs from left to right as one strip, and every other arrow leads
// down. Two objects that are never seen at the same time may have the same place.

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
const GAP = 16;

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

/** Puts each strip below all that point to it, once the arrows that close a cycle are dropped. @param {Strip[]} all */
function assignRows(all) {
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
  for (const { row, children } of [...finished].reverse()) {
    children.forEach(({ strip }) => (strip.row = Math.max(strip.row, row + 1)));
  }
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
function rivals({ from, to }, row, placed) {
  return placed.filter((other) => other.row === row && other.from <= to && from <= other.to);
}

/** Lays out, as a tree, what a strip leads to and is not yet claimed. Gives the strips, with x from the root's. @param {Strip} root @param {Set<Strip>} claimed @returns {Strip[]} */
function asTree(root, claimed) {
  const own = root.children.filter(({ strip }) => !claimed.has(strip) && claimed.add(strip));
  /** The right edge so far in each row. @type {number[]} */
  const contour = [];
  let pushed = 0;
  const below = own.flatMap(({ strip, offset }) => {
    const subtree = asTree(strip, claimed);
    const least = subtree.map(({ row, x }) => (contour[row] ?? -Infinity) + GAP - x);
    const shift = Math.max(offset, ...least);
    pushed += (shift - offset) / own.length;
    for (const each of subtree) {
      each.x += shift;
      contour[each.row] = Math.max(contour[each.row] ?? -Infinity, each.x + each.width);
    }
    return subtree;
  });
  below.forEach((each) => (each.x -= pushed));
  root.x = 0;
  return [root, ...below];
}

/** The free place in a strip's row that is nearest to where it is wanted. @param {Strip} strip @param {number} wanted @param {Strip[]} placed */
function nearestFree(strip, wanted, placed) {
  const others = rivals(strip, strip.row, placed);
  const beside = others.flatMap(({ x, width }) => [x + width + GAP, x - GAP - strip.width]);
  return [wanted, ...beside]
    .filter((x) => others.every((other) => x + strip.width < other.x || other.x + other.width < x))
    .sort((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted))[0];
}

/** How far some strips would have to move to stand over their placed children. @param {Strip[]} strips @param {Strip[]} placed */
function pull(strips, placed) {
  const pulls = strips.flatMap(({ x, children }) =>
    children.filter(({ strip }) => placed.includes(strip)).map((to) => to.strip.x - to.offset - x),
  );
  return pulls.length > 0 ? pulls.reduce((sum, each) => sum + each) / pulls.length : undefined;
}

/** The structure that lasts longest is drawn as a tree; the others gather over what they share with it. @param {Strip[]} component */
function assignColumns(component) {
  /** @type {Strip[]} */
  const placed = [];
  const claimed = new Set();
  const sources = component.filter(({ row }) => row === 0).sort((a, b) => b.to - a.to);
  for (const source of sources) {
    const tree = asTree(source, claimed).reverse();
    const shift = pull(tree, placed);
    for (const strip of tree) {
      const wanted = strip.x + (shift === undefined ? 0 : (pull([strip], placed) ?? shift));
      strip.x = nearestFree(strip, wanted, placed);
      placed.push(strip);
    }
  }
  const left = Math.min(...component.map(({ x }) => x));
  component.forEach((strip) => (strip.x -= left));
}

/** Moves a component to the first rows that are free for it. @param {Strip[]} component @param {Strip[]} placed @param {number} room */
function pack(component, placed, room) {
  const width = Math.max(...component.map((strip) => strip.x + strip.width));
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
  assignRows(all);
  /** @type {Strip[]} */
  const placed = [];
  for (const component of components(all).sort((a, b) => lifetime(b) - lifetime(a))) {
    assignColumns(component);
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
