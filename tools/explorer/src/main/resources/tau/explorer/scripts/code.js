// A program's Jasmin, with each instruction tied to the node that it was compiled from.

import { jasminWords } from "explorer/colouring";
import { rowsOf } from "explorer/sheet";
import { NO_NODE } from "explorer/tree";

/** @import { Tree } from "explorer/tree" */
/** @typedef {PlacedInstruction & { code: Code, node: number, method: Method }} Instruction */

export class Code {
  #tree;
  /** @type {Map<number, Set<Instruction>>} */
  #forNode = new Map();

  /** @param {Bytecode} bytecode @param {Tree} tree */
  constructor({ title, sheet, methods, findings }, tree) {
    this.#tree = tree;
    this.title = title;
    this.methods = methods;
    this.findings = findings;
    this.rows = rowsOf(sheet);
    /** @type {Instruction[]} */
    this.instructions = methods.flatMap((method) =>
      method.instructions.map((placed) => {
        const node = tree.around(placed.start, placed.end);
        return { ...placed, code: this, node, method };
      }),
    );
    this.byRow = new Map(this.instructions.map((instruction) => [instruction.row, instruction]));
  }

  /** The mnemonic and operands on a row. @param {number} row */
  words(row) {
    const { text } = this.rows[row];
    const words = jasminWords(text).filter(({ kind }) => kind !== "comment");
    const first = words.findIndex(({ kind }) => kind === "mnemonic");
    return words.slice(Math.max(0, first)).map(({ start, end }) => text.slice(start, end));
  }

  /** The instructions of a node and its parts, or else those that do its work for it. @param {number} node */
  instructionsFor(node) {
    const found = this.#forNode.get(node) ?? new Set(node === NO_NODE ? [] : this.#find(node));
    this.#forNode.set(node, found);
    return found;
  }

  /** @param {number} node */
  #find(node) {
    const tree = this.#tree;
    const under = (/** @type {number[]} */ nodes) =>
      this.instructions.filter((each) => nodes.some((id) => tree.holds(id, each.node)));
    const own = under([node]);
    const { label, detail, parent } = tree.nodes[node];
    if (label.endsWith("Pat")) {
      return [...(label === "VarPat" || label === "AnyPat" ? [] : this.#tests(node)), ...own];
    } else if (own.length > 0) {
      return own;
    } else if (label === "Line") {
      return under([parent]);
    }
    // A called function's name stands for the call, or for the body that took the call's place.
    const isCallee = tree.nodes[parent]?.label === "App" && node === parent + 1;
    const call = isCallee ? this.instructions.filter((each) => each.node === parent) : [];
    const invoke = call.findLast(({ takes }) => takes !== undefined);
    const body = label === "Var" ? under(tree.functions(detail)) : [];
    return invoke ? [invoke] : [...call, ...body];
  }

  /** The instructions that test a pattern: its case's own, else those by which its match or function chooses. @param {number} pattern */
  #tests(pattern) {
    const tree = this.#tree;
    const choosing = this.instructions.filter((each) => !each.leaves);
    for (let node = pattern; node !== NO_NODE; node = tree.nodes[node].parent) {
      for (const owner of [node, ...tree.clauses(node).slice(0, 1)]) {
        const own = choosing.filter((each) => each.node === owner);
        if (own.length > 0) {
          return own;
        }
      }
    }
    return [];
  }
}
