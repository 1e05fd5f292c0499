// The Tau source. Each word stands for the smallest node around it.

import { covering } from "explorer/colouring";
import { bringIntoView } from "explorer/dom";
import { failure } from "explorer/failure";
import { lineCounts } from "explorer/line-counts";
import { contents, replay, tree, usersRows } from "explorer/program";
import { indexAt } from "explorer/sheet";
import { TextPane } from "explorer/text-pane";
import { NO_NODE } from "explorer/tree";

/** @import { Target } from "explorer/focus" */

/** The pane asks for the width of most of its code, or this many columns to show findings in. */
const FOR_FINDINGS = 80;

export class SourcePane extends TextPane {
  /** @param {Word[]} words */
  constructor(words) {
    super("source", "Source", usersRows);
    this.words = words;
    this.findings = [
      ...contents.findings,
      ...(failure && !failure.isInCode ? [failure.finding] : []),
    ];
    const lengths = usersRows
      .map(({ text }) => text.replace(/\s*\/\/.*/, "").length)
      .sort((a, b) => a - b);
    const usual = lengths[Math.floor(lengths.length * 0.95)];
    this.element.style.setProperty(
      "--wanted-columns",
      String(contents.findings.length > 0 ? FOR_FINDINGS : usual),
    );
    if (replay) {
      this.showCounts(lineCounts(replay));
    }
  }

  /** @override @param {HTMLElement} element @param {number} index */
  write(element, index) {
    const row = this.rows[index];
    const end = row.start + row.text.length;
    const indent = row.text.length - row.text.trimStart().length;
    const words = this.words.slice(indexAt(this.words, row.start), indexAt(this.words, end) + 1);
    element.style.setProperty("--indent", String(indent));
    element.append(row.text.slice(0, indent));
    for (const word of covering(words, row.start + indent, end, "comment")) {
      const span = this.span(index, {
        ...word,
        start: word.start - row.start,
        end: word.end - row.start,
      });
      const node = tree.around(word.start, word.end);
      if (node !== NO_NODE) {
        this.link(span, { node });
      }
      element.append(span);
    }
  }

  /** @override @param {Target} target */
  reveal({ node, finding }) {
    if (!this.revealFinding(finding) && node !== NO_NODE) {
      const row = this.revealRow(indexAt(this.rows, tree.nodes[node].start));
      const word = row.querySelector(".lit, .within") ?? row.querySelector(".within-running");
      bringIntoView(word ?? row, this.body);
    }
  }

  /** @override @param {Target} target @param {1 | -1} direction */
  neighbour({ node }, direction) {
    return tree.nodes[node + direction] && { node: node + direction };
  }
}
