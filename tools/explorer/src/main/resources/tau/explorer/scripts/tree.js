// The syntax tree, whose nodes are numbered so that a subtree is a range of numbers.

export const NO_NODE = -1;

export class Tree {
  #functions;

  /** @param {TreeNode[]} nodes */
  constructor(nodes) {
    this.nodes = nodes;
    /** @type {number[]} */
    this.roots = [];
    /** @type {number[][]} */
    this.children = nodes.map(() => []);
    /** The highest number in each node's subtree. */
    this.last = nodes.map((_, id) => id);
    nodes.forEach(({ parent }, id) => (this.children[parent] ?? this.roots).push(id));
    for (let id = nodes.length - 1; id >= 0; id--) {
      this.last[id] = this.last[this.children[id].at(-1) ?? id];
    }
    const clauses = [...nodes.keys()].filter((id) => nodes[id].label === "Func");
    this.#functions = Map.groupBy(clauses, (id) => nodes[id].detail);
  }

  /** @param {number} outer @param {number} inner */
  holds(outer, inner) {
    return outer !== NO_NODE && outer <= inner && inner <= this.last[outer];
  }

  /** The clauses of the function that a node declares; none if it is no function. @param {number} id */
  clauses(id) {
    const { label, detail, parent } = this.nodes[id] ?? {};
    const isClause = (/** @type {number} */ each) => this.nodes[each].parent === parent;
    return label === "Func" ? this.functions(detail).filter(isClause) : [];
  }

  /** The clauses of all the functions that have a name. @param {string} name */
  functions(name) {
    return this.#functions.get(name) ?? [];
  }

  /** The smallest node around some of the source. @param {number} start @param {number} end */
  around(start, end) {
    const covers = (/** @type {number} */ id) =>
      this.nodes[id].start <= start && end <= this.nodes[id].end;
    let found = NO_NODE;
    for (let id = this.roots.find(covers); id !== undefined; id = this.children[id].find(covers)) {
      found = id;
    }
    return found;
  }
}
