// Shows the page of `tau explore` beside a file, and writes it again on each save.
const fs = require("node:fs/promises");
const os = require("node:os");
const path = require("node:path");
const vscode = require("vscode");
const launcher = require("./launcher");

/** @type {Map<string, { panel: vscode.WebviewPanel, words: string }>} */
const open = new Map();

/**
 * A program with an error still has a page, so only a missing page is a failure.
 * @param {string[]} operands
 * @param {AbortSignal} signal
 * @returns {Promise<string>}
 */
async function page(operands, signal) {
  const folder = await fs.mkdtemp(path.join(os.tmpdir(), "tau-"));
  try {
    const output = path.join(folder, "page.html");
    const words = ["explore", ...launcher.classPathOption(), "--output", output, ...operands];
    const { errors } = await launcher.run(words, signal);
    return await fs.readFile(output, "utf8").catch(() => Promise.reject(new Error(errors)));
  } finally {
    await fs.rm(folder, { recursive: true, force: true });
  }
}

/**
 * @param {vscode.WebviewPanel} panel
 * @param {string[]} operands the file, and the program's arguments
 * @param {string[]} languages those whose saving may change the page
 */
function follow(panel, operands, languages) {
  let latest = new AbortController();
  const refresh = async () => {
    latest.abort();
    latest = new AbortController();
    const { signal } = latest;
    try {
      const html = await page(operands, signal);
      if (!signal.aborted) {
        panel.webview.html = html;
      }
    } catch (error) {
      if (!signal.aborted) {
        vscode.window.showErrorMessage(`The explorer has no page to show. ${error}`);
      }
    }
  };
  const saves = vscode.workspace.onDidSaveTextDocument((saved) => {
    if (languages.includes(saved.languageId)) {
      refresh();
    }
  });
  panel.onDidDispose(() => {
    latest.abort();
    saves.dispose();
  });
  refresh();
}

/** @param {string[]} languages */
async function explore(languages) {
  const document = vscode.window.activeTextEditor?.document;
  if (!vscode.workspace.isTrusted) {
    vscode.window.showErrorMessage(
      "The explorer runs the program, so it needs a trusted workspace.",
    );
    return;
  }
  if (document?.uri.scheme !== "file" || !languages.includes(document.languageId)) {
    vscode.window.showErrorMessage("Open a saved .tau, .j, .cup, .flex or .cf file first.");
    return;
  }
  const file = document.fileName;
  const words = ["tau", "jasmin"].includes(document.languageId)
    ? await vscode.window.showInputBox({
        prompt: "The program's arguments, if it takes any",
        value: open.get(file)?.words,
      })
    : "";
  if (words === undefined || !(await launcher.isAvailable())) {
    return;
  }
  await document.save();
  open.get(file)?.panel.dispose();
  const panel = vscode.window.createWebviewPanel(
    "tau.explorer",
    `Explorer: ${path.basename(file)}`,
    { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true },
    { enableScripts: true, retainContextWhenHidden: true, localResourceRoots: [] },
  );
  open.set(file, { panel, words });
  panel.onDidDispose(() => open.delete(file));
  const operands = (words.match(/"[^"]*"|\S+/g) ?? []).map((word) => word.replace(/^"|"$/g, ""));
  follow(panel, [file, ...operands], languages);
}

module.exports = { explore };
