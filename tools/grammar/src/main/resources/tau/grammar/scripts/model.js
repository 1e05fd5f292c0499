// The page's data, and what the reader has chosen in it.

import { keepPlace } from "explorer/address";
import { byId } from "explorer/dom";

/** @type {GrammarPage} */
export const page = JSON.parse(byId("contents").textContent ?? "");

// A view that reads one of these exists only if the page has it.
export const grammar = /** @type {GrammarContents} */ (page.grammar);
export const lexer = /** @type {LexerContents} */ (page.lexer);
export const parse = /** @type {ParseContents} */ (page.parse);

export const EOF = 0;
export const START = 2;

/** A state and a rule of the grammar, and a rule of the lexer; -1 is no rule. */
export const chosen = { state: 0, rule: -1, pattern: -1 };

const changes = new EventTarget();

/** @param {Partial<typeof chosen>} change */
export function choose(change) {
  Object.assign(chosen, change);
  if (change.state !== undefined) {
    keepPlace("state", change.state);
  }
  changes.dispatchEvent(new Event("change"));
}

/** Refreshes a panel after each choice, while it is shown. @param {{ element: Element, refresh(): void }} panel */
export function follow(panel) {
  changes.addEventListener("change", () => panel.element.isConnected && panel.refresh());
}

/** Asks for a tab. @param {string} name */
export function showTab(name) {
  dispatchEvent(new CustomEvent("tab", { detail: name }));
}

/** Chooses a rule, and a state that has begun it: this one, or one where it is complete. @param {number} rule */
export function chooseRule(rule) {
  const end = grammar.rules[rule].rhs.length;
  const here = grammar.states[chosen.state].items.some(([each, dot]) => each === rule && dot > 0);
  const there = grammar.states.findIndex(({ items }) =>
    items.some(([each, dot]) => each === rule && dot === end),
  );
  choose({ rule, state: here || there < 0 ? chosen.state : there });
}

/** The conflicts of a state that have a message. @param {number} state */
export function faultsIn(state) {
  return grammar.clashes.filter((clash) => clash.state === state && clash.story >= 0);
}

/** The class that colours some conflicts. @param {Clash[]} clashes */
export function toneOf(clashes) {
  if (clashes.some(({ settlement }) => settlement === "reported")) {
    return "error";
  }
  return clashes.some(({ story }) => story >= 0) ? "warning" : "";
}
