// Answers questions about the recorded run. Step n is the moment before instruction n; the last is the end.

import { Heap } from "explorer/heap";
import { NO_NODE } from "explorer/tree";

/** @import { Code, Instruction } from "explorer/code" */
/** @import { Tree } from "explorer/tree" */

export const NO_CALLER = -1;

/** The second notation of a Tau program's values. The first is Tau's own. */
export const JVM = 1;

export class Replay {
  /** @param {Run} run @param {Code} code @param {Tree} tree */
  constructor(run, code, tree) {
    this.run = run;
    this.code = code;
    this.heap = new Heap(run);
    this.hasNotations = run.values.some(({ readings }) => readings.length > JVM);
    /** A run that was cut has one more step, whose instruction never ran. */
    this.end = run.steps.length - (run.ending.kind === "CUT" ? 1 : 0);
    /** How often the instruction on each row ran. @type {Map<number, number>} */
    this.counts = new Map();
    /** How many callers each step has. @type {number[]} */
    this.depths = [];
    /** The step at which the first of its callers is waiting. @type {number[]} */
    this.outermost = [];
    /** The step before each in the same call, or -1. @type {number[]} */
    this.previous = [];
    /** @type {number[]} */
    this.nodes = [];
    /** @type {number[]} */
    const latestByDepth = [];
    run.steps.forEach(([row, caller], step) => {
      if (step < this.end) {
        this.counts.set(row, (this.counts.get(row) ?? 0) + 1);
      }
      const depth = caller === NO_CALLER ? 0 : this.depths[caller] + 1;
      const before = latestByDepth[depth];
      const goesOn = run.steps[before]?.[1] === caller && !this.instruction(before)?.returns;
      latestByDepth[depth] = step;
      this.depths.push(depth);
      this.outermost.push(caller === NO_CALLER ? step : this.outermost[caller]);
      this.previous.push(goesOn ? before : -1);
      this.nodes.push(this.#nodeAt(step, tree));
    });
  }

  /** The way out of a function is shown at the clause that was chosen, not at its first. @param {number} step @param {Tree} tree */
  #nodeAt(step, tree) {
    const { node = NO_NODE, leaves } = this.instruction(step) ?? {};
    const before = this.node(this.previous[step]);
    const chosen = leaves ? tree.clauses(node).find((each) => tree.holds(each, before)) : undefined;
    return node === NO_NODE ? this.node(this.run.steps[step][1]) : (chosen ?? node);
  }

  /** The step whose machine is shown: a failed run ends where it failed. @param {number} step */
  shown(step) {
    return this.run.ending.kind === "FAILED" ? Math.min(step, this.end - 1) : step;
  }

  /** The node that is running. In the prelude, that is the user's call that led there. @param {number} step */
  node(step) {
    return this.nodes[step] ?? NO_NODE;
  }

  /** What runs next, unless the program has ended. @param {number} step */
  instruction(step) {
    return this.code.byRow.get(this.run.steps[step]?.[0]);
  }

  /** The running method's frame, which is empty once the program has ended. @param {number} step */
  frame(step) {
    const [, , stack, locals] = this.run.steps[step] ?? [];
    return { stack: this.#values(stack), locals: this.#values(locals) };
  }

  /** A caller's frame, without the arguments that it has handed over. @param {number} step @param {number} [callee] a step of the method that it waits for */
  waitingFrame(step, callee = -1) {
    const { stack, locals } = this.frame(step);
    const initialises = this.instruction(callee)?.method.name === "<clinit>";
    const taken = initialises ? 0 : (this.instruction(step)?.takes ?? 0);
    return { stack: stack.slice(0, stack.length - taken), locals };
  }

  /** Tau's view leaves out the fields that the compiler made up. @param {number} step @param {number} notation */
  globals(step, notation) {
    const all = this.#values(this.run.steps[Math.min(step, this.run.steps.length - 1)][4]);
    return notation === JVM ? all : all.filter(({ madeUp }) => !madeUp);
  }

  /** A step, and those at which its nearest callers are waiting. @param {number} step @param {number} limit */
  calls(step, limit) {
    const steps = [];
    for (let at = step; this.run.steps[at] && steps.length < limit; at = this.run.steps[at][1]) {
      steps.push(at);
    }
    return steps;
  }

  /** Tests for what differs from the step before in the same call. @param {number} step */
  changes(step) {
    const earlier = this.previous[step] >= 0 ? this.previous[step] : step;
    const [before, now] = [this.frame(earlier), this.frame(step)];
    const variables = new Set([...before.locals, ...this.globals(earlier, JVM)]);
    return {
      operand: (/** @type {number} */ depth) => now.stack[depth] !== before.stack[depth],
      variable: (/** @type {Value} */ value) => !variables.has(value),
    };
  }

  /** What has been printed before a step, and what the step before it threw. @param {number} step */
  effects(step) {
    const past = this.run.effects.filter((effect) => effect.step < step);
    const latest = past.at(-1);
    return {
      printed: [...past, { output: step === this.end ? this.run.result : "", errors: "" }],
      thrown: latest?.step === step - 1 ? latest.thrown : "",
    };
  }

  /** The nearest step that is not inside a call made from here. @param {number} step @param {1 | -1} direction */
  over(step, direction) {
    let next = step + direction;
    while (this.depths[next] > (this.depths[step] ?? 0)) {
      next += direction;
    }
    return next;
  }

  /** The nearest step that shows a new or changed object. @param {number} step @param {1 | -1} direction */
  nextChange(step, direction) {
    const { changes } = this.heap;
    return direction > 0
      ? (changes.find((each) => each > step) ?? this.end)
      : (changes.findLast((each) => each < step) ?? 0);
  }

  /**
   * The next step whose instruction is one of some, going on from the start if need be.
   * @param {number} step
   * @param {Set<Instruction | undefined>} wanted
   */
  next(step, wanted) {
    for (let ahead = 1; ahead <= this.end + 1; ahead++) {
      const candidate = (step + ahead) % (this.end + 1);
      if (wanted.has(this.instruction(candidate))) {
        return candidate;
      }
    }
    return step;
  }

  /** @param {number} list */
  #values(list) {
    return (this.run.lists[list] ?? []).map((id) => this.run.values[id]);
  }
}
