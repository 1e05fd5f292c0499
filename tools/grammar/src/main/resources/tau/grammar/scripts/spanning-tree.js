// Draws an automaton from left to right as textbooks do. Each state stands where a shortest path
// first reaches it, and any other arrow to it ends at its number, so that no arrows cross.

import { svg } from "explorer/dom";
import { arrowhead, widthOf } from "grammar/drawing";

/** @typedef {{ width: number, height: number, element: SVGElement }} Figure drawn from its top left corner */
/** @typedef {{ label: string, to: number, kind?: string }} Move to a state, or to -1 for moves that are left out */
/** @typedef {Figure & { x: number, y: number, label: string, kind: string, next: Placed[], loop: string }} Placed y is its middle */

const MARGIN = 16;
const GAP = 12;
const BEND = 34;
const LOOP = 34;

/** @param {Figure} figure @param {Omit<Move, "to">} move @returns {Placed} */
export function placed(figure, { label, kind = "" }) {
  return { ...figure, x: 0, y: 0, label, kind, next: [], loop: "" };
}

/**
 * @param {number} start
 * @param {object} automaton
 * @param {(state: number) => Move[]} automaton.moves
 * @param {(state: number) => Figure} automaton.figure
 * @param {(state: number) => Figure} automaton.stub a state's number, for one that is drawn elsewhere
 */
export function spanningTree(start, { moves, figure, stub }) {
  const root = placed(figure(start), { label: "" });
  const nodes = new Map([[start, root]]);
  for (const [state, node] of nodes) {
    for (const move of moves(state)) {
      const isNew = !nodes.has(move.to) && move.to >= 0;
      if (move.to === state) {
        node.loop = move.label;
      } else {
        node.next.push(placed(isNew ? figure(move.to) : stub(move.to), move));
      }
      if (isNew) {
        nodes.set(move.to, node.next[node.next.length - 1]);
      }
    }
  }
  return root;
}

/** @param {Placed} node @returns {Placed[]} */
function subtree(node) {
  return [node, ...node.next.flatMap(subtree)];
}

/** @typedef {{ left: number, right: number, bottom: number }} Shelf the room that is taken, down to a height */

/** @param {Placed} node @returns {Shelf & { top: number }} with the arrow into it */
function room(node) {
  const spare = Math.max(0, widthOf(node.loop) - node.width) / 2;
  return {
    left: node.x - Math.max(spare, widthOf(node.label) + BEND),
    right: node.x + node.width + spare + (node.next.length > 0 ? BEND : 0),
    top: node.y - Math.max(node.height / 2 + (node.loop ? LOOP : 0), 16),
    bottom: node.y + node.height / 2,
  };
}

/** The arrows out of a state spread in a narrow strip beside it. @param {Placed} node */
function roomWithFan(node) {
  const left = node.x + node.width;
  const [top, bottom] = [node.next[0]?.y, node.next.at(-1)?.y ?? 0];
  return [room(node), ...(node.next.length > 1 ? [{ left, right: left + BEND, top, bottom }] : [])];
}

/** Places a subtree about y = 0, each branch as high as those above it allow. @param {Placed} node @param {number} x */
function arrange(node, x) {
  node.x = x;
  const reach = BEND + 16 + Math.max(0, ...node.next.map(({ label }) => widthOf(label)));
  /** @type {Shelf[]} */
  const taken = [];
  for (const child of node.next) {
    arrange(child, x + node.width + reach);
    const rooms = subtree(child).flatMap(roomWithFan);
    let drop = 0;
    for (const { left, right, top } of rooms) {
      for (const shelf of taken.filter((each) => each.left < right && left < each.right)) {
        drop = Math.max(drop, shelf.bottom + GAP - top);
      }
    }
    subtree(child).forEach((each) => (each.y += drop));
    taken.push(...subtree(child).flatMap(roomWithFan));
  }
  const middle = (node.next.at(-1)?.y ?? 0) / 2;
  node.next.flatMap(subtree).forEach((each) => (each.y -= middle));
}

/** @param {Placed} from @param {Placed} to */
function arrow(from, to) {
  const x = from.x + from.width;
  const y = from.y + Math.max(-from.height / 2 + 15, Math.min(to.y - from.y, from.height / 2 - 15));
  const bend = `C${x + BEND * 0.7} ${y} ${x + BEND * 0.3} ${to.y} ${x + BEND} ${to.y}`;
  return svg(
    "g",
    { class: `arc ${to.kind}` },
    svg("path", { d: `M${x} ${y}${bend}H${to.x - 6}` }),
    arrowhead(to.x, to.y),
    svg("text", { x: to.x - 13, y: to.y - 9, "text-anchor": "end" }, to.label),
  );
}

/** @param {Placed} node */
function loop({ x, y, width, height, loop: label }) {
  const [middle, top] = [x + Math.min(width, 60) / 2, y - height / 2 + 1];
  return svg(
    "g",
    { class: "arc" },
    svg("path", { d: `M${middle - 7} ${top}c-14 -26 28 -26 16 -5` }),
    svg("path", { class: "head", d: `M${middle + 6} ${top}l1 -9l6.4 3.6z` }),
    svg("text", { x: middle, y: top - 27, "text-anchor": "middle" }, label),
  );
}

/**
 * @param {Placed} root
 * @param {Placed[]} sources states to stand on its left, each with an arrow to it
 * @returns {import("grammar/drawing").Picture}
 */
export function drawTree(root, sources = []) {
  const widest = Math.max(0, ...sources.map(({ width }) => width));
  arrange(root, sources.length > 0 ? widest + BEND + 24 + widthOf(root.label) : 0);
  let y = -sources.reduce((sum, { height }) => sum + height + GAP, -GAP) / 2;
  for (const source of sources) {
    Object.assign(source, { x: widest - source.width, y: y + source.height / 2 });
    y += source.height + GAP;
  }
  const nodes = [...sources, ...subtree(root)];
  const rooms = nodes.map(room);
  const top = Math.min(...rooms.map((each) => each.top)) - MARGIN;
  for (const node of nodes) {
    Object.assign(node, { x: node.x + MARGIN, y: node.y - top });
    node.element.setAttribute("transform", `translate(${node.x} ${node.y - node.height / 2})`);
  }
  return {
    width: Math.max(...rooms.map(({ right }) => right)) + 2 * MARGIN,
    height: Math.max(...rooms.map(({ bottom }) => bottom)) - top + MARGIN,
    parts: [
      ...sources.map((source) => arrow(source, root)),
      ...nodes.flatMap((node) => node.next.map((child) => arrow(node, child))),
      ...nodes.filter((node) => node.loop).map(loop),
      ...nodes.map(({ element }) => element),
    ],
  };
}
