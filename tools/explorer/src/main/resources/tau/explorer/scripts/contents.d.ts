// The JSON in a page. Each type is the Java record of that name in tau.explorer, which says more.

interface Contents {
  command: string[];
  source?: { sheet: SheetText; words: Word[]; nodes: TreeNode[] };
  findings: Finding[];
  stages: StageText[];
  code?: Bytecode;
  other?: Bytecode;
  run?: Run;
}

interface SheetText {
  text: string;
  parts: { name: string; start: number; row: number }[];
}

interface Word {
  start: number;
  end: number;
  kind: string;
}

interface TreeNode {
  label: string;
  detail: string;
  type: string;
  start: number;
  end: number;
  parent: number;
}

interface Mark {
  start: number;
  end: number;
  row: number;
  text: string;
}

interface Finding {
  error: boolean;
  mark: Mark;
  labels: Mark[];
  notes: string[];
}

interface StageText {
  name: string;
  description: string;
  reached: boolean;
  text: string;
  omitted: number;
}

interface Bytecode {
  optimised: boolean;
  sheet: SheetText;
  methods: Method[];
}

interface Method {
  owner: string;
  name: string;
  descriptor: string;
  instructions: { row: number; start: number; end: number; effect?: string }[];
  blocks: Block[];
  edges: Edge[];
}

interface Block {
  name: string;
  rows: number[];
  reachable: boolean;
}

interface Edge {
  from: number;
  to: number;
  when: string;
  exceptional: boolean;
}

interface Run {
  steps: [row: number, caller: number, stack: number, locals: number, globals: number][];
  lists: number[][];
  values: Value[];
  effects: { step: number; output: string; thrown: string }[];
  result: string;
  ending: { kind: "FINISHED" | "CUT" | "FAILED" | "NOT_STARTED"; message: string };
}

interface Value {
  slot: number;
  name: string;
  type: string;
  text: string;
}

interface Mnemonic {
  description: string;
  effect: string;
}
