// Finds the words to colour in one line of Jasmin, or of what a stage prints.

const JASMIN =
  /(?<string>"(?:\\.|[^"\\])*"?)|(?<comment>;.*)|(?<label>[^\s:]+:(?=\s|$))|(?<word>\S+)/g;

const KEYWORDS =
  "fun fn let in end if then else match with when while do val var type return break continue " +
  "switch case default goto shift reduce static struct typedef void const for";

const STAGE = new RegExp(
  [
    /(?<string>"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])')/.source,
    /(?<comment>\/\/.*|\/\*.*|^\s*\* .*|#\d+)/.source,
    /(?<number>\d[\w.:]*)/.source,
    `(?<keyword>(?:${KEYWORDS.replaceAll(" ", "|")})(?![\\w$]))`,
    /(?<type>[A-Z][\w$]*)|(?<name>[\w$]+)/.source,
  ].join("|"),
  "g",
);

/** Each match, with the name of its group as its kind. @param {string} text @param {RegExp} pattern @returns {Word[]} */
function scan(text, pattern) {
  return [...text.matchAll(pattern)].map(({ index, 0: word, groups = {} }) => ({
    start: index,
    end: index + word.length,
    kind: Object.keys(groups).find((name) => groups[name] !== undefined) ?? "",
  }));
}

/** @param {string} text */
export function stageWords(text) {
  return scan(text, STAGE);
}

/** @param {string} text */
export function jasminWords(text) {
  const words = scan(text, JASMIN);
  let directive = false;
  words
    .filter(({ kind }) => kind === "word")
    .forEach((word, place) => {
      const spelling = text.slice(word.start, word.end);
      directive ||= place === 0 && spelling.startsWith(".");
      if (directive) {
        word.kind = /^\.(method|class|end)$/.test(spelling)
          ? "keyword"
          : place === 0
            ? "directive"
            : "name";
      } else if (/^-?\d/.test(spelling)) {
        word.kind = "number";
      } else {
        word.kind =
          place === 0 && /^[a-z]/.test(spelling)
            ? "mnemonic"
            : /^[A-Z]\w*$/.test(spelling)
              ? "label"
              : "name";
      }
    });
  return words;
}

/**
 * Words that cover all of a range, with any gaps filled and any overhang cut off.
 * @param {Word[]} words in order
 * @param {number} start
 * @param {number} end
 * @param {string} gap the kind of what lies between
 */
export function covering(words, start, end, gap = "") {
  /** @type {Word[]} */
  const pieces = [];
  let reached = start;
  for (const word of [...words, { start: end, end, kind: gap }]) {
    const from = Math.min(Math.max(word.start, reached), end);
    const to = Math.max(Math.min(word.end, end), from);
    pieces.push(
      { start: reached, end: from, kind: gap },
      { start: from, end: to, kind: word.kind },
    );
    reached = to;
  }
  return pieces.filter((piece) => piece.start < piece.end);
}
