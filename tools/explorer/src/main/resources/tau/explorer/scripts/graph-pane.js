// The control-flow graph of one method, which follows the pointer and the run from method to method.

import { followPlace, keepPlace } from "explorer/address";
import { bringIntoView, canvas, CHARACTER, html, shortened, svg, unitsAcross } from "explorer/dom";
import { focus, instructionsFor, targetOf } from "explorer/focus";
import { layOutGraph } from "explorer/graph-layout";
import { instructionBeside } from "explorer/jasmin-pane";
import { Pane } from "explorer/pane";
import { replay } from "explorer/program";

/** @import { Code } from "explorer/code" */
/** @import { Target } from "explorer/focus" */
/** @import { Item } from "explorer/graph-layout" */

const HEADING = 24;
const LINE = 19;
const PADDING = 10;
const MAX_BLOCKS = 400;
const SMALLEST_SCALE = 0.7;
const LARGEST_SCALE = 1.05;

/** @param {ReturnType<typeof layOutGraph>["arrows"][number]} arrow */
function drawArrow({ edge, back, path, label }) {
  const kind = edge.exceptional ? "exceptional" : back ? "back" : "";
  return svg(
    "g",
    { class: `arrow ${kind}` },
    svg("path", { d: path, "marker-end": "url(#arrowhead)" }),
    edge.exceptional ? "" : svg("text", label, shortened(edge.when, 12)),
  );
}

/** A handler's block says what it catches, so that its many edges need not. @param {Method} method */
function withCatches({ blocks, edges }) {
  const caught = new Map(
    edges.filter((edge) => edge.exceptional).map(({ to, when }) => [to, `: ${when}`]),
  );
  return blocks.map((block, i) => ({ ...block, name: block.name + (caught.get(i) ?? "") }));
}

function arrowhead() {
  const size = { viewBox: "0 0 8 8", refX: 7, refY: 4, markerWidth: 6, markerHeight: 6 };
  return svg(
    "marker",
    { id: "arrowhead", orient: "auto", ...size },
    svg("path", { d: "M0 0 8 4 0 8z" }),
  );
}

export class GraphPane extends Pane {
  #chooser;
  /** The anchor when the reader chose a method. The choice holds until that changes. @type {{ anchor?: Target } | undefined} */
  #choice;
  /** The instructions that are drawn, by row. @type {Map<number, Element>} */
  #lines = new Map();

  /** @param {Code} code */
  constructor(code) {
    super("graph", "Control flow");
    this.code = code;
    const names = code.methods.map(
      ({ owner, name, descriptor }) => `${owner}/${name}${descriptor}`,
    );
    this.#chooser = this.addMenu("Method", names, () => {
      this.#choice = { anchor: focus.anchor };
      keepPlace("method", this.#chooser.value);
      this.#draw();
    });
    followPlace("method", (name) => {
      if (names.includes(name)) {
        this.#chooser.value = name;
        this.#choice = { anchor: focus.anchor };
      }
    });
  }

  /** @override */
  refresh() {
    this.#draw();
    if (!this.#choice || this.#choice.anchor !== focus.anchor) {
      super.refresh();
    }
  }

  /** @override */
  paint() {
    this.paintLinks(this.body);
  }

  /** @override @param {Target} target */
  reveal(target) {
    const [first] = instructionsFor(this.code, target);
    const index = this.code.methods.indexOf(first?.method);
    if (first && (index !== this.#chooser.selectedIndex || this.#lines.size === 0)) {
      this.#chooser.selectedIndex = index;
      keepPlace("method", this.#chooser.value);
      this.#draw();
    }
    const line = this.#lines.get(first?.row);
    if (line) {
      bringIntoView(line, this.body, true);
    }
  }

  /** @override @param {Target} target @param {1 | -1} direction */
  neighbour(target, direction) {
    return instructionBeside(this.code, target, direction);
  }

  #draw() {
    if (!this.element.isConnected) {
      return;
    }
    const method = this.code.methods[this.#chooser.selectedIndex];
    const { edges } = method;
    const blocks = withCatches(method);
    this.#lines.clear();
    if (blocks.length === 0 || blocks.length > MAX_BLOCKS) {
      const why = blocks.length
        ? `has over ${MAX_BLOCKS} blocks; tau show cfg lists them`
        : "has a line that could not be read";
      this.body.replaceChildren(html("p", "notice", `This method ${why}.`));
      return;
    }
    const sizes = blocks.map((block) => this.#sizeOf(block));
    const layout = layOutGraph(sizes, edges);
    const scale = Math.max(
      SMALLEST_SCALE,
      Math.min(unitsAcross(this.body) / layout.width, LARGEST_SCALE),
    );
    const drawing = canvas(layout.width, layout.height, scale);
    drawing.append(
      arrowhead(),
      ...layout.arrows.map(drawArrow),
      ...blocks.map((block, i) => this.#block(block, layout.blocks[i])),
    );
    this.body.replaceChildren(html("figure", "", drawing));
    this.paint();
  }

  /** @param {number} row */
  #statement(row) {
    const [mnemonic, ...operands] = this.code.words(row);
    return { mnemonic, operands: shortened(["", ...operands].join(" "), 30) };
  }

  /** @param {Block} block */
  #remark({ rows, reachable }) {
    const count = replay?.counts.get(rows[0]);
    return reachable ? (count ? `${count}×` : "") : "never runs";
  }

  /** @param {Block} block */
  #sizeOf(block) {
    const lines = block.rows.map((row) => Object.values(this.#statement(row)).join(""));
    const columns = lines.reduce(
      (most, line) => Math.max(most, line.length),
      `${block.name}  ${this.#remark(block)}`.length,
    );
    return {
      width: columns * CHARACTER + 2 * PADDING,
      height: HEADING + lines.length * LINE + PADDING,
    };
  }

  /** @param {Block} block @param {Item} place */
  #block(block, { x, y, width, height }) {
    const group = svg(
      "g",
      {
        class: block.reachable ? "block" : "block dead",
        transform: `translate(${x - width / 2} ${y})`,
      },
      svg("rect", { width, height, rx: 8 }),
      svg("path", { d: `M0 ${HEADING}h${width}` }),
      svg("text", { class: "caption", x: PADDING, y: HEADING / 2 }, block.name),
      svg("text", { class: "remark", x: width - PADDING, y: HEADING / 2 }, this.#remark(block)),
    );
    block.rows.forEach((row, i) => {
      const { mnemonic, operands } = this.#statement(row);
      const top = HEADING + PADDING / 2 + i * LINE;
      const line = svg(
        "g",
        { class: "line" },
        svg("rect", { x: 1, y: top, width: width - 2, height: LINE }),
        svg("text", { x: PADDING, y: top + LINE / 2 }, svg("tspan", {}, mnemonic), operands),
      );
      this.link(line, /** @type {Target} */ (targetOf(this.code.byRow.get(row))));
      this.#lines.set(row, line);
      group.append(line);
    });
    return group;
  }
}
