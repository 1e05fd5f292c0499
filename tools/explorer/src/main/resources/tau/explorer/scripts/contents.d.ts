// The JSON in a page. Each type is a Java record, mostly in tau.driver.explore, which says more.

interface Contents {
  command: string[];
  optimised: boolean;
  source?: { sheet: SheetText; words: Word[]; nodes: TreeNode[] };
  findings: Finding[];
  stages: StageText[];
  code?: Bytecode;
  other?: Bytecode;
  run?: Run;
  comparison?: CompilerComparison;
  mnemonics: Record<string, { description: string; effect: string }>;
}

interface CompilerComparison {
  log: string;
  verdict: string;
  agrees: boolean;
  step: number;
  expected: string;
  line: number;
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
  isFailure?: boolean;
}

interface StageText {
  name: string;
  description: string;
  reached: boolean;
  text: string;
  omitted: number;
}

interface Bytecode {
  title: string;
  sheet: SheetText;
  methods: Method[];
  findings: Finding[];
}

interface PlacedInstruction {
  row: number;
  start: number;
  end: number;
  effect?: string;
  takes?: number;
  returns?: boolean;
  leaves?: boolean;
}

interface Method {
  owner: string;
  name: string;
  descriptor: string;
  instructions: PlacedInstruction[];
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
  shapes: Shape[];
  objects: { shapes: number[]; born: number; length: number; cells: number[] }[];
  writes: [step: number, object: number, cell: number, content: number][];
  maxCells: number;
  effects: { step: number; output: string; errors: string; thrown: string }[];
  result: string;
  ending: { kind: "FINISHED" | "CUT" | "FAILED" | "NOT_STARTED"; message: string; cause: string };
}

interface Value {
  slot: number;
  name: string;
  object: number;
  readings: { type: string; text?: string }[];
  isNull?: boolean;
  madeUp?: boolean;
}

interface Shape {
  title: string;
  labels: (string | null)[];
  next: number;
  open: string;
  items: { words: string[]; cells: number[]; spliced: boolean }[];
  stride: number;
  close: string;
}
