// One state in full: how it is reached, its items with their lookaheads, and its conflicts.

import { bringIntoView, button, html } from "explorer/dom";
import { Panel } from "explorer/panel";
import { choose, chosen, faultsIn, follow, grammar, showTab, toneOf } from "grammar/model";
import { partsOf, pressable, prose, stateLink, symbolList, written } from "grammar/notation";

/** A shortest way from state 0, as the symbols and the states that they lead to. @param {number} goal */
function wayTo(goal) {
  /** @type {Map<number, [number, number][]>} */
  const ways = new Map([[0, []]]);
  for (const [state, way] of ways) {
    for (const edge of grammar.states[state].edges.filter(([, to]) => !ways.has(to))) {
      ways.set(edge[1], [...way, edge]);
    }
  }
  return ways.get(goal) ?? [];
}

/** @param {number} story */
function storyLink(story) {
  const { error, message } = grammar.stories[story].remark;
  const link = button(`story-link ${error ? "error" : "warning"}`, "", "Show the two trees", () => {
    showTab("Conflicts");
    document.getElementById(`story-${story}`)?.scrollIntoView();
  });
  link.append(...prose(message), " ›");
  return link;
}

export class StatePane extends Panel {
  #isActive;

  /** @param {(item: LrItem) => boolean} isActive whether an item is the one that a parse uses next */
  constructor(isActive = () => false) {
    super("state-detail", "State");
    this.#isActive = isActive;
    follow(this);
  }

  /** @override */
  refresh() {
    const { state } = chosen;
    const faults = faultsIn(state);
    const way = wayTo(state).flatMap(([symbol, to]) => [symbolList([symbol]), stateLink(to)]);
    const headings = ["Item and lookaheads", "Move"].map((text) => html("th", "", text));
    const rows = grammar.states[state].items.map((item) => this.#row(item, faults));
    this.header.firstElementChild?.replaceChildren(`State ${state}`);
    this.body.replaceChildren(
      html("p", "way", html("span", "count", "reached by"), stateLink(0), ...way),
      ...[...new Set(faults.map(({ story }) => story))].map(storyLink),
      html(
        "table",
        "plain",
        html("thead", "", html("tr", "", ...headings)),
        html("tbody", "", ...rows),
      ),
    );
    const marked = this.body.querySelector("tr.active, tr.chosen, tr.error");
    if (marked) {
      bringIntoView(marked, this.body);
    }
  }

  /** @param {LrItem} item @param {Clash[]} faults */
  #row(item, faults) {
    const [rule, dot, set] = item;
    const next = grammar.rules[rule].rhs[dot];
    const target = grammar.states[chosen.state].edges.find(([symbol]) => symbol === next);
    const move = target
      ? [grammar.symbols[next].terminal ? "shift " : "goto ", stateLink(target[1])]
      : [`reduce r${rule}`];
    const own = faults.filter(({ rules, terminals }) =>
      target ? rules.length === 1 && terminals.includes(next) : rules.includes(rule),
    );
    const lookaheads = html("div", "lookaheads", symbolList(grammar.sets[set]));
    const text = pressable(html("td", "", written(partsOf(rule, dot)), lookaheads), () =>
      choose({ rule }),
    );
    const row = html("tr", toneOf(own), text, html("td", "move", ...move));
    row.classList.toggle("closure", dot === 0 && Boolean(target));
    row.classList.toggle("complete", !target);
    row.classList.toggle("chosen", rule === chosen.rule);
    row.classList.toggle("active", this.#isActive(item));
    return row;
  }
}
