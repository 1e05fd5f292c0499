// Places the nodes of one declaration: as a tree that grows downwards, or as an indented outline.

import { CHARACTER, shortened } from "explorer/dom";
import { tree } from "explorer/program";

/** @typedef {{ id: number, x: number, y: number, width: number, edge: string }} Box with the path from its parent */
/** @typedef {{ width: number, height: number, boxes: Box[], outline: boolean }} Layout */

export const BOX_HEIGHT = 24;
export const PADDING = 8;
const MARGIN = 10;
const GAP = 8;
const LEVEL = 50;
const OUTLINE_ROW = 28;
const INDENT = 20;
const MAX_INDENTS = 40;

/** @param {number} id */
export function caption(id) {
  const { label, detail, type } = tree.nodes[id];
  return { label, detail: detail && ` ${shortened(detail, 22)}`, type: shortened(type, 30) };
}

/** A box for each node under a root, at the index `id - root`. @param {number} root @returns {Box[]} */
function boxesUnder(root) {
  return Array.from({ length: tree.last[root] - root + 1 }, (_, i) => {
    const { label, detail } = caption(root + i);
    return {
      id: root + i,
      x: 0,
      y: MARGIN,
      width: (label + detail).length * CHARACTER + 2 * PADDING,
      edge: "",
    };
  });
}

/** @param {Box[]} boxes @param {boolean} outline @returns {Layout} */
function measured(boxes, outline) {
  const right = (/** @type {Box} */ box) =>
    box.x + box.width + (outline ? PADDING + caption(box.id).type.length * CHARACTER : 0);
  const width = boxes.reduce((most, box) => Math.max(most, right(box)), 0) + MARGIN;
  const height = boxes.reduce((most, box) => Math.max(most, box.y), 0) + BOX_HEIGHT + MARGIN;
  return { width, height, boxes, outline };
}

/** @param {number} root */
export function asOutline(root) {
  const boxes = boxesUnder(root);
  boxes[0].x = MARGIN;
  boxes.slice(1).forEach((box) => {
    const parent = boxes[tree.nodes[box.id].parent - root];
    box.x = Math.min(parent.x + INDENT, MAX_INDENTS * INDENT);
    box.y = MARGIN + (box.id - root) * OUTLINE_ROW;
    box.edge = `M${parent.x + PADDING} ${parent.y + BOX_HEIGHT}V${box.y + BOX_HEIGHT / 2 - 6}q0 6 6 6H${box.x}`;
  });
  return measured(boxes, true);
}

/** @typedef {{ left: number, right: number }[]} Contour how far a subtree reaches at each level, from the middle of its root */

/**
 * Pushes subtrees as close together as their contours allow, centred on 0.
 * @param {Contour[]} subtrees
 */
function packed(subtrees) {
  /** @type {Contour} */
  const joint = [];
  const places = subtrees.map((contour) => {
    const place = Math.max(
      0,
      ...contour.slice(0, joint.length).map(({ left }, level) => joint[level].right + GAP - left),
    );
    contour.forEach(({ left, right }, level) => {
      joint[level] = { left: joint[level]?.left ?? place + left, right: place + right };
    });
    return place;
  });
  const middle = (places.at(-1) ?? 0) / 2;
  return {
    offsets: places.map((place) => place - middle),
    contour: joint.map(({ left, right }) => ({ left: left - middle, right: right - middle })),
  };
}

/** @param {number} root */
export function asTree(root) {
  const boxes = boxesUnder(root);
  /** @type {Contour[]} */
  const contours = [];
  const offsets = boxes.map(() => 0);
  for (const { id, width } of boxes.toReversed()) {
    const children = tree.children[id].map((child) => child - root);
    const below = packed(children.map((child) => contours[child]));
    children.forEach((child, i) => (offsets[child] = below.offsets[i]));
    contours[id - root] = [{ left: -width / 2, right: width / 2 }, ...below.contour];
  }
  boxes[0].x = MARGIN - Math.min(...contours[0].map(({ left }) => left)) - boxes[0].width / 2;
  boxes.slice(1).forEach((box) => {
    const parent = boxes[tree.nodes[box.id].parent - root];
    const from = parent.x + parent.width / 2;
    const to = from + offsets[box.id - root];
    box.x = to - box.width / 2;
    box.y = parent.y + LEVEL;
    const bend = box.y - (LEVEL - BOX_HEIGHT) / 2;
    box.edge = `M${from} ${parent.y + BOX_HEIGHT}C${from} ${bend + 4} ${to} ${bend - 4} ${to} ${box.y}`;
  });
  return measured(boxes, false);
}
