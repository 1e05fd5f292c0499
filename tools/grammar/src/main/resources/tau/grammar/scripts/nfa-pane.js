// One rule's NFA, with the states that it can be in after the characters read so far.

import { html, svg } from "explorer/dom";
import { layOutGraph } from "explorer/graph-layout";
import { roundState } from "grammar/dfa-pane";
import { DrawingPane, widthOf } from "grammar/drawing";
import { chosen, follow, lexer } from "grammar/model";
import { classOf, current, labelOf, scanner } from "grammar/scanning";

const MOST_DRAWN = 200;

/** The rule that the reader chose, or else the one that takes the current token. */
export function shownRule() {
  return chosen.pattern >= 0 ? chosen.pattern : Math.max(0, current().rule);
}

/** @param {Arc[]} arcs @param {string[]} text */
function statesAfter(arcs, text) {
  const closure = (/** @type {number[]} */ states) => {
    const closed = new Set(states);
    for (const state of closed) {
      arcs
        .filter((arc) => arc.from === state && arc.classes.length === 0)
        .forEach(({ to }) => closed.add(to));
    }
    return closed;
  };
  return text
    .map(classOf)
    .reduce(
      (states, code) =>
        closure(
          arcs
            .filter(({ from, classes }) => states.has(from) && classes.includes(code))
            .map(({ to }) => to),
        ),
      closure([0]),
    );
}

/** The states that the shown rule's NFA can be in now. */
export function activeStates() {
  const { start, read } = current();
  return statesAfter(lexer.rules[shownRule()].nfa.arcs, scanner.text.slice(start, start + read));
}

/** Lays the NFA out from the top down, with room for each label, and then turns it on its side. @param {PatternRow["nfa"]} nfa @param {Set<number>} active */
function picture({ size, accepting, arcs }, active) {
  const labels = arcs.map(({ classes }) => (classes.length > 0 ? labelOf(classes) : "ε"));
  const states = Array.from({ length: size }, (_, state) => {
    const before = labels.filter((_label, i) => arcs[i].to === state).map(widthOf);
    const lead = Math.max(0, ...before.map((width) => width - 8));
    return {
      lead,
      ...roundState(
        String(state),
        state === accepting,
        `round ${active.has(state) ? "active" : ""}`,
      ),
    };
  });
  const edges = arcs.map(({ from, to }, i) => ({ from, to, when: labels[i], exceptional: false }));
  const graph = layOutGraph(
    states.map(({ width, height, lead }) => ({ width: height, height: width + lead })),
    edges,
  );
  const parts = graph.arrows.map(({ edge, path }) => {
    const { lead } = states[edge.to];
    const turned = svg("path", { d: path, transform: "matrix(0 1 1 0 0 0)" });
    const length = turned.getTotalLength();
    const end = turned.getPointAtLength(length);
    const middle =
      lead > 0 ? { x: end.x, y: end.y + lead / 2 - 18 } : turned.getPointAtLength(length / 2);
    const tip = end.y + lead + (end.x - graph.blocks[edge.to].x) ** 2 / 30;
    turned.setAttribute("d", `${path}V${tip - 4}`);
    return svg(
      "g",
      { class: `arc ${edge.when === "ε" ? "empty" : "on-terminal"}` },
      turned,
      svg("path", { class: "head", d: `M${tip} ${end.x}l-8 -3.6v7.2z` }),
      svg("text", { x: middle.y, y: middle.x - 9, "text-anchor": "middle" }, edge.when),
    );
  });
  states.forEach(({ element, lead, height }, state) => {
    const { x, y } = graph.blocks[state];
    element.setAttribute("transform", `translate(${y + lead} ${x - height / 2})`);
  });
  return {
    width: graph.height,
    height: graph.width,
    parts: [...parts, ...states.map(({ element }) => element)],
  };
}

export class NfaPane extends DrawingPane {
  constructor() {
    super("NFA of one rule", "nfa");
    follow(this);
  }

  /** @override */
  refresh() {
    const { pattern, nfa } = lexer.rules[shownRule()];
    this.header.firstElementChild?.replaceChildren("NFA of ", html("code", "", pattern));
    if (nfa.size === 0 || nfa.size > MOST_DRAWN) {
      const reason =
        nfa.size === 0
          ? "This rule matches no text."
          : `Its ${nfa.size} states are too many to draw.`;
      this.body.replaceChildren(html("p", "notice", reason));
      return;
    }
    this.draw(picture(nfa, activeStates()));
    this.reveal(this.body.querySelector(".active"));
  }
}
