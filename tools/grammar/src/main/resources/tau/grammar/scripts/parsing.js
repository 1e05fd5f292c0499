// A parse, stepped forwards and back: the input, the growing tree, the state and the stack.

import { followPlace, keepPlace } from "explorer/address";
import { bringIntoView, html, shortened } from "explorer/dom";
import { once } from "explorer/tabs";
import { Transport } from "explorer/transport";
import { DrawingPane } from "grammar/drawing";
import { FilePane } from "grammar/file-pane";
import { drawForest } from "grammar/forest";
import { choose, EOF, follow, grammar, parse } from "grammar/model";
import { nameOf, partsOf, written } from "grammar/notation";
import { StatePane } from "grammar/state-pane";

/** @import { Sprig } from "grammar/forest" */

const STACK_SHOWN = 40;
const INPUT_SHOWN = 12;

/** The parser before the move `step`. Each move pushes one node, which has that move's number. */
let now = { step: 0, shifted: 0, stack: /** @type {number[]} */ ([]) };

/** @param {number} token */
function textOf(token) {
  return parse.file.text.slice(parse.tokens[token][1], parse.tokens[token][2]);
}

/** @param {number} step @param {(node: Sprig) => void} [onNode] */
function replayed(step, onNode) {
  /** @type {number[]} */
  const stack = [];
  let shifted = 0;
  parse.moves.slice(0, step).forEach(([rule], id) => {
    const { lhs, rhs } = grammar.rules[rule] ?? { lhs: -1, rhs: [] };
    const children = stack.splice(stack.length - rhs.length, rhs.length, id);
    const label = rule < 0 ? textOf(shifted++) : nameOf(lhs);
    onNode?.({ label, kind: rule < 0 ? "token" : "phrase", children });
  });
  return { step, shifted, stack };
}

/** The nodes that the next move reduces. */
function handle() {
  const length = grammar.rules[parse.moves[now.step]?.[0]]?.rhs.length ?? 0;
  return now.stack.slice(now.stack.length - length);
}

class InputPane extends FilePane {
  constructor() {
    const tints = parse.tokens.map(([, start, end]) => ({ start, end, kind: "unread" }));
    super({ ...parse.file, tints });
    this.element.classList.add("input-text");
  }

  /** @override */
  refresh() {
    this.tinted.forEach((word, i) => {
      word.className = i < now.shifted ? "terminal" : i === now.shifted ? "active" : "unread";
    });
    const next = this.tinted[now.shifted] ?? this.tinted.at(-1);
    if (next?.isConnected) {
      bringIntoView(next, this.body, true);
    }
  }
}

class TreePane extends DrawingPane {
  #picture;

  constructor() {
    super("Parse tree", "parse-tree");
    /** @type {Sprig[]} */
    const sprigs = [];
    replayed(parse.moves.length, (node) => sprigs.push(node));
    this.#picture = drawForest(sprigs);
    follow(this);
  }

  /** @override */
  refresh() {
    const parts = this.#picture.parts.slice(0, now.step);
    const [stack, reduced] = [new Set(now.stack), new Set(handle())];
    parts.forEach((part, id) => {
      part.classList.toggle("stacked", stack.has(id));
      part.classList.toggle("active", reduced.has(id));
    });
    this.draw({ ...this.#picture, parts });
    this.reveal(parts.at(-1)?.querySelector("rect"), 0.8);
  }
}

/** @param {LrItem} item */
function isActive([rule, dot]) {
  const [reduced] = parse.moves[now.step] ?? [parse.ending === "accept" ? -1 : -2];
  const next = grammar.rules[rule].rhs[dot];
  return reduced === -1
    ? next === (parse.tokens[now.shifted]?.[0] ?? EOF)
    : rule === reduced && next === undefined;
}

function nextMove() {
  const [rule, state] = parse.moves[now.step] ?? [];
  if (rule === undefined) {
    const error = parse.file.remarks.find((remark) => remark.error);
    const endings = {
      accept: "accept",
      error: error?.message ?? "",
      cut: "the page holds no more moves",
    };
    return [html("strong", parse.ending === "error" ? "error" : "", endings[parse.ending])];
  }
  return rule < 0
    ? [
        html("strong", "", "shift"),
        " ",
        html("code", "", textOf(now.shifted)),
        `, and go to state ${state}`,
      ]
    : [html("strong", "", "reduce"), " by ", written(partsOf(rule)), `and go to state ${state}`];
}

/** Each cell of the stack holds a symbol, and the state that it led to. */
function stackCells() {
  const reduced = new Set(handle());
  const cells = now.stack.slice(-STACK_SHOWN).map((id) => {
    const state = parse.moves[id][1];
    const [rule, dot] = grammar.states[state].items[0];
    const symbol = grammar.rules[rule].rhs[dot - 1];
    const kind = grammar.symbols[symbol].terminal ? "terminal" : "nonterminal";
    return html(
      "li",
      reduced.has(id) ? "active" : "",
      html("span", kind, nameOf(symbol)),
      html("sub", "", String(state)),
    );
  });
  return [html("li", "", now.stack.length > STACK_SHOWN ? "…" : html("sub", "", "0")), ...cells];
}

function inputCells() {
  const rest = [...parse.tokens.keys()].slice(now.shifted, now.shifted + INPUT_SHOWN);
  const texts = [
    ...rest.map((token) => shortened(textOf(token), 16)),
    rest.length < INPUT_SHOWN ? "EOF" : "…",
  ];
  return texts.map((text, i) => html("li", i === 0 ? "next" : "", text));
}

export function parseView() {
  const [stack, input, move] = [
    html("ol", "cells stack-cells"),
    html("ol", "cells"),
    html("p", "sentence"),
  ];
  const goTo = (/** @type {number} */ step) => {
    now = replayed(step);
    transport.show(step);
    stack.replaceChildren(...stackCells());
    input.replaceChildren(...inputCells());
    move.replaceChildren(...nextMove());
    stack.scrollLeft = stack.scrollWidth;
    keepPlace("step", step);
    choose({ state: parse.moves[step - 1]?.[1] ?? 0, rule: -1 });
  };
  const transport = new Transport(parse.moves.length, goTo);
  const heading = (/** @type {string} */ text) => html("h2", "", text);
  const machine = html(
    "div",
    "configuration",
    heading("Stack"),
    heading("Input"),
    stack,
    input,
    move,
  );
  followPlace(
    "step",
    (step) => (now = replayed(Math.max(0, Math.min(Number(step) || 0, parse.moves.length)))),
  );
  addEventListener("hashchange", () => machine.isConnected && goTo(now.step));
  return {
    name: "Parse",
    description: "The parse, move by move",
    panes: [
      once(() => new InputPane()),
      once(() => new TreePane()),
      once(() => new StatePane(isActive)),
    ],
    below: html("section", "", transport.element, machine),
    keys: () => transport.keys,
    onShow: () => goTo(now.step),
  };
}
