// Puts together the views that the page has data for.

import { followPlace } from "explorer/address";
import { byId, counted, button } from "explorer/dom";
import { startFrame } from "explorer/frame";
import { once } from "explorer/tabs";
import { TRANSPORT_HELP } from "explorer/transport";
import { AutomatonPane } from "grammar/automaton-pane";
import { ConflictsPane } from "grammar/conflicts-pane";
import { FilePane } from "grammar/file-pane";
import { lexerViews } from "grammar/lexing";
import { choose, chosen, grammar, page, showTab } from "grammar/model";
import { parseView } from "grammar/parsing";
import { RulesPane } from "grammar/rules-pane";
import { StatePane } from "grammar/state-pane";
import { TablePane } from "grammar/table-pane";

/** @import { Keys } from "explorer/frame" */
/** @import { View } from "explorer/tabs" */
/** @typedef {Omit<View, "kind"> & { below?: HTMLElement, keys?: () => Keys, onShow?: (name: string) => void }} OwnView */

/** @param {FileContents} file @returns {OwnView[]} */
function grammarViews(file) {
  const source = once(() => new FilePane(file, () => page.grammar?.rules[chosen.rule]?.line ?? 0));
  if (!page.grammar) {
    return [{ name: "Rules", description: "The grammar's errors", panes: [source] }];
  }
  const count = grammar.states.length;
  const step = (/** @type {number} */ by) => () =>
    choose({ state: (chosen.state + by + count) % count, rule: -1 });
  const keys = () => ({ ArrowRight: step(1), ArrowLeft: step(-1) });
  const [rules, state] = [once(() => new RulesPane(false)), once(() => new StatePane())];
  followPlace("state", (place) =>
    choose({ state: grammar.states[Number(place)] ? Number(place) : 0 }),
  );
  const conflicts = {
    name: "Conflicts",
    description: "Each conflict's two trees",
    panes: [once(() => new ConflictsPane())],
  };
  return [
    ...(grammar.stories.length > 0 ? [conflicts] : []),
    {
      name: "Rules",
      description: "Nullable, FIRST and FOLLOW",
      panes: [source, once(() => new RulesPane(true))],
    },
    {
      name: "Automaton",
      description: "The states and their items",
      panes: [once(() => new AutomatonPane()), state],
      keys,
    },
    {
      name: "Table",
      description: "The action and goto tables",
      panes: [rules, once(() => new TablePane()), state],
      keys,
    },
  ];
}

/** Counts a file's messages in the masthead, and leads to them. @param {FileContents | undefined} file @param {string} tab */
function showTally(file, tab) {
  const errors = file?.remarks.filter(({ error }) => error).length ?? 0;
  if (file?.remarks.length) {
    const text = errors > 0 ? counted(errors, "error") : counted(file.remarks.length, "warning");
    byId("title").after(
      button(`chip ${errors > 0 ? "error" : "warning"}`, text, `In ${file.name}`, () =>
        showTab(tab),
      ),
    );
  }
}

const { command, grammarFile, lexerFile } = page;

/** @type {OwnView[]} */
const own = [
  ...(page.parse ? [parseView()] : []),
  ...(grammarFile ? grammarViews(grammarFile) : []),
  ...(page.lexer ? lexerViews() : []),
  ...(lexerFile
    ? [
        {
          name: "Lexer",
          description: "The lexer's file and messages",
          panes: [once(() => new FilePane(lexerFile))],
        },
      ]
    : []),
];
const named = (/** @type {View} */ view) => own.find(({ name }) => name === view.name);

const tabs = startFrame({
  command,
  views: own.map((view) => ({ ...view, kind: "main" })),
  keys: (view) => named(view)?.keys?.() ?? {},
  help: TRANSPORT_HELP,
  legend:
    "An arrow that ends at a bare number leads to the state of that number. In the automaton and the table, → and ← go through the states.",
  onShow(view) {
    byId("below").replaceChildren(named(view)?.below ?? "");
    named(view)?.onShow?.(view.name);
  },
});
addEventListener("tab", (event) =>
  tabs.choose(tabs.indexOf(/** @type {CustomEvent} */ (event).detail)),
);
showTally(lexerFile, "Lexer");
showTally(grammarFile, "Rules");
