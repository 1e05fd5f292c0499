// The action and goto tables. A cell with a conflict also shows the moves that lose.

import { bringIntoView, html } from "explorer/dom";
import { Panel } from "explorer/panel";
import { choose, chosen, EOF, follow, grammar, START, toneOf } from "grammar/model";
import { partsOf, symbolList } from "grammar/notation";

/** @param {string} text such as s4 or r2 */
function meaning(text) {
  const number = Number(text.slice(1));
  const rule = () =>
    partsOf(number)
      .map(([part]) => part)
      .join(" ");
  return text[0] === "r"
    ? `reduce by ${rule()}`
    : text[0] === "s"
      ? `shift, to state ${number}`
      : "";
}

/** @param {string | undefined} winner @param {Clash[]} clashes @param {number | undefined} edge */
function cell(winner, clashes, edge) {
  const rivals = clashes.flatMap(({ rules }) => [
    ...(rules.length === 1 ? [`s${edge}`] : []),
    ...rules.map((rule) => `r${rule}`),
  ]);
  const losers = [...new Set(rivals)].filter((move) => move !== winner);
  const tone = toneOf(clashes);
  const element = html("td", tone || (clashes.length > 0 ? "settled" : ""));
  if (winner) {
    element.append(html("span", winner[0] === "r" ? "reduce" : "shift", winner));
    element.title = meaning(winner) + (losers.length > 0 ? `, and not ${losers.join(" or ")}` : "");
  }
  element.append(...(tone ? losers.map((move) => html("s", "", move)) : []));
  return element;
}

/** @param {number} state @param {number[]} columns @param {Clash[]} clashes */
function row(state, columns, clashes) {
  const { edges, shifts, reductions } = grammar.states[state];
  const targets = new Map(edges);
  /** @type {Map<number, string>} */
  const moves = new Map();
  shifts.forEach(([terminal, to]) => moves.set(terminal, terminal === EOF ? "acc" : `s${to}`));
  reductions.forEach(([terminal, rule]) => moves.set(terminal, `r${rule}`));
  const cells = columns.map((symbol) =>
    grammar.symbols[symbol].terminal
      ? cell(
          moves.get(symbol),
          clashes.filter(({ terminals }) => terminals.includes(symbol)),
          targets.get(symbol),
        )
      : html("td", "goto", String(targets.get(symbol) ?? "")),
  );
  const element = html("tr", "", html("th", toneOf(clashes), String(state)), ...cells);
  element.addEventListener("click", ({ target }) => {
    const reduced = reductions.find(([terminal]) =>
      cells[columns.indexOf(terminal)].contains(/** @type {Node} */ (target)),
    );
    choose({ state, rule: reduced?.[1] ?? -1 });
  });
  return element;
}

export class TablePane extends Panel {
  #rows;

  constructor() {
    super("lr-table", "Action and goto");
    this.header.append(html("span", "aside", "s4 shifts to state 4 · r2 reduces by rule 2"));
    const used = new Set(grammar.rules.flatMap(({ rhs }) => rhs));
    const symbols = [...grammar.symbols.keys()].filter(
      (each) => each > EOF && each !== START && used.has(each),
    );
    const terminals = [...symbols.filter((each) => grammar.symbols[each].terminal), EOF];
    const columns = [...terminals, ...symbols.filter((each) => !grammar.symbols[each].terminal)];
    const clashes = Map.groupBy(grammar.clashes, ({ state }) => state);
    this.#rows = grammar.states.map((_, state) => row(state, columns, clashes.get(state) ?? []));
    const headings = columns.map((symbol) => html("th", "", symbolList([symbol])));
    headings.forEach((heading) => (heading.title = heading.textContent ?? ""));
    const head = html("thead", "", html("tr", "", html("th", "", "State"), ...headings));
    this.body.append(
      html(
        "table",
        columns.length > 14 ? "grid wide" : "grid",
        head,
        html("tbody", "", ...this.#rows),
      ),
    );
    follow(this);
  }

  /** @override */
  refresh() {
    this.#rows.forEach((each, state) => each.classList.toggle("chosen", state === chosen.state));
    bringIntoView(this.#rows[chosen.state], this.body);
  }
}
