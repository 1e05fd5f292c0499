// Shows the machine at one step: the operand stack, the variables, the calls and the output.

import { byId, counted, html } from "explorer/dom";
import { focus } from "explorer/focus";
import { contents, tree, usersRows } from "explorer/program";
import { NO_CALLER } from "explorer/replay";
import { indexAt } from "explorer/sheet";

/** @import { Instruction } from "explorer/code" */
/** @import { Replay } from "explorer/replay" */

const MAX_CALLS = 50;

/** @param {Value} value @param {boolean} changed */
function cell({ slot, name, type, text }, changed) {
  const item = html(
    "li",
    changed ? "changed" : "",
    slot < 0 ? "" : html("span", "slot", String(slot)),
    name && html("span", "variable", name),
    html("span", "value", name ? `= ${text}` : text),
    text.startsWith(type) ? "" : html("span", "kind", type),
  );
  item.title = `${text} : ${type}`;
  return item;
}

/** The line in the user's own file, if there is one. @param {Instruction} instruction */
function lineOf({ node, row }) {
  const own = contents.source
    ? tree.nodes[node] && indexAt(usersRows, tree.nodes[node].start)
    : row;
  return own === undefined ? "" : `line ${usersRows[own].number}`;
}

/** A click on a caller goes back to where it made its call. @param {Replay} replay @param {number} step */
function call(replay, step) {
  const instruction = /** @type {Instruction} */ (replay.instruction(step));
  const { owner, name } = instruction.method;
  const locals = replay.frame(step).locals.map((local) => `${local.name} = ${local.text}`);
  const button = html(
    "button",
    "",
    html("span", "variable", owner === replay.code.methods[0].owner ? name : `${owner}/${name}`),
    html("span", "value", locals.join(", ")),
    html("span", "kind", lineOf(instruction)),
  );
  button.addEventListener("click", () => focus.goTo(step));
  return html("li", "", button);
}

/** @param {Replay} replay @param {number} step */
function showCalls(replay, step) {
  const calls = [];
  let at = step === replay.end ? NO_CALLER : step;
  for (; at !== NO_CALLER && calls.length < MAX_CALLS; at = replay.frame(at).caller) {
    calls.push(call(replay, at));
  }
  const more =
    at === NO_CALLER
      ? ""
      : html("li", "kind", `and ${counted(replay.depths[at] + 1, "more call")}`);
  byId("calls").replaceChildren(...calls, more);
}

/** @param {Replay} replay @param {number} step */
function showOutput(replay, step) {
  const { output, thrown } = replay.effects(step);
  const { kind, message } = replay.run.ending;
  const remark = step === replay.end ? message : thrown && `thrown: ${thrown}`;
  const failed = step < replay.end || kind === "FAILED";
  const element = byId("output");
  element.replaceChildren(
    output,
    remark && html("span", failed ? "closing error" : "closing", remark),
  );
  element.scrollTop = element.scrollHeight;
}

/** Values that differ from the step before in the same call are marked. @param {Replay} replay @param {number} step */
export function showMachine(replay, step) {
  const shown = replay.shown(step);
  const now = replay.frame(shown);
  const earlier = replay.over(shown, -1);
  const before =
    earlier >= 0 && replay.frame(earlier).caller === now.caller ? replay.frame(earlier) : now;
  const variables = [...before.locals, ...before.globals];
  byId("stack").replaceChildren(
    ...now.stack.map((value, i) => cell(value, value !== before.stack[i])).reverse(),
  );
  byId("variables").replaceChildren(
    ...[...now.locals, ...now.globals].map((value) => cell(value, !variables.includes(value))),
  );
  byId("variables-title").textContent = now.globals.length > 0 ? "Locals and globals" : "Locals";
  showCalls(replay, shown);
  showOutput(replay, step);
}
