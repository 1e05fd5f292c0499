// A Jasmin listing. Each row that holds an instruction stands for it.

import { covering, jasminWords } from "explorer/colouring";
import { counted, html } from "explorer/dom";
import { failure } from "explorer/failure";
import { instructionsFor, targetOf } from "explorer/focus";
import { replay } from "explorer/program";
import { TextPane } from "explorer/text-pane";

/** @import { Code } from "explorer/code" */
/** @import { Target } from "explorer/focus" */

/** How much of an expression's code to bring into view. */
const ROWS_TO_SHOW = 10;

/** The instruction after or before a target's first. @param {Code} code @param {Target} target @param {1 | -1} direction */
export function instructionBeside(code, target, direction) {
  const [first] = instructionsFor(code, target);
  return targetOf(
    target.instruction === first
      ? code.instructions[code.instructions.indexOf(first) + direction]
      : first,
  );
}

export class JasminPane extends TextPane {
  /** @param {Code} code */
  constructor(code) {
    super("jasmin", code.title, code.rows);
    this.code = code;
    const failed = failure?.isInCode && replay?.code === code;
    this.findings = [...code.findings, ...(failure && failed ? [failure.finding] : [])];
    this.header.append(html("span", "aside", counted(code.instructions.length, "instruction")));
    if (replay?.code === code) {
      this.showCounts(replay.counts);
    } else {
      this.element.classList.add("reference");
    }
  }

  /** @override @param {HTMLElement} element @param {number} index */
  write(element, index) {
    const { text } = this.rows[index];
    const words = jasminWords(text);
    const remark = words.length > 1 ? words.find(({ kind }) => kind === "comment") : undefined;
    // A comment after code gets its column from the style sheet, which can then fit it to the pane.
    const end = text.slice(0, remark?.start).trimEnd().length;
    const statement = html("span", "statement");
    statement.append(
      ...covering(words, 0, end).map((word) => this.span(index, word)),
      remark ? " " : "",
    );
    element.append(statement, remark ? this.span(index, remark) : "");
    element.classList.toggle("heading", /^\s*\.(method|class)\b/.test(text));
    element.classList.toggle("bookkeeping", /^\s*\.(line|limit|var)\b/.test(text));
    const target = targetOf(this.code.byRow.get(index));
    if (target) {
      this.link(element, target);
    }
  }

  /** @override @param {Target} target */
  reveal(target) {
    const rows = instructionsFor(this.code, target).map(({ row }) => row);
    if (!this.revealFinding(target.finding) && rows.length > 0) {
      this.revealRow(rows.findLast((row) => row <= rows[0] + ROWS_TO_SHOW) ?? rows[0]);
      this.revealRow(rows[0]);
    }
  }

  /** @override @param {Target} target @param {1 | -1} direction */
  neighbour(target, direction) {
    return instructionBeside(this.code, target, direction);
  }
}
