// Which panes each tab shows. A pane is made when it is first needed, and shared between tabs.

import { counted, html } from "explorer/dom";
import { GraphPane } from "explorer/graph-pane";
import { HeapPane } from "explorer/heap-pane";
import { JasminPane } from "explorer/jasmin-pane";
import { Panel, stacked } from "explorer/panel";
import { code, contents, otherCode, replay, tree } from "explorer/program";
import { rowsOf } from "explorer/sheet";
import { SourcePane } from "explorer/source-pane";
import { once } from "explorer/tabs";
import { TextPane } from "explorer/text-pane";
import { TreePane } from "explorer/tree-pane";

/** @import { View } from "explorer/tabs" */

/** What a stage prints, which is linked to nothing. In C, it opens after the run-time library. */
class StagePane extends TextPane {
  /** @param {string} title @param {string} text */
  constructor(title, text) {
    super("stage", title, rowsOf({ text, parts: [{ name: title, start: 0, row: 0 }] }));
    this.first = this.rows.findIndex((row) => /^\/\* -+ The program\b/.test(row.text));
  }

  /** @override */
  refresh() {
    if (this.first > 0 && this.body.scrollTop === 0) {
      this.revealRow(this.first).scrollIntoView();
    }
  }
}

/** @param {StageText} stage */
function stagePane({ name, description, reached, text, omitted }) {
  const pane = new StagePane(`tau show ${name}`, text);
  pane.header.append(html("span", "aside", reached ? description : "not reached, because of this"));
  if (omitted > 0) {
    pane.body.append(
      html("p", "notice", `tau show ${name} prints ${counted(omitted, "more line")}.`),
    );
  }
  return pane;
}

/** @param {string} text */
function logPane(text) {
  const pane = new Panel("log", "What your compiler said");
  pane.body.append(html("pre", "", text));
  return pane;
}

/** @param {string} name @param {string} description @param {View["panes"]} panes @returns {View} */
function mainView(name, description, panes, steps = true) {
  return { name, description, kind: "main", steps, panes };
}

const { source: tau, comparison } = contents;
const source = tau && once(() => new SourcePane(tau.words));
const drawnTree = tree.nodes.length > 0 ? once(() => new TreePane()) : undefined;
const [jasmin, otherJasmin] = [code, otherCode].map(
  (each) => each && once(() => new JasminPane(each)),
);
const [graph] = [code].map((each) =>
  each?.methods.length ? once(() => new GraphPane(each)) : undefined,
);
const [heap] = [replay].map((each) => each && once(() => new HeapPane(each)));
const log = comparison?.log ? once(() => logPane(comparison.log)) : undefined;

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

const overview = comparison
  ? [source, jasmin ?? log, otherJasmin]
  : source
    ? [source, drawnTree, jasmin]
    : [jasmin, graph];
const bothWays = contents.optimised ? [source, otherJasmin, jasmin] : [source, jasmin, otherJasmin];

export const views = [
  mainView("Overview", "the program side by side with what it becomes", overview),
  heap &&
    mainView("Heap", "the frames, and the objects that they point to", [
      source && jasmin ? stacked(source, jasmin) : jasmin,
      heap,
    ]),
  !comparison &&
    otherJasmin &&
    mainView("Plain and -O", "the Jasmin without and with the optimiser", bothWays, false),
  comparison &&
    graph &&
    mainView("Control flow", "the graph of each of your methods", [source, jasmin, graph]),
  jasmin && log && mainView("Messages", "what your compiler said", [source, log], false),
  ...contents.stages.map(stageView),
].flatMap((view) => view || []);
