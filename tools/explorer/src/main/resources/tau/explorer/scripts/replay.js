// Answers questions about the recorded run. Step n is the moment before instruction n; the last is the end.

import { NO_NODE } from "explorer/tree";

/** @import { Code, Instruction } from "explorer/code" */

export const NO_CALLER = -1;

export class Replay {
  /** @param {Run} run @param {Code} code */
  constructor(run, code) {
    this.run = run;
    this.code = code;
    this.end = run.steps.length;
    /** How often the instruction on each row ran. @type {Map<number, number>} */
    this.counts = new Map();
    /** How many callers each step has. @type {number[]} */
    this.depths = [];
    /** @type {number[]} */
    this.nodes = [];
    for (const [row, caller] of run.steps) {
      this.counts.set(row, (this.counts.get(row) ?? 0) + 1);
      this.depths.push(caller === NO_CALLER ? 0 : this.depths[caller] + 1);
      const node = code.byRow.get(row)?.node ?? NO_NODE;
      this.nodes.push(node === NO_NODE ? this.node(caller) : node);
    }
  }

  /** The step whose machine is shown: a failed run ends where it failed. @param {number} step */
  shown(step) {
    return this.run.ending.kind === "FAILED" ? Math.min(step, this.end - 1) : step;
  }

  /** The node that is running. In the prelude, that is the user's call that led there. @param {number} step */
  node(step) {
    return this.nodes[step] ?? NO_NODE;
  }

  /** What runs next, unless this is the end. @param {number} step */
  instruction(step) {
    return this.code.byRow.get(this.run.steps[step]?.[0]);
  }

  /** The running method's frame, which is empty at the end. @param {number} step */
  frame(step) {
    const [, caller = NO_CALLER, stack, locals] = this.run.steps[step] ?? [];
    const globals = this.run.steps[Math.min(step, this.end - 1)][4];
    const values = (/** @type {number} */ list) =>
      (this.run.lists[list] ?? []).map((id) => this.run.values[id]);
    return { caller, stack: values(stack), locals: values(locals), globals: values(globals) };
  }

  /** What has been printed before a step, and what the step before it threw. @param {number} step */
  effects(step) {
    const past = this.run.effects.filter((effect) => effect.step < step);
    const latest = past.at(-1);
    return {
      output:
        past.map(({ output }) => output).join("") + (step === this.end ? this.run.result : ""),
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

  /**
   * The next step whose instruction passes a test, going on from the start if need be.
   * @param {number} step
   * @param {(instruction: Instruction) => boolean} test
   */
  next(step, test) {
    for (let ahead = 1; ahead <= this.end + 1; ahead++) {
      const candidate = (step + ahead) % (this.end + 1);
      const instruction = this.instruction(candidate);
      if (instruction && test(instruction)) {
        return candidate;
      }
    }
    return step;
  }
}
