// Each cause of conflicts, with the two trees of its example.

import { button, counted, html, unitsAcross } from "explorer/dom";
import { Panel } from "explorer/panel";
import { saveSvg } from "explorer/save-svg";
import { framed } from "grammar/drawing";
import { drawForest } from "grammar/forest";
import { choose, grammar, showTab } from "grammar/model";
import { card, prose } from "grammar/notation";

/** @import { Sprig } from "grammar/forest" */

const MOST_STATES = 16;

/** Skips the middle of a chain of unit rules, which would make the tree tall. @param {Twig} tree @param {number} dot */
function sprigsOf(tree, dot) {
  /** @type {Sprig[]} */
  const sprigs = [];
  let tokens = 0;
  const isLink = (/** @type {Twig} */ twig) =>
    twig.children.length === 1 && twig.children[0].rule >= 0;
  /** @param {Twig} twig @returns {number} */
  const add = (twig) => {
    let below = twig.children;
    while (isLink(twig) && isLink(below[0])) {
      below = below[0].children;
    }
    const children = below.map(add);
    const kind = twig.text
      ? "token"
      : twig.rule < 0 || below !== twig.children
        ? "elided"
        : "phrase";
    return (
      sprigs.push({
        label: twig.text || twig.name,
        kind,
        children,
        afterDot: kind === "token" && tokens++ === dot,
      }) - 1
    );
  };
  add(tree);
  return sprigs;
}

/** @param {Story} story @param {number} index @param {number} across */
function storyCard({ remark, introduction, examples }, index, across) {
  const pictures = examples.map(({ tree, dot }) => drawForest(sprigsOf(tree, dot)));
  const together = (across - 110) / (pictures[0].width + pictures[1].width);
  const scale = together >= 0.8 ? Math.min(together, 1.25) : 1;
  const figures = examples.map(({ caption }, i) => {
    const drawing = framed(pictures[i], scale, `The tree for: ${caption}`);
    const save = button("count", "Save SVG", "Save this tree as a file", () =>
      saveSvg(drawing, `${caption}.svg`),
    );
    return html("figure", "", html("figcaption", "", html("strong", "", caption), save), drawing);
  });
  const states = new Set(
    grammar.clashes.filter(({ story }) => story === index).map(({ state }) => state),
  );
  const links = [...states].slice(0, MOST_STATES).map((state) =>
    button("state-link", String(state), `Show state ${state}`, () => {
      choose({ state, rule: -1 });
      showTab("Automaton");
    }),
  );
  const element = card(
    remark,
    html("p", "", ...prose(introduction)),
    html("div", "trees", ...figures),
  );
  element.append(html("p", "way", `in ${counted(states.size, "state")}:`, ...links));
  element.id = `story-${index}`;
  return element;
}

export class ConflictsPane extends Panel {
  #across = 0;

  constructor() {
    super("stories", "Conflicts");
    const reported = grammar.clashes.filter(({ settlement }) => settlement === "reported").length;
    const tally = `CUP counts ${counted(reported, "conflict")} · ${counted(grammar.stories.length, "cause")}`;
    this.header.append(html("span", "aside", tally));
  }

  /** @override */
  refresh() {
    const across = unitsAcross(this.body);
    if (Math.abs(across - this.#across) > 20) {
      this.#across = across;
      this.body.replaceChildren(...grammar.stories.map((story, i) => storyCard(story, i, across)));
    }
  }
}
