// The lexer's views: its rules beside an automaton, over a text that is stepped a character at a time.

import { followPlace, keepPlace } from "explorer/address";
import { bringIntoView, html } from "explorer/dom";
import { Panel } from "explorer/panel";
import { once } from "explorer/tabs";
import { Transport } from "explorer/transport";
import { DfaPane } from "grammar/dfa-pane";
import { choose, chosen, follow, lexer } from "grammar/model";
import { activeStates, NfaPane, shownRule } from "grammar/nfa-pane";
import { pressable } from "grammar/notation";
import { current, longest, scan, scanner, visible } from "grammar/scanning";

const TAPE_REACH = 60;

/** The rule with the longest match so far, and where that match ends. */
function bestSoFar() {
  const { path, read, start } = current();
  const length = longest(path.slice(0, read + 1));
  return { rule: lexer.dfa[path[length]]?.rule ?? -1, end: start + length };
}

class PatternsPane extends Panel {
  #rows = lexer.rules.map(({ pattern, outcome }, rule) =>
    pressable(
      html(
        "tr",
        "",
        html("td", "", html("code", "", pattern)),
        html("td", "move", html("code", "terminal", outcome)),
      ),
      () => choose({ pattern: chosen.pattern === rule ? -1 : rule }),
    ),
  );

  constructor() {
    super("rule-list", "Rules");
    this.body.append(html("table", "plain", html("tbody", "", ...this.#rows)));
    follow(this);
  }

  /** @override */
  refresh() {
    const { rule } = bestSoFar();
    this.#rows.forEach((row, i) => {
      row.classList.toggle("chosen", i === chosen.pattern);
      row.classList.toggle("best", i === rule);
    });
    const shown = this.#rows[chosen.pattern >= 0 ? chosen.pattern : rule];
    if (shown) {
      bringIntoView(shown, this.body);
    }
  }
}

/** @param {number} start @param {number} end */
function quoted(start, end) {
  return html("code", "", scanner.text.slice(start, end).map(visible).join(""));
}

function nfaSentence() {
  const { start, read } = current();
  const states = [...activeStates()].sort((a, b) => a - b);
  const when = read === 0 ? ["At first"] : ["After ", quoted(start, start + read)];
  const accepts = states.includes(lexer.rules[shownRule()].nfa.accepting);
  return states.length === 0
    ? [...when, " this NFA has no state left: its rule cannot match."]
    : [
        ...when,
        ` this NFA can be in {${states.join(", ")}}`,
        accepts ? ", and so it matches." : ".",
      ];
}

function sentence() {
  const { start, end, read, done, state, rule, lexicalState } = current();
  const best = bestSoFar();
  const at = start + read;
  const strong = (/** @type {string} */ text, tone = "") => html("strong", tone, text);
  if (done) {
    const why = at < scanner.text.length ? ["No move on ", quoted(at, at + 1)] : ["The text ends"];
    const back = at > end ? [", and it goes back to read ", quoted(end, at), " again."] : ["."];
    return rule < 0
      ? [...why, ", and ", strong("no rule has matched.", "error")]
      : [
          ...why,
          ", so the longest match is ",
          quoted(start, end),
          ": ",
          strong(lexer.rules[rule].outcome),
          ...back,
        ];
  }
  if (read === 0) {
    return [
      `A token begins, in state ${state}${lexer.states.length > 1 ? ` of ${lexer.states[lexicalState]}` : ""}.`,
    ];
  }
  const accepts =
    best.end === at
      ? [", which accepts ", quoted(start, at), " as ", strong(lexer.rules[best.rule].outcome)]
      : [", which accepts nothing"];
  return [quoted(at - 1, at), ` leads to state ${state}`, ...accepts, "."];
}

/** The tokens so far, each over its terminal, and then the characters one by one. */
function tape() {
  const { attempt, start, end, read, done } = current();
  const tokens = scanner.attempts
    .slice(0, attempt + (done ? 1 : 0))
    .filter(({ rule }) => rule >= 0);
  const cells = tokens
    .slice(-TAPE_REACH)
    .map((token) =>
      html(
        "li",
        `lexeme ${lexer.rules[token.rule].outcome === "skip" ? "skipped" : ""}`,
        quoted(token.start, token.end),
        html("sub", "", lexer.rules[token.rule].outcome),
      ),
    );
  const first = done ? end : start;
  const best = bestSoFar().end;
  const rest = scanner.text.slice(first, start + read + TAPE_REACH).map((character, i) => {
    const kind = first + i < best ? "best" : first + i < start + read ? "active" : "";
    return html(
      "li",
      `character ${done ? "" : kind} ${first + i === (done ? end : start + read) ? "next" : ""}`,
      visible(character),
    );
  });
  return [...cells, ...rest];
}

export function lexerViews() {
  const text = html("textarea");
  Object.assign(text, {
    rows: 1,
    maxLength: 2000,
    spellcheck: false,
    ariaLabel: "The text to scan",
  });
  const [cells, told, controls] = [html("ol", "cells tape"), html("p", "sentence"), html("div")];
  let showsNfa = false;
  follow({
    element: told,
    refresh: () =>
      told.replaceChildren(...(showsNfa && !current().done ? nfaSentence() : sentence())),
  });
  const goTo = (/** @type {number} */ step) => {
    scanner.step = Math.max(0, Math.min(step, scanner.steps.length - 1));
    transport.show(scanner.step);
    cells.replaceChildren(...tape());

    const head = cells.querySelector(".next") ?? cells.lastElementChild;
    cells.scrollLeft = head instanceof HTMLElement ? head.offsetLeft - cells.clientWidth * 0.6 : 0;
    keepPlace("scan", scanner.step);
    choose({});
  };
  let transport = new Transport(0, goTo);
  const restart = () => {
    Object.assign(scanner, scan([...text.value]));
    // This also stops the old buttons from playing.
    transport.keys.Home();
    transport = new Transport(scanner.steps.length - 1, goTo);
    controls.replaceChildren(transport.element);
  };
  text.addEventListener("input", () => {
    keepPlace("text", text.value);
    restart();
    goTo(0);
  });
  text.addEventListener("keydown", (event) => {
    event.stopPropagation();
    if (event.key === "Escape" || (event.key === "Enter" && !event.shiftKey)) {
      event.preventDefault();
      text.blur();
    }
  });
  let step = 0;
  followPlace("scan", (place) => (step = Number(place) || 0));
  followPlace("text", (place) => {
    text.value = place || lexer.sample;
    restart();
    goTo(step);
  });
  const shared = {
    below: html(
      "section",
      "",
      controls,
      html("div", "scanning", html("label", "", html("span", "count", "Text"), text), cells, told),
    ),
    keys: () => transport.keys,
    onShow(/** @type {string} */ name) {
      showsNfa = name === "NFA";
      goTo(scanner.step);
    },
  };
  const patterns = once(() => new PatternsPane());
  return [
    {
      ...shared,
      name: "DFA",
      description: "The longest match, a character at a time",
      panes: [patterns, once(() => new DfaPane())],
    },
    {
      ...shared,
      name: "NFA",
      description: "The automaton of one rule",
      panes: [patterns, once(() => new NfaPane())],
    },
  ];
}
