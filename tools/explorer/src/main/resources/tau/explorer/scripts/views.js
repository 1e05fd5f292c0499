// Which panes each tab shows. A pane is made when it is first needed, and shared between tabs.

import { Code } from "explorer/code";
import { counted, html } from "explorer/dom";
import { GraphPane } from "explorer/graph-pane";
import { JasminPane } from "explorer/jasmin-pane";
import { code, contents, tree } from "explorer/program";
import { rowsOf } from "explorer/sheet";
import { SourcePane } from "explorer/source-pane";
import { TextPane } from "explorer/text-pane";
import { TreePane } from "explorer/tree-pane";

/** @import { Pane } from "explorer/pane" */
/**
 * @typedef {object} View
 * @property {string} name
 * @property {string} description
 * @property {"stage" | "unreached" | "main"} kind
 * @property {boolean} steps whether it has the stepper under it
 * @property {((() => Pane) | undefined)[]} panes
 */

/** @template T @param {() => T} make */
function once(make) {
  /** @type {T | undefined} */
  let made;
  return () => (made ??= make());
}

/** @param {StageText} stage */
function stagePane({ name, description, reached, text, omitted }) {
  const rows = rowsOf({ text, parts: [{ name, start: 0, row: 0 }] });
  const pane = new TextPane("stage", `tau show ${name}`, rows);
  pane.header.append(html("span", "aside", reached ? description : "not reached, because of this"));
  if (omitted > 0) {
    pane.body.append(
      html("p", "notice", `tau show ${name} prints ${counted(omitted, "more line")}.`),
    );
  }
  return pane;
}

const { source: tau, other } = contents;
const source = tau && once(() => new SourcePane(tau.words));
const drawnTree = tree.nodes.length > 0 ? once(() => new TreePane()) : undefined;
const jasmin = code && once(() => new JasminPane(/** @type {Code} */ (code)));
const graph = code?.methods.length
  ? once(() => new GraphPane(/** @type {Code} */ (code)))
  : undefined;
const otherJasmin = other && once(() => new JasminPane(new Code(other, tree)));

/** The pane that holds the user's own text, and so the findings. */
export const usersPane = /** @type {() => TextPane} */ (source ?? jasmin);

/** @param {StageText} stage @returns {View} */
function stageView(stage) {
  const drawn = stage.reached ? { tree: drawnTree, jasmin, cfg: graph }[stage.name] : undefined;
  return {
    name: stage.name,
    description: stage.description,
    kind: stage.reached ? "stage" : "unreached",
    steps: drawn !== undefined,
    panes: [source, drawn ?? once(() => stagePane(stage))],
  };
}

/** @type {View} */
const overview = {
  name: "Overview",
  description: "the program side by side with what it becomes",
  kind: "main",
  steps: true,
  panes: source ? [source, drawnTree, jasmin] : [jasmin, graph],
};

/** @type {View} */
const comparison = {
  name: "Plain and -O",
  description: "the Jasmin without and with the optimiser",
  kind: "main",
  steps: false,
  panes: code?.optimised ? [source, otherJasmin, jasmin] : [source, jasmin, otherJasmin],
};

export const views = [overview, ...(other ? [comparison] : []), ...contents.stages.map(stageView)];
