// The lexer's DFA: all of it, or the states that the current token passes.

import { shortened, svg } from "explorer/dom";
import { DrawingPane, widthOf } from "grammar/drawing";
import { choose, follow, lexer } from "grammar/model";
import { pressable } from "grammar/notation";
import { current, labelOf, longest } from "grammar/scanning";
import { drawTree, spanningTree } from "grammar/spanning-tree";

const SMALL = 24;
const MOST_DRAWN = 400;
const MOST_MOVES = 4;
const HEIGHT = 30;

/** A state as a circle, or as a pill if it has more to say; an accepting one has two rims. @param {string} text @param {boolean} accepting @param {string} kind */
export function roundState(text, accepting, kind, height = HEIGHT) {
  const width = Math.max(height, widthOf(text) + (text.length > 2 ? height * 0.7 : 0));
  const rim = (/** @type {number} */ inset) =>
    svg("rect", {
      x: inset,
      y: inset,
      width: width - 2 * inset,
      height: height - 2 * inset,
      rx: height / 2 - inset,
    });
  const label = svg("text", { x: width / 2, y: height / 2, "text-anchor": "middle" }, text);
  return {
    width,
    height,
    element: svg("g", { class: kind }, rim(0), accepting ? rim(3) : "", label),
  };
}

/** @param {number} state */
function moves(state) {
  const targets = Map.groupBy(lexer.dfa[state].next.keys(), (code) => lexer.dfa[state].next[code]);
  targets.delete(-1);
  return [...targets]
    .map(([to, classes]) => ({ to, label: labelOf(classes) }))
    .sort((a, b) => a.label.length - b.label.length);
}

export class DfaPane extends DrawingPane {
  #scope;

  constructor() {
    super("DFA of all the rules", "dfa");
    const count = lexer.dfa.length;
    this.#scope = this.addMenu("Scope", ["This token's path", `All ${count} states`], () =>
      this.refresh(),
    );
    this.#scope.selectedIndex = count <= SMALL ? 1 : 0;
    this.#scope.hidden = count > MOST_DRAWN;
    follow(this);
  }

  /** @override */
  refresh() {
    const { path, read, done } = current();
    const passed = path.slice(0, read + 1);
    const best = passed[longest(passed)];
    const here = done && best !== undefined ? best : path[read];
    const isTaken = (
      /** @type {number[]} */ states,
      /** @type {number} */ from,
      /** @type {number} */ to,
    ) => states.some((state, i) => state === from && states[i + 1] === to);
    const whole = this.#scope.selectedIndex === 1;
    const figure = (/** @type {number} */ state) => {
      const { rule } = lexer.dfa[state];
      const kind =
        state === here
          ? "active"
          : state === best
            ? "best"
            : passed.includes(state)
              ? "passed"
              : "";
      const text =
        rule < 0 ? String(state) : `${state} ${shortened(lexer.rules[rule].outcome, 14)}`;
      const drawn = roundState(text, rule >= 0, `round ${kind}`);
      pressable(drawn.element, () => choose({ pattern: rule }));
      return drawn;
    };
    const shownMoves = (/** @type {number} */ from) => {
      const all = whole || path.includes(from) ? moves(from) : [];
      const shown = all
        .filter(({ to }, i) => whole || i < MOST_MOVES || to === from || isTaken(path, from, to))
        .map((move) => ({ ...move, kind: isTaken(passed, from, move.to) ? "taken" : "" }));
      const others = { label: `${all.length - shown.length} more`, to: -1, kind: "empty" };
      return shown.length < all.length ? [...shown, others] : shown;
    };
    const stub = (/** @type {number} */ state) =>
      roundState(state < 0 ? "…" : String(state), false, "stub", 20);
    this.draw(drawTree(spanningTree(path[0], { moves: shownMoves, figure, stub })));
    this.reveal(this.body.querySelector(".active"));
  }
}
