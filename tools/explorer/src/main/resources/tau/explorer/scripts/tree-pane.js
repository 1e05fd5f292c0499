// The syntax tree, drawn one declaration under another.

import { bringIntoView, canvas, html, svg, unitsAcross } from "explorer/dom";
import { LazyParts } from "explorer/lazy";
import { Pane } from "explorer/pane";
import { tree } from "explorer/program";
import { asOutline, asTree, BOX_HEIGHT, caption, PADDING } from "explorer/tree-layout";

/** @import { Target } from "explorer/focus" */
/** @import { Box, Layout } from "explorer/tree-layout" */

/** A tree that would have to shrink more than this to fit becomes an outline. */
const SMALLEST_SCALE = 0.75;
const LARGEST_SCALE = 1.15;
const MAX_NODES_IN_A_TREE = 2000;

export class TreePane extends Pane {
  #parts = new LazyParts(this.body, (drawing) => this.paintLinks(drawing));
  #shape = this.addMenu("Shape of the tree", ["Best fit", "Tree", "Outline"], () => this.refresh());
  /** By root. @type {Map<number, SVGSVGElement>} */
  #drawings = new Map();

  constructor() {
    super("tree", "Syntax tree");
  }

  /** @override */
  paint() {
    this.#parts.paint();
  }

  /** @override @param {Target} target */
  reveal({ node }) {
    const root = tree.roots.find((each) => tree.holds(each, node)) ?? node;
    const drawing = this.#drawings.get(root);
    if (drawing) {
      this.#parts.fill(drawing);
      bringIntoView(drawing.querySelectorAll(".node rect")[node - root], this.body, true);
    }
  }

  /** @override @param {Target} target @param {1 | -1} direction */
  neighbour({ node }, direction) {
    return tree.nodes[node + direction] && { node: node + direction };
  }

  /** @override */
  refresh() {
    const room = unitsAcross(this.body);
    const figures = document.createDocumentFragment();
    this.#parts.clear();
    for (const root of tree.roots) {
      const layout = this.#layoutOf(root, room);
      const scale = layout.outline
        ? 1
        : Math.max(SMALLEST_SCALE, Math.min(room / layout.width, LARGEST_SCALE));
      const drawing = canvas(layout.width, layout.height, scale);
      drawing.classList.toggle("outline", layout.outline);
      this.#parts.add(drawing, () =>
        layout.boxes.forEach((box) => drawing.append(this.#node(box, layout))),
      );
      this.#drawings.set(root, drawing);
      figures.append(html("figure", "", drawing));
    }
    this.body.replaceChildren(figures);
    super.refresh();
  }

  /** @param {number} root @param {number} room */
  #layoutOf(root, room) {
    if (this.#shape.value === "Outline" || tree.last[root] - root > MAX_NODES_IN_A_TREE) {
      return asOutline(root);
    }
    const layout = asTree(root);
    return this.#shape.value === "Tree" || layout.width * SMALLEST_SCALE <= room
      ? layout
      : asOutline(root);
  }

  /** @param {Box} box @param {Layout} layout */
  #node({ id, x, y, width, edge }, { outline }) {
    const { label, detail, type } = caption(id);
    const middle = y + BOX_HEIGHT / 2;
    const node = svg(
      "g",
      { class: tree.children[id].length > 0 ? "node" : "node leaf" },
      svg("path", { d: edge }),
      svg("rect", { x, y, width, height: BOX_HEIGHT, rx: 7 }),
      svg("text", { x: x + PADDING, y: middle }, label, svg("tspan", {}, detail)),
      outline ? svg("text", { class: "typing", x: x + width + PADDING, y: middle }, type) : "",
    );
    this.link(node, { node: id });
    return node;
  }
}
