// A program's Jasmin, with each instruction tied to the node that it was compiled from.

import { jasminWords } from "explorer/colouring";
import { rowsOf } from "explorer/sheet";

/** @import { Tree } from "explorer/tree" */
/** @typedef {{ code: Code, row: number, node: number, method: Method, effect?: string }} Instruction */

export class Code {
  /** @param {Bytecode} bytecode @param {Tree} tree */
  constructor({ optimised, sheet, methods }, tree) {
    this.optimised = optimised;
    this.methods = methods;
    this.rows = rowsOf(sheet);
    /** @type {Instruction[]} */
    this.instructions = methods.flatMap((method) =>
      method.instructions.map(({ row, start, end, effect }) => ({
        code: this,
        row,
        node: tree.around(start, end),
        method,
        effect,
      })),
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
}
