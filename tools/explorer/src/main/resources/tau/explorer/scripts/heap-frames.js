// Draws the roots of the heap: the globals, then each call's locals and operand stack, innermost first.

import { columns, counted, shortened, svg } from "explorer/dom";
import { NO_OBJECT } from "explorer/heap";
import { methodName, placeOf } from "explorer/places";

/** @import { Placed } from "explorer/heap-drawing" */
/** @import { Scenes, Unfolded } from "explorer/heap-scenes" */
/** @import { Replay } from "explorer/replay" */
/** @typedef {{ x: number, y: number, target: number, kind: string, holder?: Placed }} Pointer where an arrow starts */
/** @typedef {(change: (unfolded: Unfolded) => unknown) => void} Unfold */

export const FRAME_WIDTH = 196;
const COLUMNS = 25;
const HEADING = 22;
const LINE = 20;
const PADDING = 8;
const GAP = 8;
const MORE_AT_A_TIME = 10;

/** The running call keeps room for this many operands, so that its callers do not jump about. */
const OPERANDS = 3;

/** A button centred on a point. @param {string} text @param {string} what it shows @param {number} x @param {number} y @param {() => void} open */
export function foldButton(text, what, x, y, open) {
  const width = text.length * 6.1 + 12;
  const fold = svg(
    "g",
    { class: "fold", role: "button", tabindex: 0, "aria-label": `Show ${what}` },
    svg("title", {}, `Show ${what}`),
    svg("rect", { x: x - width / 2, y: y - 8, width, height: 16, rx: 8 }),
    svg("text", { x, y }, text),
  );
  fold.addEventListener("click", open);
  fold.addEventListener("keydown", (event) => {
    if (event.key === "Enter" || event.key === " ") {
      event.preventDefault();
      open();
    }
  });
  return fold;
}

/**
 * @param {Replay} replay
 * @param {ReturnType<Scenes["roots"]>} roots
 * @param {number} step
 * @param {number} notation
 * @param {Unfold} unfold
 * @param {{ x: number, y: number }} corner
 */
export function drawFrames(replay, roots, step, notation, unfold, corner) {
  /** @type {SVGElement[]} */
  const elements = [];
  /** @type {Pointer[]} */
  const pointers = [];
  const changed = replay.changes(step);
  const [left, right] = [corner.x, corner.x + FRAME_WIDTH];
  let { y } = corner;

  /** @param {Value} value @param {string} name @param {boolean} isChanged @param {string} kind of its frame */
  const row = (value, name, isChanged, kind) => {
    const target = replay.heap.target(value, notation);
    const label = shortened(name, target === NO_OBJECT ? COLUMNS / 2 : COLUMNS - 3);
    const { text = "", type } = value.readings[notation];
    const middle = y + LINE / 2;
    if (target !== NO_OBJECT) {
      pointers.push({ x: right - 14, y: middle, target, kind: isChanged ? "changed" : kind });
    }
    const inset = name ? 1 : PADDING / 2;
    const element = svg(
      "g",
      {
        class: `${name ? "variable" : "operand"}${isChanged ? " changed" : ""}`,
        "data-to": target,
      },
      svg("title", {}, `${replay.heap.text(value, step, notation, 200)} : ${type}`),
      svg("rect", {
        x: left + inset,
        y: y + 1,
        width: FRAME_WIDTH - 2 * inset,
        height: LINE - 2,
        rx: 3,
      }),
      svg("text", { class: "name", x: left + PADDING, y: middle }, label),
      svg(
        "text",
        { class: "content", x: right - PADDING, y: middle },
        shortened(text, COLUMNS - columns(label) - 1),
      ),
    );
    y += LINE;
    return element;
  };

  /** @param {number} count */
  const stackHeading = (count) => {
    const text = svg("text", { class: "label", x: left + PADDING, y: y + 9 }, "operand stack");
    y += 16 + count * LINE;
    return text;
  };

  /** @param {string} kind @param {string} title @param {string} remark @param {() => SVGElement[]} fill */
  const frame = (kind, title, remark, fill) => {
    const top = y;
    y += HEADING;
    const rows = fill();
    y += PADDING / 2;
    const middle = top + HEADING / 2 + 1;
    const place = shortened(remark, 16);
    elements.push(
      svg(
        "g",
        { class: `frame ${kind}` },
        svg("rect", { x: left, y: top, width: FRAME_WIDTH, height: y - top, rx: 7 }),
        svg(
          "text",
          { class: "caption", x: left + PADDING, y: middle },
          shortened(title, COLUMNS - Math.ceil(place.length * 0.85) - 1),
        ),
        svg("text", { class: "remark", x: right - PADDING, y: middle }, place),
        ...rows,
      ),
    );
    y += GAP;
  };

  /** @param {number} count @param {"call" | "global"} noun */
  const more = (count, noun) => {
    if (count > 0) {
      const text = counted(count, `more ${noun}`);
      const open = () => unfold((unfolded) => (unfolded[`${noun}s`] += MORE_AT_A_TIME));
      elements.push(foldButton(text, text, left + FRAME_WIDTH / 2, y + 8, open));
      y += 16 + GAP;
    }
  };

  if (roots.globals.length > 0) {
    frame("globals", "globals", "", () =>
      roots.globals.map((each) =>
        row(each, each.name.replace(/.*\//, ""), changed.variable(each), ""),
      ),
    );
    more(roots.foldedGlobals, "global");
  }
  roots.calls.forEach(({ step: at, locals, stack }, i) => {
    const running = i === 0;
    const kind = running ? "innermost" : "waiting";
    more(i === roots.calls.length - 1 ? roots.foldedCalls : 0, "call");
    frame(kind, methodName(replay, at, notation), placeOf(replay, at), () => [
      ...locals.map((each) => row(each, each.name, running && changed.variable(each), kind)),
      ...(running || stack.length > 0
        ? [stackHeading(running ? Math.max(0, OPERANDS - stack.length) : 0)]
        : []),
      ...[...stack.entries()]
        .reverse()
        .map(([depth, each]) => row(each, "", running && changed.operand(depth), kind)),
    ]);
  });
  return { elements, pointers, bottom: y };
}
