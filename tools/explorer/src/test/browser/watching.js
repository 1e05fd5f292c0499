// `tau explore --watch`, with its page open.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { folder, load, page, press, texts } from "./browser.js";

test("the open page follows each save, and keeps its place and its piped input", async (t) => {
  const home = mkdtempSync(join(folder, "watch-"));
  const [main, part, html] = ["main.tau", "part.tau", "a #1.html"].map((name) => join(home, name));
  writeFileSync(main, 'import "part.tau"\nfun main() = { print(readInt() * factor()); print(0) }');
  writeFileSync(part, "fun factor() = 2");
  const tau = spawn("./tau", ["explore", "--watch", "-o", html, main]);
  t.after(() => tau.kill());
  tau.stdin.end("21");
  await once(tau.stdout, "data");
  await load(html, "tab=Heap&step=999");
  await press("ArrowLeft", "ArrowLeft", "ArrowLeft");
  const position = await texts(".position");
  assert.deepEqual(await texts("#output"), ["42"]);

  rmSync(part);
  await page.waitForSelector(".finding.error");
  writeFileSync(part, "fun factor() = 3");
  await page.waitForSelector("#heap");
  assert.deepEqual(await texts("#output"), ["63"]);
  assert.deepEqual(await texts(".position"), position);

  await page.goto("about:blank");
  tau.kill();
  await once(tau, "exit");
  assert.deepEqual(readdirSync(home).sort(), ["a #1.html", "main.tau", "part.tau"]);
});
