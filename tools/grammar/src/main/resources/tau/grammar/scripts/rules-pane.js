// The numbered rules of each nonterminal, with or without nullable, FIRST and FOLLOW.

import { bringIntoView, counted, html } from "explorer/dom";
import { Panel } from "explorer/panel";
import { chooseRule, chosen, follow, grammar } from "grammar/model";
import { pressable, rightSide, symbolList, written } from "grammar/notation";

export class RulesPane extends Panel {
  /** @type {HTMLElement[]} */
  #rows = [];

  /** @param {boolean} withSets */
  constructor(withSets) {
    super(withSets ? "rule-sets" : "rule-list", withSets ? "Nullable, FIRST and FOLLOW" : "Rules");
    this.header.append(html("span", "aside", counted(grammar.rules.length, "rule")));
    const groups = Map.groupBy(grammar.rules.keys(), (rule) => grammar.rules[rule].lhs);
    const rows = [...groups]
      .sort(([a], [b]) => a - b)
      .map(([lhs, rules]) => {
        const { nullable, first, follow: after } = grammar.symbols[lhs];
        const own = html("td", "", symbolList([lhs]), ...rules.map((rule) => this.#row(rule)));
        const sets = [nullable ? "yes" : "", symbolList(first), symbolList(after)];
        return html("tr", "", own, ...(withSets ? sets.map((set) => html("td", "", set)) : []));
      });
    const headings = ["Rules", "Nullable", "FIRST", "FOLLOW"].map((text) => html("th", "", text));
    const head = withSets ? html("thead", "", html("tr", "", ...headings)) : "";
    this.body.append(html("table", "plain", head, html("tbody", "", ...rows)));
    follow(this);
  }

  /** @param {number} rule */
  #row(rule) {
    const { label } = grammar.rules[rule];
    const row = html(
      "div",
      "rule-row",
      html("span", "count", `r${rule}`),
      written([["→", "sign"], ...rightSide(rule)]),
      html("span", "count", label),
    );
    this.#rows[rule] = pressable(row, () => chooseRule(rule));
    return row;
  }

  /** @override */
  refresh() {
    const kernel = grammar.states[chosen.state].items.filter(([, dot]) => dot > 0);
    this.#rows.forEach((row, rule) => {
      row.classList.toggle("chosen", rule === chosen.rule);
      row.classList.toggle(
        "related",
        kernel.some(([each]) => each === rule),
      );
    });
    const shown = this.#rows[chosen.rule >= 0 ? chosen.rule : kernel[0]?.[0]];
    if (shown) {
      bringIntoView(shown, this.body);
    }
  }
}
