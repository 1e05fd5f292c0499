// Routes the arrows of the heap. One that has a clear way goes straight there. The others keep out
// of the boxes: up or down a trunk between the frames and the objects, then along the gap above a row.

import { CELL_HEIGHT } from "explorer/heap-boxes";
import { ROW_GAP } from "explorer/heap-layout";

/** @import { Placed } from "explorer/heap-drawing" */
/** @import { Pointer } from "explorer/heap-frames" */
/** @typedef {[x: number, y: number]} Point */

export const GUTTER = 64;

const BETWEEN_TRUNKS = 8;
const CORNER = 9;
const HEAD = 7;

/** A curve any wider than this lies too flat to follow. */
const WIDEST_CURVE = 280;

/** Two strokes that end a path, in the direction of its last stretch. @param {Point} from @param {Point} to */
function head([x, y], [toX, toY]) {
  const length = Math.hypot(toX - x, toY - y) || 1;
  const [dx, dy] = [((toX - x) / length) * HEAD, ((toY - y) / length) * HEAD];
  return `m${-dx - dy / 2} ${dx / 2 - dy}L${toX} ${toY}l${dy / 2 - dx} ${-dx / 2 - dy}`;
}

/** An arrow through some points, with its corners rounded. @param {Point[]} points */
function through(...points) {
  const towards = (/** @type {Point} */ [x, y], /** @type {Point} */ [toX, toY]) => {
    const share = Math.min(0.5, CORNER / (Math.hypot(toX - x, toY - y) || 1));
    return [x + (toX - x) * share, y + (toY - y) * share];
  };
  const corners = points
    .slice(1, -1)
    .map((at, i) => `L${towards(at, points[i])}Q${at} ${towards(at, points[i + 2])}`);
  const [before, end] = points.slice(-2);
  return `M${points[0]}${corners.join("")}L${end}${head(before, end)}`;
}

/** An arrow that leaves and arrives vertically. @param {Point} from @param {Point} to */
function curve([x, y], [toX, toY]) {
  const half = (toY - y) / 2;
  const straight = Math.sign(half) * HEAD;
  const neck = /** @type {Point} */ ([toX, toY - straight]);
  return `M${x} ${y}C${x} ${y + half} ${toX} ${toY - half} ${neck}V${toY}${head(neck, [toX, toY])}`;
}

/** The height of an object's first line of cells, where an arrow from the left meets it. @param {Placed} object */
function sideOf({ y, cells: [first] }) {
  return y + (first ? first.y + first.height - CELL_HEIGHT / 2 : CELL_HEIGHT / 2);
}

export class Router {
  #objects;
  #left;
  /** The targets that have trunks, from the left. @type {Placed[]} */
  #trunks;

  /** @param {[Pointer, Placed][]} arrows @param {Placed[]} objects @param {number} left where the objects start */
  constructor(arrows, objects, left) {
    this.#objects = objects;
    this.#left = left;
    // The target that is furthest up or down gets the outermost trunk, so that the fewest cross.
    const order = (/** @type {[Pointer, Placed]} */ [from, to]) => (to.y < from.y ? to.y : -to.y);
    const indirect = arrows.filter(([from, to]) => !this.#direct(from, to));
    this.#trunks = [...new Set(indirect.sort((a, b) => order(a) - order(b)).map(([, to]) => to))];
  }

  /** @param {Pointer} from @param {Placed} to */
  path(from, to) {
    return this.#direct(from, to) ?? this.#byTrunk(from, to);
  }

  /** @param {Pointer} from @param {Placed} to */
  #direct({ x, y, holder }, to) {
    if (!holder) {
      return undefined;
    }
    const middle = to.x + to.width / 2;
    const right = holder.x + holder.width;
    if (holder.y === to.y) {
      const lane = holder.y + Math.max(holder.height, to.height) + (to.x > x ? 10 : 16);
      const entry = to.x > x ? to.x + 8 : to.x + to.width - 8;
      return right - x < ROW_GAP && to.x > right && to.x - right < ROW_GAP
        ? through([x, y], [to.x, sideOf(to)])
        : through([x, y], [x, lane], [entry, lane], [entry, to.y + to.height]);
    }
    /** @type {Point} */
    const end = to.y > y ? [middle, to.y] : [middle + 8, to.y + to.height];
    const isClear = (/** @type {number} */ one, /** @type {number} */ other) =>
      !this.#isBlocked([one, y], [other, end[1]], [holder, to]);
    if (isClear(x, middle) && (to.y < y || Math.abs(middle - x) <= WIDEST_CURVE)) {
      return curve([x, y], end);
    }
    // Otherwise it turns twice, either just above its target or just below its start.
    const lane = isClear(x, x) ? to.y - ROW_GAP / 2 : holder.y + holder.height + ROW_GAP / 3;
    const canTurn = to.y > y && (isClear(x, x) || isClear(middle, middle));
    return canTurn ? through([x, y], [x, lane], [middle, lane], end) : undefined;
  }

  /** Whether a box lies in the rectangle that an arrow spans, in a row that it would pass. @param {Point} from @param {Point} to @param {Placed[]} ends */
  #isBlocked([x, y], [toX, toY], ends) {
    return this.#objects.some(
      (box) =>
        ends.every((end) => end.y !== box.y) &&
        box.x < Math.max(x, toX) &&
        box.x + box.width > Math.min(x, toX) &&
        box.y < Math.max(y, toY) &&
        box.y + box.height > Math.min(y, toY),
    );
  }

  /** @param {Pointer} from @param {Placed} to */
  #byTrunk({ x, y, holder }, to) {
    const spacing = Math.min(BETWEEN_TRUNKS, (GUTTER - 28) / this.#trunks.length);
    const trunk = this.#left - GUTTER + 12 + this.#trunks.indexOf(to) * spacing;
    const row = this.#objects.filter((other) => other.y === to.y);
    const before = row.filter((other) => other.x < to.x && this.#trunks.includes(other)).length;
    const lane = to.y - 14 - (before % 5) * 4;
    const exit = holder ? holder.y + holder.height + 6 + (this.#trunks.indexOf(to) % 4) * 4 : y;
    /** @type {Point[]} */
    const start = holder
      ? [
          [x, y],
          [x, exit],
        ]
      : [[x, y]];
    return row.some((other) => other.x < to.x)
      ? through(...start, [trunk, exit], [trunk, lane], [to.x + 7, lane], [to.x + 7, to.y])
      : through(...start, [trunk, exit], [trunk, sideOf(to)], [to.x, sideOf(to)]);
  }
}
