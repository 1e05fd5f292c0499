// Runs the `tau` command that the settings name.
const os = require("node:os");
const spawn = require("cross-spawn");
const vscode = require("vscode");

/** @returns {string} */
function command() {
  return vscode.workspace.getConfiguration("tau").get("path") || "tau";
}

/** @returns {string[]} */
function classPathOption() {
  const classPath = vscode.workspace.getConfiguration("tau").get("classPath", "");
  return classPath ? ["--class-path", classPath] : [];
}

/**
 * Windows looks for a command in the current folder first, so that must be a trusted one.
 * @param {string[]} words
 * @param {AbortSignal} [signal]
 * @returns {import("node:child_process").ChildProcess}
 */
function start(words, signal) {
  const folder = vscode.workspace.isTrusted ? vscode.workspace.workspaceFolders?.[0] : undefined;
  return spawn(command(), words, { cwd: folder?.uri.fsPath ?? os.homedir(), signal });
}

/**
 * Runs it to its end, with no input.
 * @param {string[]} words
 * @param {AbortSignal} [signal]
 * @returns {Promise<{ status: number | null, errors: string }>}
 */
function run(words, signal) {
  return new Promise((resolve, reject) => {
    const child = start(words, signal);
    let errors = "";
    child.stdin?.on("error", () => {}).end();
    child.stdout?.resume();
    child.stderr?.setEncoding("utf8").on("data", (text) => (errors += text));
    child.on("error", reject).on("close", (status) => resolve({ status, errors }));
  });
}

/**
 * Says so if the command is missing or does not work.
 * @returns {Promise<boolean>}
 */
async function isAvailable() {
  const problem = await run(["lsp", ...classPathOption(), "--help"]).then(
    ({ status, errors }) => (status === 0 ? "" : `"${command()} lsp" does not start: ${errors}`),
    () => `Tau cannot be found: there is no command "${command()}".`,
  );
  if (problem) {
    const advice = "Put tau on the PATH, or give its path in the setting tau.path.";
    vscode.window.showErrorMessage(`${problem} ${advice}`, "Open Settings").then((chosen) => {
      if (chosen) {
        vscode.commands.executeCommand("workbench.action.openSettings", "tau.path");
      }
    });
  }
  return !problem;
}

module.exports = { classPathOption, isAvailable, run, start };
