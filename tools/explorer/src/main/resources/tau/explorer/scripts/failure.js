// The cause of a failed run, as a finding under the line that failed.

import { contents, replay, tree, usersRows } from "explorer/program";
import { indexAt } from "explorer/sheet";

/** @import { Replay } from "explorer/replay" */

/** It goes in the Jasmin if that is the user's own, or if it has no source. @param {Replay} replay */
function failureOf(replay) {
  const last = replay.end - 1;
  const node = contents.comparison ? undefined : tree.nodes[replay.node(last)];
  const row = node ? indexAt(usersRows, node.start) : replay.run.steps[last][0];
  const mark = { start: 0, end: 0, row, text: replay.run.ending.cause };
  return {
    isInCode: !node,
    finding: { error: true, isFailure: true, mark, labels: [], notes: [] },
  };
}

export const failure = replay?.run.ending.kind === "FAILED" ? failureOf(replay) : undefined;
