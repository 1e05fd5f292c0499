// Says in words where a step is: in which method, and on which line of the user's own files.

import { contents, tree, usersRows } from "explorer/program";
import { JVM } from "explorer/replay";
import { indexAt } from "explorer/sheet";

/** @import { Instruction } from "explorer/code" */
/** @import { Replay } from "explorer/replay" */
/** @import { Row } from "explorer/sheet" */

/** "line 3", or "util.tau:3" if there are several files. @param {Row[]} rows @param {number} index */
export function lineName(rows, index) {
  const { file, number } = rows[index];
  const isAlone = rows[0].file === rows.at(-1)?.file;
  return isAlone ? `line ${number}` : `${file.replace(/.*[/\\]/, "")}:${number}`;
}

/** Empty in code that the user did not write. @param {Replay} replay @param {number} step */
export function placeOf(replay, step) {
  const { node, row } = /** @type {Instruction} */ (replay.instruction(step));
  if (!contents.source) {
    return lineName(usersRows, row);
  }
  const own = tree.nodes[node] && tree.nodes[replay.node(step)];
  return own ? lineName(usersRows, indexAt(usersRows, own.start)) : "";
}

/** Outside the main class, with its class. Tau's view leaves out the types in a name. @param {Replay} replay @param {number} step @param {number} notation */
export function methodName(replay, step, notation) {
  const { owner, name } = /** @type {Instruction} */ (replay.instruction(step)).method;
  const isTau = replay.hasNotations && notation !== JVM;
  const untyped = (/** @type {string} */ text) => text.replace(/(?<!\$)\$([A-Z]\w*|\d+)/g, "");
  if (owner === replay.code.methods[0].owner) {
    return isTau ? untyped(name) : name;
  }
  // A class is named Tau$Tuple$Int$Int, Tau$List$Int$Cons or Tau$main$fn$2.
  const [short] = owner.match(/(?<=\$)(Tuple|Cell|Fn)(?=\$)|[^$\d][^$]*(?=(\$\d+)*$)/) ?? [owner];
  return isTau ? `${short}/${untyped(name)}` : `${owner}/${name}`;
}
