// Chooses what the drawing of the heap shows, and keeps objects in place by looking ahead: the run is
// cut into scenes, and all the objects of a scene are laid out together, each for as long as it is seen.

import { NO_OBJECT } from "explorer/heap";
import { boxOf } from "explorer/heap-boxes";
import { layOutHeap } from "explorer/heap-layout";
import { NO_CALLER } from "explorer/replay";

/** @import { Box } from "explorer/heap-boxes" */
/** @import { Replay } from "explorer/replay" */
/** @typedef {{ from: number, to: number, links: Map<number, number> }} Sighting its steps, and the cell that points to each other object */
/** @typedef {{ last: number, seen: Map<number, Sighting>, layout?: ReturnType<typeof layOutHeap> }} Scene */
/** @typedef {{ objects: Set<number>, cells: Map<number, number>, calls: number, globals: number }} Unfolded how much the reader has asked to see */

/** How far arrows are followed from a variable. A link of a list costs 1, and any other 2. */
const REACH = 12;
const OBJECTS_AT_FIRST = 40;
const OBJECTS_IN_A_FOLD = 24;

/** A scene ends before more of its objects than this are out of sight, since each takes up room. */
const UNSEEN_IN_A_SCENE = 20;

/** A scene also starts at each multiple of this, so that a jump need not go through the whole run. */
const STEPS_IN_AN_ACT = 2500;

/** @returns {Unfolded} */
export function allFolded() {
  return { objects: new Set(), cells: new Map(), calls: 6, globals: 8 };
}

export class Scenes {
  #replay;
  #notation;
  #unfolded;
  #room;
  #changes;
  /** The scenes of each act, as far as they are known. @type {Scene[][]} */
  #acts = [];
  /** @type {Box[]} */
  #boxes = [];

  /** @param {Replay} replay @param {number} notation @param {Unfolded} unfolded @param {number} room the width for objects */
  constructor(replay, notation, unfolded, room) {
    this.#replay = replay;
    this.#notation = notation;
    this.#unfolded = unfolded;
    this.#room = room;
    this.#changes = new Set(replay.heap.changes);
  }

  /** @param {number} id */
  box(id) {
    const cells = this.#unfolded.cells.get(id);
    return (this.#boxes[id] ??= boxOf(this.#replay.heap, id, this.#notation, this.#room, cells));
  }

  /** The innermost calls and the outermost, and the globals, with the number of each that is folded. @param {number} step */
  roots(step) {
    const replay = this.#replay;
    const steps = replay.calls(step, this.#unfolded.calls);
    const last = steps.at(-1) ?? NO_CALLER;
    const beyond = replay.depths[last] ?? 0;
    const globals = replay.globals(step, this.#notation);
    return {
      calls: [...steps, ...(beyond > 0 ? [replay.outermost[last]] : [])].map((at, i) => ({
        step: at,
        ...(i === 0 ? replay.frame(at) : replay.waitingFrame(at, steps[i - 1])),
      })),
      foldedCalls: Math.max(0, beyond - 1),
      globals: globals.slice(0, this.#unfolded.globals),
      foldedGlobals: Math.max(0, globals.length - this.#unfolded.globals),
    };
  }

  /** The objects that are drawn at a step, each with its arrows. @param {number} step */
  visible(step) {
    return this.#reachedFrom(this.#rootObjects(step), step);
  }

  /** Where the objects of a step's scene stand. @param {number} step */
  layout(step) {
    const act = Math.floor(step / STEPS_IN_AN_ACT);
    const scenes = (this.#acts[act] ??= []);
    const end = Math.min((act + 1) * STEPS_IN_AN_ACT - 1, this.#replay.end);
    const next = () => (scenes.at(-1)?.last ?? act * STEPS_IN_AN_ACT - 1) + 1;
    while (next() <= step) {
      scenes.push(this.#sceneFrom(next(), end));
    }
    const scene = /** @type {Scene} */ (scenes.find(({ last }) => last >= step));
    return (scene.layout ??= layOutHeap(scene.seen, (id) => this.box(id), this.#room));
  }

  /** How many objects lie behind a fold, up to a limit. @param {number} first @param {number} step @param {number} limit */
  countFrom(first, step, limit) {
    const found = new Set([first]);
    for (const id of found) {
      if (found.size < limit) {
        this.#arrows(id, step).forEach(({ target }) => found.add(target));
      }
    }
    return Math.min(found.size, limit);
  }

  /** @param {number} step */
  #rootObjects(step) {
    const { calls, globals } = this.roots(step);
    return [...calls.flatMap(({ locals, stack }) => [...locals, ...stack]), ...globals]
      .map((value) => this.#replay.heap.target(value, this.#notation))
      .filter((id) => id !== NO_OBJECT);
  }

  /** @param {number} id @param {number} step */
  #arrows(id, step) {
    const { heap } = this.#replay;
    return this.box(id)
      .pointers.filter((cell) => cell < heap.length(id, step))
      .map((cell) => ({ cell, target: heap.target(heap.value(id, cell, step), this.#notation) }))
      .filter(({ target }) => target !== NO_OBJECT);
  }

  /** Breadth first from the roots, then from each fold that has been opened. @param {number[]} roots @param {number} step */
  #reachedFrom(roots, step) {
    /** @type {Map<number, { cell: number, target: number }[]>} */
    const reached = new Map();
    const folds = new Set();
    const search = (/** @type {number[]} */ starts, /** @type {number} */ allowance) => {
      const queue = new Map(starts.map((id) => [id, REACH]));
      for (const [id, reach] of queue) {
        reached.set(id, this.#arrows(id, step));
        for (const { cell, target } of reached.get(id) ?? []) {
          const left = reach - (cell === this.box(id).next ? 1 : 2);
          folds.add(target);
          if (left >= 0 && queue.size < allowance && !queue.has(target) && !reached.has(target)) {
            queue.set(target, left);
          }
        }
      }
    };
    search(roots, OBJECTS_AT_FIRST);
    for (const id of this.#unfolded.objects) {
      if (folds.has(id) && !reached.has(id)) {
        search([id], OBJECTS_IN_A_FOLD);
      }
    }
    return reached;
  }

  /** @param {number} first @param {number} end the last step of its act @returns {Scene} */
  #sceneFrom(first, end) {
    /** @type {Map<number, Sighting>} */
    const seen = new Map();
    /** @type {Sighting[]} */
    let current = [];
    let key;
    for (let step = first; step <= end; step++) {
      const shown = this.#replay.shown(step);
      const roots = this.#rootObjects(shown);
      if (String(roots) !== key || this.#changes.has(step)) {
        key = String(roots);
        const visible = this.#reachedFrom(roots, shown);
        const fresh = [...visible.keys()].filter((id) => !seen.has(id)).length;
        if (fresh > 0 && seen.size + fresh - visible.size > UNSEEN_IN_A_SCENE) {
          return { last: step - 1, seen };
        }
        current = [...visible].map(([id, arrows]) => {
          const sighting = seen.get(id) ?? { from: step, to: step, links: new Map() };
          arrows.forEach(({ cell, target }) => sighting.links.set(target, cell));
          seen.set(id, sighting);
          return sighting;
        });
      }
      current.forEach((sighting) => (sighting.to = step));
    }
    return { last: end, seen };
  }
}
