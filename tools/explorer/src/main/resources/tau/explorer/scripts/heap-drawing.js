// Draws the heap at one step, as one SVG element: the frames on the left, and their objects on the right.

import { canvas, shortened, svg } from "explorer/dom";
import { NO_OBJECT } from "explorer/heap";
import { GUTTER, Router } from "explorer/heap-arrows";
import {
  CELL_HEIGHT,
  CELLS_IN_A_FOLD,
  cellText,
  FOLD,
  HEADER,
  LABEL_HEIGHT,
} from "explorer/heap-boxes";
import { drawFrames, FRAME_WIDTH, foldButton } from "explorer/heap-frames";

/** @import { Box, Cell } from "explorer/heap-boxes" */
/** @import { Pointer, Unfold } from "explorer/heap-frames" */
/** @import { Scenes } from "explorer/heap-scenes" */
/** @import { Replay } from "explorer/replay" */
/** @typedef {Box & { id: number, x: number, y: number }} Placed */

const MARGIN = 12;
const TOP = 30;
const MAX_COUNTED = 1000;
const LAYERS = ["waiting", "", "innermost", "changed"];

/** What the drawing's width must leave for all but the objects. */
export const BESIDE_OBJECTS = MARGIN + FRAME_WIDTH + GUTTER + 2 * MARGIN;
const LEFT = MARGIN + FRAME_WIDTH + GUTTER;

export class HeapDrawing {
  /** @type {Pointer[]} */
  #pointers = [];
  #replay;
  #scenes;
  #step;
  #notation;
  #unfold;
  /** @type {Map<number, Placed>} */
  #placed = new Map();

  /** @param {Replay} replay @param {Scenes} scenes @param {number} step @param {number} notation @param {Unfold} unfold */
  constructor(replay, scenes, step, notation, unfold) {
    this.#replay = replay;
    this.#scenes = scenes;
    this.#step = step;
    this.#notation = notation;
    this.#unfold = unfold;
  }

  /** @param {(width: number) => number} scaleFor @param {number} framesTop */
  draw(scaleFor, framesTop) {
    const layout = this.#scenes.layout(this.#step);
    for (const id of this.#scenes.visible(this.#step).keys()) {
      const { x = 0, y = 0 } = layout.places.get(id) ?? {};
      this.#placed.set(id, { ...this.#scenes.box(id), id, x: LEFT + x, y: TOP + y });
    }
    const roots = this.#scenes.roots(this.#step);
    const frames = drawFrames(this.#replay, roots, this.#step, this.#notation, this.#unfold, {
      x: MARGIN,
      y: MARGIN + framesTop,
    });
    this.#pointers.push(...frames.pointers);
    const all = [...this.#placed.values()];
    const objects = all.map((object) => this.#object(object));
    const arrows = this.#arrows(all);

    const width = BESIDE_OBJECTS + layout.width;
    const height = Math.max(frames.bottom, TOP + layout.height);
    const drawing = canvas(width, height, scaleFor(width));
    drawing.id = "heap";
    drawing.append(...frames.elements, ...objects, ...arrows);
    return drawing;
  }

  /** @param {Placed} object */
  #object(object) {
    const { id, x, y, width, height, title, cells } = object;
    const { heap } = this.#replay;
    const length = heap.length(id, this.#step);
    const changed = heap.changedCells(id, this.#step);
    const made = heap.objects[id].born === this.#step && this.#step > 0;
    const drawn = cells.filter(({ index }) => (index === FOLD ? object.shown : index) < length);
    return svg(
      "g",
      { class: made ? "object made" : "object", "data-id": id, transform: `translate(${x} ${y})` },
      svg("rect", { class: "ground", width, height, rx: 4 }),
      title ? svg("text", { class: "caption", x: 5, y: HEADER / 2 + 1 }, title) : "",
      ...drawn.map((cell) =>
        cell.index === FOLD
          ? this.#moreCells(object, cell, changed)
          : this.#cell(object, cell, changed),
      ),
      svg("rect", { class: "border", width, height, rx: 4 }),
    );
  }

  /** @param {Placed} holder @param {Cell} cell @param {number[]} changed */
  #cell(holder, { index, label, x, y, width, height }, changed) {
    const { heap } = this.#replay;
    const value = heap.value(holder.id, index, this.#step);
    const target = heap.target(value, this.#notation);
    const isChanged = changed.includes(index);
    const middle = { x: x + width / 2, y: y + height - CELL_HEIGHT / 2 };
    if (target !== NO_OBJECT) {
      const kind = isChanged ? "changed" : "";
      this.#pointers.push({ x: holder.x + middle.x, y: holder.y + middle.y, target, kind, holder });
    }
    const text = value ? cellText(value, this.#notation, width) : "?";
    const whole = value ? heap.text(value, this.#step, this.#notation, 60) : "not recorded";
    return svg(
      "g",
      { class: isChanged ? "cell changed" : "cell", "data-to": target },
      svg("title", {}, shortened(whole, 200)),
      svg("rect", { x, y, width, height }),
      label && svg("text", { class: "label", x: middle.x, y: y + LABEL_HEIGHT / 2 + 3 }, label),
      svg("text", { class: value?.isNull ? "content null" : "content", ...middle }, text),
    );
  }

  /** @param {Placed} object @param {Cell} cell @param {number[]} changed */
  #moreCells({ id, shown }, { x, y, width, height }, changed) {
    const rest = this.#replay.heap.length(id, this.#step) - shown;
    const open = () => this.#unfold(({ cells }) => cells.set(id, 2 * shown + CELLS_IN_A_FOLD));
    const fold = foldButton(`+${rest}`, `${rest} more items`, x + width / 2, y + height / 2, open);
    fold.classList.toggle(
      "changed",
      changed.some((cell) => cell >= shown),
    );
    return fold;
  }

  /** Those of the callers are drawn first, under the rest. @param {Placed[]} objects */
  #arrows(objects) {
    const pointers = this.#pointers.toSorted(
      (a, b) => LAYERS.indexOf(a.kind) - LAYERS.indexOf(b.kind),
    );
    /** @type {[Pointer, Placed][]} */
    const drawn = pointers.flatMap((from) => {
      const to = this.#placed.get(from.target);
      return to ? [[from, to]] : [];
    });
    const router = new Router(drawn, objects, LEFT);
    return pointers.map((pointer) => this.#arrow(pointer, router));
  }

  /** An arrow to an object that is not drawn ends in a button that unfolds it. @param {Pointer} pointer @param {Router} router */
  #arrow(pointer, router) {
    const { x, y, target, kind } = pointer;
    const to = this.#placed.get(target);
    const group = svg(
      "g",
      { class: `pointer ${kind}`, "data-to": target },
      svg("path", { d: to ? router.path(pointer, to) : `M${x} ${y}v18` }),
      svg("circle", { cx: x, cy: y, r: 3.2 }),
    );
    if (!to) {
      const count = this.#scenes.countFrom(target, this.#step, MAX_COUNTED);
      const text = count === MAX_COUNTED ? "+…" : `+${count}`;
      const open = () => this.#unfold(({ objects }) => objects.add(target));
      group.append(foldButton(text, "more objects", x, y + 26, open));
    }
    return group;
  }
}
