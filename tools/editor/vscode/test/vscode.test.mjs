// Installs dist/tau.vsix in code-server, and uses it in Chromium. `.ci/try-editors` runs this.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import { chromium } from "playwright-core";

const scratch = process.env.SCRATCH;
const workspace = join(scratch, "course");
const workspaceSettings = join(workspace, ".vscode", "settings.json");
const FILES = {
  "fact.tau": "fun f(number) =\n  if number == 0 then 1\n  else number * f(number - 1)\n",
  "Mean.j": `.class public Mean
.super java/lang/Object

.method public static mean(DDI)D
    .limit locals 5
    .limit stack 4
    dload_0
    dload_2
    dadd
    iload 4
    idiv
    dreturn
.end method
`,
};

const SETTINGS = {
  "workbench.startupEditor": "none",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "chat.disableAIFeatures": true,
  "editor.minimap.enabled": false,
  "editor.hover.above": false,
  "files.autoSave": "off",
  "security.workspace.trust.startupPrompt": "never",
  "security.workspace.trust.banner": "never",
  "telemetry.telemetryLevel": "off",
  "extensions.autoCheckUpdates": false,
};

function write(file, text) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}

Object.entries(FILES).forEach(([name, text]) => write(join(workspace, name), text));
write(join(scratch, "user", "User", "settings.json"), JSON.stringify(SETTINGS));
// This must have no effect until the workspace is trusted.
write(workspaceSettings, JSON.stringify({ "tau.path": "no-such-tau" }));

// With no gallery and no checks for updates, code-server asks nothing of the network. VSCODE_CLI
// makes it keep this PATH, and not take a login shell's.
const env = { ...process.env, EXTENSIONS_GALLERY: "{}", VSCODE_CLI: "1" };
const folders = [
  "--user-data-dir",
  join(scratch, "user"),
  "--extensions-dir",
  join(scratch, "extensions"),
];
execFileSync("code-server", [...folders, "--install-extension", "dist/tau.vsix"], { env });
const options = "--auth none --bind-addr 127.0.0.1:0 --disable-telemetry --disable-update-check";
const server = spawn("code-server", [...folders, ...options.split(" ")], {
  env,
  detached: true,
  stdio: ["ignore", "pipe", "ignore"],
});
process.on("exit", () => process.kill(-server.pid, "SIGKILL"));
process.on("SIGTERM", () => process.exit(1));
const address = await new Promise((resolve) =>
  createInterface(server.stdout).on("line", (line) => {
    const found = /listening on (http:\S+)/.exec(line);
    if (found) {
      resolve(found[1]);
    }
  }),
);

const browser = await chromium.launch({
  executablePath: process.env.PATH.split(delimiter)
    .map((folder) => join(folder, "chromium"))
    .find(existsSync),
  args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
});
after(async () => {
  await browser.close();
  server.stdout.destroy();
  server.unref();
});
const page = await browser.newPage({ viewport: { width: 1100, height: 600 } });
page.setDefaultTimeout(120_000);
await page.goto(`${address}?folder=${workspace}`);

const code = page.locator(".editor-instance .view-lines").first();
const squiggles = page.locator(".editor-instance .squiggly-error").first();

async function open(file) {
  await page.getByRole("treeitem", { name: file }).click();
  await code.getByText(FILES[file].split(" ")[0]).first().waitFor();
  await code.click();
}

async function command(name) {
  const row = page.locator(".quick-input-list .monaco-list-row", { hasText: name }).first();
  await page.keyboard.press("F1");
  await page.locator(".quick-input-box input").fill(`>${name}`);
  await row.click();
}

/** A pop-up opens once for a gesture, and not at all if the editor was not ready: so ask again. */
async function popUp(gesture, shown, triesLeft = 10) {
  await page.keyboard.press("Escape");
  try {
    await gesture();
    await shown.waitFor({ timeout: 5000 });
  } catch (error) {
    if (triesLeft === 1) {
      throw error;
    }
    await popUp(gesture, shown, triesLeft - 1);
  }
}

async function hover(word, expected) {
  const gesture = async () => {
    await code.getByText(word).last().click({ force: true });
    await command("Show or Focus Hover");
  };
  await popUp(gesture, page.locator(".monaco-hover:visible", { hasText: expected }));
}

async function quickFix(title) {
  const row = page.locator(".action-widget .monaco-list-row.focused", { hasText: title });
  await popUp(() => page.keyboard.press("Control+."), row);
  await page.keyboard.press("Enter");
  await squiggles.waitFor({ state: "detached" });
}

test("a mistake is shown, explained and mended, before the workspace is trusted", async () => {
  await open("fact.tau");
  await code
    .getByText(/:\sInt/)
    .first()
    .waitFor();
  await page.keyboard.press("Control+End");
  await page.keyboard.type("  + numbr");
  await page.keyboard.press("Escape");
  await squiggles.waitFor();
  await hover("numbr", /did you mean.*number/);
  await quickFix("number");
  await hover("number", /number:\sInt/);
  await page.keyboard.press("Escape");
  await page.keyboard.press("Control+S");
});

test("Jasmin shows its stack, and mixed arithmetic is widened", async () => {
  await open("Mean.j");
  await code.getByText(/\[double,\sint]/).waitFor();
  await squiggles.waitFor();
  await hover("idiv", "widen the int");
  if (process.env.SCREENSHOT) {
    await page.screenshot({ path: process.env.SCREENSHOT });
  }
  await quickFix("i2d");
  await code.getByText("ddiv").waitFor();
  await page.keyboard.press("Control+S");
});

test("the explorer and the workspace's settings need trust, and a missing command is named", async () => {
  await open("fact.tau");
  await page.keyboard.press("F1");
  await page.locator(".quick-input-box input").fill(">Tau: ");
  await page.locator(".quick-input-list").getByText("Restart the Language Server").waitFor();
  assert.equal(
    await page.locator(".quick-input-list").getByText("Open the Explorer Beside").count(),
    0,
  );
  await page.keyboard.press("Escape");
  await command("Manage Workspace Trust");
  await page
    .getByRole("button", { name: /^Trust/ })
    .first()
    .click();
  await page.getByText("You trust this folder").first().waitFor();
  await page.getByText('Tau cannot be found: there is no command "no-such-tau"').first().waitFor();
  await page.locator(".modal-editor-header .codicon-close").click();
});

test("the explorer opens beside the file, and follows each save", async () => {
  write(workspaceSettings, "{}");
  await open("fact.tau");
  await code
    .getByText(/:\sInt/)
    .first()
    .waitFor();
  await command("Open the Explorer Beside This File");
  await page.getByText("The program's arguments").first().waitFor();
  await page.keyboard.type("3\n");
  const explorer = page.frameLocator("iframe.webview").frameLocator("#active-frame");
  await explorer.getByText("imul").first().waitFor();
  await code.getByText("fun").first().click();
  await page.keyboard.press("Control+End");
  await page.keyboard.type(" + 4321");
  await page.keyboard.press("Control+S");
  await explorer.getByText("4321").first().waitFor();
  assert.match(readFileSync(join(workspace, "fact.tau"), "utf8"), /\+ number \+ 4321/);
});
