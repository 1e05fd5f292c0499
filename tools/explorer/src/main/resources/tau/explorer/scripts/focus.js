// What the reader is looking at: the thing under the pointer, the selection, and the step of the run.

import { code, replay, tree } from "explorer/program";
import { NO_NODE } from "explorer/tree";

/** @import { Code, Instruction } from "explorer/code" */
/** @typedef {{ node: number, instruction?: Instruction, finding?: Finding }} Target */
/** @typedef {{ reveal?: Target, from?: object }} Change what each pane but `from` should scroll to */

/** @param {Instruction | undefined} instruction @returns {Target | undefined} */
export function targetOf(instruction) {
  return instruction && { node: instruction.node, instruction };
}

/** The instructions for a target, in order. @param {Code} code @param {Target} target */
export function instructionsFor(code, { node, instruction }) {
  return instruction?.code === code ? [instruction] : [...code.instructionsFor(node)];
}

class Focus {
  /** @type {Target | undefined} */
  pointed;
  /** @type {Target | undefined} */
  selected;
  /** What the panes keep in view when they are shown or resized. @type {Target | undefined} */
  anchor;
  step = 0;
  /** The index of the notation in which values are shown. */
  notation = 0;
  /** @type {((change: Change) => void)[]} */
  #listeners = [];

  /** What is lit up. */
  get lit() {
    return this.pointed ?? this.selected;
  }

  /** What runs next. @returns {Target | undefined} */
  get running() {
    const instruction = replay?.instruction(replay.shown(this.step));
    return instruction && replay && { node: replay.node(replay.shown(this.step)), instruction };
  }

  /** @param {(change: Change) => void} listener */
  listen(listener) {
    this.#listeners.push(listener);
  }

  /** @param {Target | undefined} target @param {object} from */
  point(target, from) {
    if (target?.node !== this.pointed?.node || target?.instruction !== this.pointed?.instruction) {
      this.pointed = target;
      this.#announce({ reveal: target, from });
    }
  }

  /** @param {Target | undefined} target @param {object} [from] */
  select(target, from) {
    this.pointed = undefined;
    this.selected = target;
    this.anchor = target ?? this.running;
    this.#announce({ reveal: target, from });
  }

  /** @param {number} step */
  goTo(step) {
    this.step = Math.max(0, Math.min(step, replay?.end ?? 0));
    this.pointed = undefined;
    this.show(this.running);
  }

  /** Scrolls the panes to a target, without lighting it. @param {Target | undefined} target */
  show(target) {
    this.anchor = target;
    this.#announce({ reveal: target });
  }

  /** @param {number} notation */
  useNotation(notation) {
    this.notation = notation;
    this.#announce({});
  }

  /** Goes to the next time that the selection runs. */
  runToSelection() {
    if (this.selected && code && replay) {
      this.goTo(replay.next(this.step, new Set(instructionsFor(code, this.selected))));
    }
  }

  /**
   * Gives the element for a node or an instruction the classes that say how it is lit.
   * @param {Element} element
   * @param {Target} target
   */
  paint(element, { node, instruction }) {
    const { lit, running } = this;
    const within = instruction
      ? instruction.code.instructionsFor(lit?.node ?? NO_NODE).has(instruction)
      : tree.holds(lit?.node ?? NO_NODE, node);
    const isOwn = (/** @type {Target | undefined} */ other) =>
      instruction && other?.instruction?.code === instruction.code
        ? other.instruction === instruction
        : node !== NO_NODE && other?.node === node;
    element.classList.toggle("lit", isOwn(lit));
    element.classList.toggle("within", within);
    element.classList.toggle("within-running", tree.holds(running?.node ?? NO_NODE, node));
    element.classList.toggle(
      "running",
      instruction ? running?.instruction === instruction : isOwn(running),
    );
  }

  /** @param {Change} change */
  #announce(change) {
    this.#listeners.forEach((listener) => listener(change));
  }
}

export const focus = new Focus();
