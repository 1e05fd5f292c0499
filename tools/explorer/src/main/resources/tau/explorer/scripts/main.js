// Puts together the page about a program.

import { button, byId, html } from "explorer/dom";
import { tally } from "explorer/findings";
import { focus, targetOf } from "explorer/focus";
import { startFrame } from "explorer/frame";
import { inspect, startInspector } from "explorer/inspector";
import { code, contents, replay } from "explorer/program";
import { startStepper } from "explorer/stepper";
import { TRANSPORT_HELP } from "explorer/transport";
import { NO_NODE } from "explorer/tree";
import { views } from "explorer/views";

/** @import { Help } from "explorer/frame" */

/** @type {Help} */
const HELP = [
  ...TRANSPORT_HELP,
  ["Shift → ←", "Step over calls"],
  [". ,", "Go to the next or previous change of the heap"],
  ["J", "Show values as Tau prints them, or as the JVM holds them"],
  ["↓ ↑", "Select the next or previous expression or instruction"],
  ["Enter", "Run to the selection, as a double click does"],
  ["Esc", "Drop the selection"],
];

const LEGEND =
  "The number beside a line says how often it ran. The hills behind the slider are the depth of the call stack. Amber is what runs next, or what the last step made or changed.";

/** For a finding in Jasmin, the nearest instruction of its method shows where it is in the graph. @param {Finding} finding */
function targetFor(finding) {
  const { row } = finding.mark;
  const isAbove = (/** @type {number} */ at) => at >= row;
  const end = code?.rows.findIndex(
    ({ text }, at) => isAbove(at) && /^\s*\.end\s+method/.test(text),
  );
  const before = code?.findings.includes(finding)
    ? code.instructions.filter((each) => each.row < (end ?? 0))
    : [];
  const instruction = before.find((each) => each.row >= row) ?? before.at(-1);
  return { node: NO_NODE, ...targetOf(instruction), finding };
}

/** The button that counts the findings goes to each in turn. The page opens at the first error. @param {Finding[]} findings */
function findingsChip(findings) {
  const firstError = findings.findIndex(({ error }) => error);
  let next = Math.max(0, firstError);
  const revealNext = () => focus.show(targetFor(findings[next++ % findings.length]));
  if (firstError >= 0 || !replay) {
    revealNext();
  }
  const kind = firstError >= 0 ? "error" : "warning";
  return button(`chip ${kind}`, tally(findings), "Go to the next one", revealNext);
}

/** @param {CompilerComparison} comparison */
function verdictBar({ verdict, agrees, step }) {
  const bar = html("p", agrees ? "" : "error", verdict);
  if (replay && step >= 0) {
    bar.append(
      button("chip", `Go to step ${step.toLocaleString("en")}`, "", () => focus.goTo(step)),
    );
  }
  return Object.assign(bar, { id: "verdict" });
}

const stepper = replay && startStepper(replay);
const findings = [...(code?.findings ?? []), ...contents.findings];
const noRun = !replay && contents.run && html("p", "no-run", contents.run.ending.message);
const verdict = contents.comparison && verdictBar(contents.comparison);
byId("below").append(
  ...[verdict, startInspector(), noRun, stepper?.element].flatMap((each) => each || []),
);
byId("title").after(
  contents.optimised ? html("span", "chip", "-O") : "",
  findings.length > 0 ? findingsChip(findings) : "",
);
startFrame({
  command: contents.command,
  views,
  keys: ({ steps }) => ({ ...(steps && stepper?.keys), Escape: () => focus.select(undefined) }),
  help: HELP,
  legend: LEGEND,
  onShow({ name, steps = false }) {
    byId("panes").classList.toggle("stepping", steps);
    stepper?.element.toggleAttribute("hidden", !steps);
    stepper?.element.classList.toggle("beside-heap", name === "Heap");
    inspect();
  },
});
