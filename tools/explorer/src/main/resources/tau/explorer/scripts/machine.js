// Shows the machine at one step: the operand stack, the variables, the calls and the output.

import { divider } from "explorer/divider";
import { bringIntoView, counted, html } from "explorer/dom";
import { focus } from "explorer/focus";
import { methodName, placeOf } from "explorer/places";
import { contents } from "explorer/program";

/** @import { Replay } from "explorer/replay" */

const MAX_CALLS = 50;
const MAX_COLUMNS = 400;
const COLUMNS_IN_A_CALL = 60;

/** @param {string} id @param {string} title @param {"ol" | "ul" | "pre"} tag */
function part(id, title, tag) {
  const body = Object.assign(html(tag, "contents"), { id });
  const heading = html("h2", "", title);
  return { body, heading, element: html("div", `part of-${id}`, heading, body, divider()) };
}

export class Machine {
  #replay;
  #stack = part("stack", "Operand stack", "ol");
  #variables = part("variables", "Locals", "ul");
  #calls = part("calls", "Call stack", "ol");
  #output = part("output", "Output", "pre");
  #expected = contents.comparison && part("expected", "Expected output", "pre");

  /** @param {Replay} replay */
  constructor(replay) {
    this.#replay = replay;
    const parts = [this.#stack, this.#variables, this.#calls, this.#output, this.#expected];
    this.element = html("div", "machine", ...parts.flatMap((each) => each?.element ?? []));
    if (contents.comparison) {
      const { expected, line } = contents.comparison;
      const lines = expected.split(/(?<=\n)/);
      const wrong = line < 0 ? "" : html("mark", "", lines[line] ?? "(nothing more)");
      const [before, after] =
        line < 0 ? [lines, []] : [lines.slice(0, line), lines.slice(line + 1)];
      this.#expected?.body.append(before.join(""), wrong, after.join(""));
    }
  }

  /** Values that differ from the step before in the same call are marked. @param {number} step */
  show(step) {
    const replay = this.#replay;
    const shown = replay.shown(step);
    const { stack, locals } = replay.frame(shown);
    const globals = replay.globals(shown, focus.notation);
    const changed = replay.changes(shown);
    this.#stack.body.replaceChildren(
      ...stack.map((value, depth) => this.#cell(value, shown, changed.operand(depth))).reverse(),
    );
    this.#stack.body.scrollTop = 0;
    this.#variables.body.replaceChildren(
      ...[...locals, ...globals].map((value) => this.#cell(value, shown, changed.variable(value))),
    );
    this.#variables.heading.textContent = globals.length > 0 ? "Locals and globals" : "Locals";
    this.#showCalls(shown);
    this.#showOutput(step);
    for (const { body } of [this.#variables, ...(this.#expected ? [this.#expected] : [])]) {
      const news = body.querySelector(".changed, mark");
      if (news) {
        bringIntoView(news, body);
      }
    }
  }

  /** @param {Value} value @param {number} step @param {number} width */
  #text(value, step, width) {
    return this.#replay.heap.text(value, step, focus.notation, width);
  }

  /** A value has changed too if an object that it leads to has. @param {Value} value @param {number} step @param {boolean} isNew */
  #cell(value, step, isNew) {
    const { slot, name, readings } = value;
    const { type } = readings[focus.notation];
    const text = this.#text(value, step, MAX_COLUMNS);
    const changed = isNew || text !== this.#text(value, step - 1, MAX_COLUMNS);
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

  /** A click on a caller goes back to where it made its call. @param {number} at @param {number} step */
  #call(at, step) {
    const replay = this.#replay;
    const locals = replay
      .frame(at)
      .locals.map((local) => `${local.name} = ${this.#text(local, step, COLUMNS_IN_A_CALL)}`);
    const button = html(
      "button",
      "",
      html("span", "variable", methodName(replay, at, focus.notation)),
      html("span", "value", locals.join(", ")),
      html("span", "kind", placeOf(replay, at)),
    );
    button.addEventListener("click", () => focus.goTo(at));
    return html("li", "", button);
  }

  /** @param {number} step */
  #showCalls(step) {
    const calls = this.#replay.calls(step, MAX_CALLS);
    const more = this.#replay.depths[calls.at(-1) ?? -1];
    this.#calls.body.replaceChildren(
      ...calls.map((at) => this.#call(at, step)),
      more ? html("li", "kind", `and ${counted(more, "more call")}`) : "",
    );
  }

  /** @param {number} step */
  #showOutput(step) {
    const { end, run } = this.#replay;
    const { printed, thrown } = this.#replay.effects(step);
    const failed = step < end || run.ending.kind === "FAILED";
    const ending = failed ? `error: ${run.ending.cause}` : run.ending.message;
    const remark = step === end ? ending : thrown && `thrown: ${thrown}`;
    const { body } = this.#output;
    body.replaceChildren();
    for (const { output, errors } of printed) {
      body.append(output, ...(errors ? [html("span", "standard-error", errors)] : []));
    }
    body.append(remark && html("span", failed ? "closing error" : "closing", remark));
    body.scrollTop = body.scrollHeight;
  }
}
