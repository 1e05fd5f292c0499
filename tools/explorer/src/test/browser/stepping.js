// Moving through a run, and what the stepper says at each step.

import assert from "node:assert/strict";
import { test } from "node:test";
import { click, isInView, open, page, press, texts } from "./browser.js";
import { CLOSURES, FACT, LISTS } from "./pages.js";

const counts = () =>
  page.$$eval(".source [data-count]", (all) => all.map((it) => it.dataset.count));

test("the keys and the slider step both ways", async () => {
  await open(FACT);
  await press(...Array(6).fill("ArrowRight"));
  assert.deepEqual(await texts(".jasmin .running .statement"), ["invokestatic Tau/f(I)I"]);
  assert.deepEqual(await texts("#stack .value"), ["2", "3"]);
  await press("ArrowRight");
  assert.deepEqual(await texts("#calls .value"), ["x = 2", "x = 3"]);
  assert.deepEqual(await texts("#variables .value"), ["= 2"]);
  await press("ArrowLeft", "Shift+ArrowRight");
  assert.deepEqual(await texts(".jasmin .running .statement"), ["imul"]);
  assert.deepEqual(await texts("#output"), [""]);
  await press("End");
  assert.deepEqual(await texts("#output"), ["6"]);
  await page.click(".slider");
  assert.deepEqual(await texts(".position"), ["step 17 of 34"]);
  assert.deepEqual(await counts(), ["4×", "3×", "1×"]);
});

test("the first Tab reaches a pane, where an expression can be selected and run to", async () => {
  await open(FACT);
  await press("Tab", ...Array(5).fill("ArrowDown"));
  assert.deepEqual(await texts("#inspector .excerpt"), ["x * f (x - 1)"]);
  await press("Enter");
  assert.deepEqual(await texts(".position"), ["step  2 of 34"]);
});

test("a double click on a function's name runs to its call", async () => {
  await open(CLOSURES);
  await (
    await page.$$(".source .name")
  )
    .at((await texts(".source .name")).lastIndexOf("scaled"))
    .click({ count: 2 });
  assert.deepEqual(await texts(".jasmin .running .statement"), ["invokestatic Tau/f$scaled(II)I"]);
});

test("Space plays, whichever button was clicked last", async () => {
  await open(FACT);
  await page.click("[aria-label='To the end']");
  await press("Home", " ");
  assert.equal(await page.$eval(".play", (button) => button.ariaPressed), "true");
});

test("values are shown as Tau prints them, or as the JVM holds them", async () => {
  await open(CLOSURES, "step=36");
  assert.deepEqual(await texts("#variables .value"), [
    "= 10",
    "= <fun next: count = Cell(0), step = 2>",
  ]);
  await click(".switch button", "JVM");
  assert.deepEqual(await texts("#variables .changed .value"), [
    "= Tau$counter$next{count=Tau$Cell$Int{value=0}, step=2}",
  ]);
});

test("a caller shows its objects as they are now", async () => {
  await open(CLOSURES, "step=36");
  await press(".");
  assert.match((await texts("#calls .value")).at(-1), /Cell\(2\)/);
});

test("main has no caller once the globals are initialised, and each clause has its own steps", async () => {
  await open(LISTS);
  await press(...Array(4).fill("Shift+ArrowRight"));
  assert.deepEqual(await texts("#calls .variable"), ["main"]);
  assert.deepEqual(await texts("#variables .value"), ["= Green"]);
  assert.deepEqual((await counts()).slice(-2), ["1×", "4×"]);
  await click(".source .name", "rest", { count: 2 });
  assert.deepEqual(await texts("#calls .kind"), ["lengths.tau:2", "lists.tau:14"]);
  assert.deepEqual(await texts(".standard-error"), ["汉字😀".repeat(18)]);
});

test("a cut run ends where it stood", async () => {
  await open(["--max-steps", "10", ...FACT], "step=999");
  assert.deepEqual(await texts("#ending"), ["cut after 10 steps"]);
  assert.deepEqual(await texts("#calls .value"), ["x = 2", "x = 3"]);
  assert.deepEqual(await texts("#stack .value"), ["2"]);
});

test("a failure's cause stands at its line, once the run has got there", async () => {
  await open(["examples/division.tau", "0"]);
  assert.ok(!(await isInView(".failure")));
  await click("#ending", "ends in failure");
  assert.ok(await isInView(".failure"));
  assert.deepEqual(await texts(".row:has(+ .failure)"), ["fun ratio(a, b) = a / b"]);
  assert.deepEqual(await texts("#output"), ["error: division by zero"]);
  assert.deepEqual(await texts(".jasmin .running .statement"), ["idiv"]);
});

test("a Jasmin file steps", async () => {
  await open(["examples/jasmin/Countdown.j"]);
  await press("End");
  assert.deepEqual(await texts("#output"), ["3\n2\n1"]);
});
