// Symbols, rules, items and messages, as they are written everywhere on the page.

import { button, html } from "explorer/dom";
import { choose, grammar } from "grammar/model";

/** @param {number} symbol */
export function nameOf(symbol) {
  return grammar.symbols[symbol].name;
}

/** @typedef {[text: string, kind: string]} Part */

/** @param {number} symbol @returns {Part} */
function partOf(symbol) {
  return [nameOf(symbol), grammar.symbols[symbol].terminal ? "terminal" : "nonterminal"];
}

/** The right side of a rule, or with a dot, of an item. @param {number} rule @returns {Part[]} */
export function rightSide(rule, dot = -1) {
  const parts = grammar.rules[rule].rhs.map(partOf);
  if (dot >= 0) {
    parts.splice(dot, 0, ["•", "dot"]);
  }
  return parts.length > 0 ? parts : [["ε", "sign"]];
}

/** @param {number} rule @returns {Part[]} */
export function partsOf(rule, dot = -1) {
  return [partOf(grammar.rules[rule].lhs), ["→", "sign"], ...rightSide(rule, dot)];
}

/** @param {Part[]} parts */
export function written(parts) {
  return html("code", "", ...parts.flatMap(([text, kind]) => [html("span", kind, text), " "]));
}

/** @param {number[]} symbols */
export function symbolList(symbols) {
  return written(symbols.map(partOf));
}

/** @param {number} state */
export function stateLink(state) {
  return button("state-link", String(state), `Go to state ${state}`, () => choose({ state }));
}

/** Makes an element act as a button. @template {HTMLElement | SVGElement} T @param {T} element @param {() => void} action */
export function pressable(element, action) {
  element.tabIndex = 0;
  element.classList.add("pressable");
  element.addEventListener("click", action);
  element.addEventListener("keydown", (event) => {
    if (event instanceof KeyboardEvent && event.key === "Enter") {
      action();
    }
  });
  return element;
}

/** Messages quote code between backticks. @param {string} text */
export function prose(text) {
  return text.split(/`([^`]+)`/).map((part, i) => (i % 2 ? html("code", "", part) : part));
}

/** The indented lines of a note are code. @param {string} note */
function paragraphs(note) {
  return note
    .split(/((?:\n {2}.*)+)\n?/)
    .map((part, i) =>
      i % 2
        ? html("pre", "", part.replaceAll("\n  ", "\n").slice(1))
        : html("p", "", ...prose(part)),
    );
}

/** @param {Remark} remark @param {Node[]} figures to stand before the notes */
export function card({ error, message, pointers, notes }, ...figures) {
  const severity = error ? "error" : "warning";
  return html(
    "div",
    `remark-card ${severity}`,
    html("p", "message", html("strong", "", severity), " ", ...prose(message)),
    ...pointers.map(({ line, quoted, text }) =>
      html("p", "", `line ${line}: `, html("code", "", quoted), " — ", ...prose(text)),
    ),
    ...figures,
    ...notes.flatMap(paragraphs),
  );
}
