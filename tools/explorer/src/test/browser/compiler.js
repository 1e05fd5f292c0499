// The page for a student's compiler.

import assert from "node:assert/strict";
import { test } from "node:test";
import { click, find, open, texts } from "./browser.js";
import { FACT, PROGRAMS } from "./pages.js";

test("their code stands beside ours, linked by its lines, with a way to the first difference", async () => {
  await open(["--compiler", `${PROGRAMS}/adds.sh`, ...FACT]);
  assert.deepEqual(await texts(".pane h2"), ["Source", "Your Jasmin", "Tau's Jasmin"]);
  await (await find(".jasmin .statement", "iadd")).hover();
  assert.equal((await texts(".source .lit")).join(""), "x*f(x-1)");
  assert.equal((await texts(".reference .lit .statement")).at(-1), "imul");
  assert.match((await texts("#verdict"))[0], /^Line 1 of the output should be "6", but is "7"/);
  await click("#verdict button", "Go to step 33");
  assert.deepEqual(await texts("#stack .value, #expected mark"), ["7", "6"]);
});
