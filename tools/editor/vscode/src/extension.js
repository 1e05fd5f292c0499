// Starts `tau lsp` for the five languages, and offers the explorer.
const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");
const { explore } = require("./explorer");
const launcher = require("./launcher");

const LANGUAGES = ["tau", "jasmin", "cup", "jflex", "bnfc"];

const client = new LanguageClient(
  "tau",
  "Tau",
  async () => launcher.start(["lsp", ...launcher.classPathOption()]),
  {
    documentSelector: LANGUAGES.flatMap((language) => [
      { language, scheme: "file" },
      { language, scheme: "untitled" },
    ]),
  },
);

/** One start or stop at a time, since a client that is starting cannot be stopped. */
let latest = Promise.resolve();

/** @returns {Promise<void>} */
async function deactivate() {
  if (client.isRunning()) {
    await client.stop();
  }
}

/** @returns {Promise<void>} */
function restart() {
  const start = async () => {
    await deactivate();
    if (await launcher.isAvailable()) {
      await client.start();
    }
  };
  latest = latest.then(start, start);
  return latest;
}

/** @param {vscode.ExtensionContext} context */
function activate(context) {
  context.subscriptions.push(
    vscode.commands.registerCommand("tau.explore", () => explore(LANGUAGES)),
    vscode.commands.registerCommand("tau.restart", restart),
    vscode.workspace.onDidChangeConfiguration((change) => {
      if (change.affectsConfiguration("tau")) {
        restart();
      }
    }),
  );
  restart();
}

module.exports = { activate, deactivate };
