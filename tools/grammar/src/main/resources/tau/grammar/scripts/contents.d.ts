// What the records of tau.grammar.page write. Symbols, rules and states go by their indexes.

interface Remark {
  error: boolean;
  line: number;
  message: string;
  pointers: { line: number; quoted: string; text: string }[];
  notes: string[];
}

interface FileContents {
  name: string;
  text: string;
  tints: { start: number; end: number; kind: string }[];
  remarks: Remark[];
}

interface SymbolRow {
  name: string;
  terminal: boolean;
  nullable: boolean;
  first: number[];
  follow: number[];
}

type LrItem = [rule: number, dot: number, lookaheads: number];

interface StateRow {
  items: LrItem[];
  edges: [symbol: number, state: number][];
  shifts: [terminal: number, state: number][];
  reductions: [terminal: number, rule: number][];
}

interface Clash {
  state: number;
  terminals: number[];
  rules: number[];
  settlement: "reported" | "silent" | "declared";
  story: number;
}

interface Twig {
  name: string;
  text: string;
  rule: number;
  children: Twig[];
}

interface Story {
  remark: Remark;
  introduction: string;
  examples: { caption: string; tree: Twig; dot: number }[];
}

interface GrammarContents {
  symbols: SymbolRow[];
  rules: { lhs: number; rhs: number[]; line: number; label: string }[];
  states: StateRow[];
  sets: number[][];
  clashes: Clash[];
  stories: Story[];
}

interface ParseContents {
  file: FileContents;
  tokens: [terminal: number, start: number, end: number][];
  moves: [rule: number, state: number][];
  ending: "accept" | "error" | "cut";
}

interface Arc {
  from: number;
  to: number;
  classes: number[];
}

interface PatternRow {
  pattern: string;
  line: number;
  outcome: string;
  begins: number;
  pushback: number;
  nfa: { size: number; accepting: number; arcs: Arc[] };
}

interface LexerContents {
  classes: [first: number, last: number][][];
  states: string[];
  entries: [inLine: number, atLineStart: number][];
  rules: PatternRow[];
  dfa: { rule: number; next: number[]; look: string; cut: number[] }[];
  sample: string;
}

interface GrammarPage {
  command: string[];
  grammarFile?: FileContents;
  lexerFile?: FileContents;
  grammar?: GrammarContents;
  lexer?: LexerContents;
  parse?: ParseContents;
}
