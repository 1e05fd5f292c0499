// Draws parse trees with their tokens in one row at the bottom, so that the row reads as the input.

import { shortened, svg } from "explorer/dom";
import { widthOf } from "grammar/drawing";

/**
 * @typedef {object} Sprig
 * @property {string} label
 * @property {"token" | "phrase" | "elided"} kind an elided phrase is drawn without its inner nodes
 * @property {number[]} children which come earlier in the list
 * @property {boolean} [afterDot] whether the • of a conflict stands before this token
 */

const HEIGHT = 24;
const LEVEL = 44;
const GAP = 8;
const DOT = 20;
const MARGIN = 12;

/** @param {Sprig[]} sprigs children before their parents, and from left to right */
function layOut(sprigs) {
  const boxes = sprigs.map(({ label, kind }) => {
    const text = shortened(label, 24);
    return {
      text,
      width: widthOf(text) + 16,
      span: 0,
      left: 0,
      x: 0,
      level: kind === "token" ? 0 : 1,
    };
  });
  const roots = new Set(sprigs.keys());
  const spanOf = (/** @type {Iterable<number>} */ ids) =>
    [...ids].reduce((sum, id) => sum + boxes[id].span, 0);
  sprigs.forEach(({ children, afterDot }, id) => {
    boxes[id].span = Math.max(boxes[id].width + GAP + (afterDot ? DOT : 0), spanOf(children));
    for (const child of children) {
      boxes[id].level = Math.max(boxes[id].level, boxes[child].level + 1);
      roots.delete(child);
    }
  });
  const lineUp = (/** @type {Iterable<number>} */ ids, /** @type {number} */ left) =>
    [...ids].reduce((at, id) => (boxes[id].left = at) + boxes[id].span, left);
  const width = lineUp(roots, MARGIN) + MARGIN;
  for (let id = sprigs.length - 1; id >= 0; id--) {
    lineUp(
      sprigs[id].children,
      boxes[id].left + (boxes[id].span - spanOf(sprigs[id].children)) / 2,
    );
  }
  sprigs.forEach(({ children, afterDot }, id) => {
    const { left, span, width: own } = boxes[id];
    const over =
      children.length > 0
        ? (boxes[children[0]].x + boxes[children[children.length - 1]].x) / 2
        : left + (span + (afterDot ? DOT : 0)) / 2;
    boxes[id].x = Math.max(left + own / 2, Math.min(over, left + span - own / 2));
  });
  return { boxes, width, levels: boxes.reduce((most, { level }) => Math.max(most, level), 0) };
}

/** Gives a part for each sprig, in their order. @param {Sprig[]} sprigs @returns {import("grammar/drawing").Picture} */
export function drawForest(sprigs) {
  const { boxes, width, levels } = layOut(sprigs);
  const topOf = (/** @type {number} */ id) => MARGIN + (levels - boxes[id].level) * LEVEL;
  const parts = sprigs.map(({ kind, children, afterDot }, id) => {
    const { x, text, width: own } = boxes[id];
    const y = topOf(id);
    const [foot, knee] = [y + HEIGHT, y + LEVEL];
    const branches = children.map((child) => {
      const to = boxes[child].x;
      return `M${x} ${foot}C${x} ${knee - 6} ${to} ${foot + 6} ${to} ${knee}V${topOf(child)}`;
    });
    const isEmpty = kind !== "token" && children.length === 0;
    const label = (/** @type {string} */ words, /** @type {string} */ classes, dx = 0, dy = 0) =>
      svg(
        "text",
        { class: classes, x: x + dx, y: y + HEIGHT / 2 + dy, "text-anchor": "middle" },
        words,
      );
    return svg(
      "g",
      { class: `sprig ${kind}` },
      svg("path", { d: isEmpty ? `M${x} ${foot}V${knee}` : branches.join("") }),
      svg("rect", { x: x - own / 2, y, width: own, height: HEIGHT, rx: kind === "token" ? 4 : 12 }),
      label(text, kind === "token" ? "terminal" : "nonterminal"),
      isEmpty ? label("ε", "sign", 0, LEVEL) : "",
      afterDot ? label("•", "dot", -(own + DOT + GAP) / 2) : "",
    );
  });
  return { width, height: 2 * MARGIN + levels * LEVEL + HEIGHT, parts };
}
