// The LALR automaton: all of a small one, or the neighbourhood of the chosen state.

import { shortened, svg } from "explorer/dom";
import { DrawingPane, widthOf } from "grammar/drawing";
import { choose, chosen, faultsIn, follow, grammar, toneOf } from "grammar/model";
import { nameOf, partsOf, pressable } from "grammar/notation";
import { drawTree, placed, spanningTree } from "grammar/spanning-tree";

/** @import { Part } from "grammar/notation" */

const SMALL = 20;
const MOST_DRAWN = 150;
const MOST_NEIGHBOURS = 9;

const ROW = 18;
const TITLE = 22;
const PADDING = 8;

/** An item, cut down to the symbols near its dot. A complete one has its lookaheads. @param {LrItem} item @param {number} reach */
function linesOf([rule, dot, set], reach) {
  const [lhs, arrow, ...right] = partsOf(rule, dot);
  /** @type {Part} */
  const more = ["…", "sign"];
  const parts = [
    lhs,
    arrow,
    ...(dot > reach + 1 ? [more, ...right.slice(dot - reach, dot)] : right.slice(0, dot)),
    ...(right.length > dot + reach + 2
      ? [...right.slice(dot, dot + reach + 1), more]
      : right.slice(dot)),
  ];
  /** @type {Part} */
  const lookaheads = [
    `  on ${shortened(grammar.sets[set].map(nameOf).join(" "), 24)}`,
    "lookaheads",
  ];
  const isComplete = dot === grammar.rules[rule].rhs.length && reach > 1;
  return [{ rule, parts }, ...(isComplete ? [{ rule, parts: [lookaheads] }] : [])];
}

/** @param {number} state @param {SVGElement[]} children */
function group(state, kind = "", ...children) {
  const classes = `${kind} ${toneOf(faultsIn(state))} ${state === chosen.state ? "chosen" : ""}`;
  return pressable(svg("g", { class: classes }, ...children), () => choose({ state, rule: -1 }));
}

/** @param {number} state @param {LrItem[]} items @param {number} most @param {number} reach */
function box(state, items, most, reach) {
  const shown = items.slice(0, items.length > most ? most - 1 : most);
  const lines = shown.flatMap((item) => linesOf(item, reach));
  if (items.length > most) {
    lines.push({ rule: -2, parts: [[`and ${items.length - shown.length} more`, "sign"]] });
  }
  const title = `State ${state}${toneOf(faultsIn(state)) ? " · conflict" : ""}`;
  const texts = [title, ...lines.map(({ parts }) => parts.map(([text]) => text).join(" "))];
  const width = Math.max(...texts.map(widthOf)) + 2 * PADDING;
  const height = TITLE + lines.length * ROW + 6;
  const rows = lines.flatMap(({ rule, parts }, i) => {
    const y = TITLE + i * ROW;
    const words = parts.map(([text, kind]) => svg("tspan", { class: kind }, `${text} `));
    const text = svg("text", { x: PADDING, y: y + ROW / 2 }, ...words);
    const band = svg("rect", { class: "band", x: 2, y, width: width - 4, height: ROW });
    return rule === chosen.rule ? [band, text] : [text];
  });
  const frame = svg("rect", { width, height, rx: 7 });
  const caption = svg("text", { class: "caption", x: PADDING, y: TITLE / 2 + 1 }, title);
  return { width, height, element: group(state, "state-box", frame, caption, ...rows) };
}

/** @param {number} state */
function kernelBox(state) {
  const kernel = grammar.states[state].items.filter(([, dot], i) => dot > 0 || i === 0);
  return box(state, kernel, 2, 1);
}

/** @param {number} state */
function stub(state) {
  const width = widthOf(String(state)) + 16;
  const number = svg("text", { x: width / 2, y: 9, "text-anchor": "middle" }, String(state));
  const pill = svg("rect", { width, height: 18, rx: 9 });
  return { width, height: 18, element: group(state, "stub", pill, number) };
}

/** @param {number} state */
function moves(state) {
  return grammar.states[state].edges.map(([symbol, to]) => ({
    to,
    label: nameOf(symbol),
    kind: grammar.symbols[symbol].terminal ? "on-terminal" : "on-nonterminal",
  }));
}

function whole() {
  const figure = (/** @type {number} */ state) => box(state, grammar.states[state].items, 8, 6);
  return drawTree(spanningTree(0, { moves, figure, stub }));
}

/** @param {number} centre */
function neighbourhood(centre) {
  const neighbour = moves(centre).length > MOST_NEIGHBOURS ? stub : kernelBox;
  const root = spanningTree(centre, {
    moves: (state) => (state === centre ? moves(state) : []),
    figure: (state) =>
      state === centre ? box(state, grammar.states[state].items, 16, 2) : neighbour(state),
    stub,
  });
  const sources = [...grammar.states.keys()].filter(
    (state) => state !== centre && moves(state).some(({ to }) => to === centre),
  );
  const entry = sources.flatMap(moves).find(({ to }) => to === centre);
  Object.assign(root, { label: entry?.label ?? "", kind: entry?.kind ?? "" });

  return drawTree(
    root,
    sources.map((state) => placed(stub(state), { label: "" })),
  );
}

export class AutomatonPane extends DrawingPane {
  #scope;
  #state;

  constructor() {
    super("LALR(1) automaton", "automaton");
    const count = grammar.states.length;
    const scopes = ["Neighbourhood", `All ${count} states`];
    this.#scope = this.addMenu("Scope", scopes, () => this.refresh());
    this.#scope.selectedIndex = count <= SMALL ? 1 : 0;
    this.#scope.hidden = count > MOST_DRAWN;
    const states = grammar.states.map(
      (_, state) => `State ${state}${faultsIn(state).length > 0 ? " · conflict" : ""}`,
    );
    this.#state = this.addMenu("State", states, () =>
      choose({ state: this.#state.selectedIndex, rule: -1 }),
    );
    follow(this);
  }

  /** @override */
  refresh() {
    this.#state.selectedIndex = chosen.state;
    this.draw(this.#scope.selectedIndex === 1 ? whole() : neighbourhood(chosen.state));
    this.reveal(this.body.querySelector(".state-box.chosen"));
  }
}
