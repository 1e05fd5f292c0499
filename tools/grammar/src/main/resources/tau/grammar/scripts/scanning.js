// Runs the lexer's DFA on a text that the reader may edit, keeping every step.

import { lexer } from "grammar/model";

/**
 * @typedef {object} Attempt the search for one token
 * @property {number} start
 * @property {number[]} path the DFA's states, before each character and after the last
 * @property {number} rule the one with the longest match, or -1
 * @property {number} end of the token
 * @property {number} lexicalState
 */
/** @typedef {{ attempt: number, read: number, done: boolean }} ScanStep */

/** @param {string} character */
export function classOf(character) {
  const code = character.codePointAt(0) ?? -1;
  return lexer.classes.findIndex((ranges) =>
    ranges.some(([first, last]) => first <= code && code <= last),
  );
}

/** The states that the DFA passes before it has no move. @param {number} state @param {string[]} text */
function walk(state, text) {
  const path = [state];
  for (const character of text) {
    state = lexer.dfa[state].next[classOf(character)] ?? -1;
    if (state < 0) {
      break;
    }
    path.push(state);
  }
  return path;
}

/** How many of the characters read belong to the token, and not to a lookahead. @param {number} state @param {string[]} read */
function tokenLength(state, read) {
  const { look, cut } = lexer.dfa[state];
  if (look === "GENERAL_LOOK") {
    const [forwards, backwards] = [walk(cut[0], read), walk(cut[1], read.toReversed())];
    const accepts = (/** @type {number} */ each) => Boolean(lexer.dfa[each]?.look);
    return forwards.findLastIndex(
      (each, i) => accepts(each) && accepts(backwards[read.length - i]),
    );
  }
  return look === "FIXED_BASE" ? cut[0] : read.length - cut[0];
}

/** How much of a path is the longest match; -1 if no state on it accepts. @param {number[]} path */
export function longest(path) {
  return path.findLastIndex((state) => lexer.dfa[state].rule >= 0);
}

/** @param {string[]} text */
export function scan(text) {
  /** @type {Attempt[]} */
  const attempts = [];
  let [start, lexicalState] = [0, 0];
  const isRepeat = () =>
    attempts.some((each) => each.start === start && each.lexicalState === lexicalState);
  while ((start < text.length || attempts.length === 0) && !isRepeat()) {
    const entry =
      lexer.entries[lexicalState][start === 0 || /[\r\n]/.test(text[start - 1]) ? 1 : 0];
    const path = walk(entry, text.slice(start));
    const best = longest(path);
    const rule = best < 0 ? -1 : lexer.dfa[path[best]].rule;
    const length = best < 0 ? 0 : tokenLength(path[best], text.slice(start, start + best));
    const end = start + Math.max(0, length - (lexer.rules[rule]?.pushback ?? 0));
    attempts.push({ start, path, rule, end, lexicalState });
    if (rule < 0 || lexer.rules[rule].outcome === "error") {
      break;
    }
    start = end;
    lexicalState = lexer.rules[rule].begins < 0 ? lexicalState : lexer.rules[rule].begins;
  }
  /** @type {ScanStep[]} */
  const steps = attempts.flatMap(({ path }, attempt) => [
    ...path.map((_, read) => ({ attempt, read, done: false })),
    { attempt, read: path.length - 1, done: true },
  ]);
  return { text, attempts, steps };
}

/** The text and the step that the page shows. @type {ReturnType<typeof scan> & { step: number }} */
export const scanner = { text: [], attempts: [], steps: [], step: 0 };

export function current() {
  const step = scanner.steps[scanner.step];
  const attempt = scanner.attempts[step.attempt];
  return { ...step, ...attempt, state: attempt.path[step.read] };
}

/** @param {string} character */
export function visible(character) {
  const known = { " ": "␣", "\n": "\\n", "\r": "\\r", "\t": "\\t", "\f": "\\f" }[character];
  const escape = () => `\\u${character.codePointAt(0)?.toString(16).padStart(4, "0")}`;
  return known ?? (/[\p{C}\p{Z}\p{M}]/u.test(character) ? escape() : character);
}

/** @param {number[]} classes */
function rangesOf(classes) {
  /** @type {[number, number][]} */
  const joined = [];
  for (const [first, last] of classes
    .flatMap((code) => lexer.classes[code])
    .sort(([a], [b]) => a - b)) {
    const previous = joined.at(-1);
    if (previous?.[1] === first - 1) {
      previous[1] = last;
    } else {
      joined.push([first, last]);
    }
  }
  return joined;
}

/** Writes ranges as a pattern would, with a … for those past ASCII. @param {[number, number][]} ranges */
function spelt(ranges) {
  const show = (/** @type {number} */ code) => visible(String.fromCodePoint(code));
  const plain = ranges.filter(([first], i) => first < 127 || i === 0).slice(0, 6);
  const parts = plain.map(([first, last]) =>
    first === last ? show(first) : show(first) + (last > first + 1 ? "-" : "") + show(last),
  );
  return parts.join("") + (plain.length < ranges.length ? "…" : "");
}

/** The label of an arrow that is taken on these classes. @param {number[]} classes */
export function labelOf(classes) {
  const ranges = rangesOf(classes);
  if (ranges.length === 1 && ranges[0][0] === ranges[0][1]) {
    return spelt(ranges);
  }
  const others = rangesOf([...lexer.classes.keys()].filter((code) => !classes.includes(code)));
  const size = (/** @type {[number, number][]} */ some) =>
    some.reduce((sum, [a, b]) => sum + b - a + 1, 0);
  return size(ranges) > size(others) ? `[^${spelt(others)}]` : `[${spelt(ranges)}]`;
}
