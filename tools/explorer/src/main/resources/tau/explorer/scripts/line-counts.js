// How often each line of the source ran, worked out from how often each instruction did.

import { tree, usersRows } from "explorer/program";
import { indexAt } from "explorer/sheet";
import { NO_NODE } from "explorer/tree";

/** @import { Instruction } from "explorer/code" */
/** @import { Replay } from "explorer/replay" */

/** @param {Map<number, number>} counts @param {number} key @param {number} count */
function raise(counts, key, count) {
  counts.set(key, Math.max(count, counts.get(key) ?? 0));
}

/** Choosing a clause or a case, and leaving a function, are not that line running. @param {Instruction} instruction */
function isCounted({ node, returns }) {
  const label = tree.nodes[node]?.label;
  return node !== NO_NODE && !/^Func$|Pat$/.test(label) && !(returns && label === "Line");
}

/** A node ran as often as its busiest instruction, in each method that has a copy of it. @param {Replay} replay */
function nodeCounts({ code, counts }) {
  const ran = code.instructions.filter((each) => counts.has(each.row) && isCounted(each));
  /** @type {Map<number, number>} */
  const total = new Map();
  for (const instructions of Map.groupBy(ran, ({ method }) => method).values()) {
    /** @type {Map<number, number>} */
    const here = new Map();
    instructions.forEach(({ node, row }) => raise(here, node, counts.get(row) ?? 0));
    here.forEach((count, node) => total.set(node, (total.get(node) ?? 0) + count));
  }
  return total;
}

/** A row ran as often as the busiest node that starts on it. @param {Replay} replay */
export function lineCounts(replay) {
  /** @type {Map<number, number>} */
  const counts = new Map();
  nodeCounts(replay).forEach((count, node) =>
    raise(counts, indexAt(usersRows, tree.nodes[node].start), count),
  );
  return counts;
}
