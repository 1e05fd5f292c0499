// Pointing at the source, the tree and the Jasmin; the tabs; and text that must stay text.

import assert from "node:assert/strict";
import { test } from "node:test";
import { click, find, isInView, open, page, press, settle, texts } from "./browser.js";
import { FACT, LISTS, PROGRAMS, TOUR } from "./pages.js";

async function point(selector, text) {
  await (await find(selector, text)).hover();
  await settle();
}

test("pointing at any of the three panes lights up the other two", async () => {
  await open(FACT);
  for (const [selector, text] of [
    [".source .row span", "-"],
    [".node", "Sub"],
    [".jasmin .statement", "isub"],
  ]) {
    const element = await find(selector, text);
    await ((await element.$("rect")) ?? element).hover();
    assert.equal((await texts(".source .within")).join(""), "x-1");
    assert.deepEqual(await texts(".tree .lit"), ["Sub"]);
    assert.deepEqual(await texts(".jasmin .within .statement"), ["iload_0", "iconst_1", "isub"]);
    assert.deepEqual(await texts(".jasmin .lit .statement"), ["isub"]);
    assert.deepEqual(await texts("#inspector .typing"), [": Int"]);
  }
  assert.deepEqual(await texts("#inspector .effect"), ["int, int → int"]);
  assert.match((await texts("#tip"))[0], /subtracts/);
  await page.mouse.move(0, 0);
  assert.deepEqual(await texts(".lit"), []);
});

test("a pattern lights the instructions that test it and bind its names", async () => {
  await open(LISTS);
  await page.$eval(".source .body", (body) => (body.scrollTop = body.scrollHeight));
  await point(".source .row span", "rest");
  assert.deepEqual(await texts(".jasmin .within .mnemonic"), ["aload_0", "getfield", "astore_2"]);
  await (
    await page.$$(".source .row:has(.keyword) .symbol.linked")
  )
    .at((await texts(".source .row:has(.keyword) .symbol.linked")).lastIndexOf("::"))
    .hover();
  assert.ok((await texts(".jasmin .within .mnemonic")).includes("ifnonnull"));
});

test("under -O every instruction has a source, and an inlined function's name lights its body", async () => {
  await open(["-O", `${PROGRAMS}/fused.tau`, "3"]);
  const placeless = await page.$eval("#contents", ({ textContent }) =>
    JSON.parse(textContent)
      .code.methods.find(({ name }) => name === "f")
      .instructions.filter(({ start }) => start < 0),
  );
  assert.deepEqual(placeless, []);
  await (
    await page.$$(".source .name")
  )
    .at((await texts(".source .name")).lastIndexOf("square"))
    .hover();
  assert.ok((await texts(".jasmin .within .mnemonic")).includes("imul"));
});

test("each tab shows its stage", async () => {
  await open(FACT);
  await click("#tabs button", "types");
  assert.deepEqual(await texts(".stage .row"), ["f : (Int) -> Int", "x : Int"]);
  await click("#tabs button", "cfg");
  assert.deepEqual(await texts(".block .caption"), ["B0", "B1", "B2 Else1", "B3 End1"]);
  assert.equal((await texts(".arrow")).length, 4);
  await click("#tabs button", "Plain and -O");
  assert.deepEqual(await texts(".pane h2"), ["Source", "Jasmin", "Jasmin with -O"]);
  await click("#tabs button", "c");
  await (await find(".stage .row", "/* f : (Int) -> Int */")).evaluate((row) => (row.id = "f"));
  assert.ok(await isInView("#f"));
});

test("a larger program has every tab, and a graph for every method", async () => {
  await open(TOUR);
  for (const name of await texts("#tabs button")) {
    await click("#tabs button", name);
    assert.ok((await texts(".pane h2")).length >= 2);
  }
  await click("#tabs button", "cfg");
  const undrawn = await page.$eval(".graph select", (menu) =>
    [...menu.options]
      .filter((option) => {
        option.selected = true;
        menu.dispatchEvent(new Event("change"));
        return !document.querySelector(".block");
      })
      .map((option) => option.text),
  );
  assert.deepEqual(undrawn, []);
});

test("the graph's menu keeps its method, and leaves the arrow keys to the stepper", async () => {
  await open(LISTS, "tab=cfg");
  const method = "Tau/len$Int(LTau$List$Int$Cons;)I";
  const chosen = () => page.$eval(".graph select", (menu) => menu.value);
  await page.select(".graph select", method);
  await press("]", "[");
  assert.equal(await chosen(), method);
  await page.focus(".graph select");
  await press("ArrowRight");
  assert.match((await texts(".position"))[0], /^step +1 /);
});

test("a program with errors keeps the stages that succeeded", async () => {
  await open([`${PROGRAMS}/mistyped.tau`]);
  assert.deepEqual(await texts(".marked"), ["2.5"]);
  assert.deepEqual(await texts("#tabs .stage"), ["tokens", "parse", "tree", "resolved"]);
  assert.equal(await page.$("#stepper"), null);
});

test("a faulty Jasmin file opens on its fault, in the text and in the graph", async () => {
  await open([`${PROGRAMS}/Second.j`]);
  assert.deepEqual(await texts(".row:has(+ .finding.error)"), ["Else:"]);
  assert.match((await texts(".finding .message"))[0], /one path reaches Else with 0 values/);
  assert.equal(await page.$eval(".graph select", (menu) => menu.value), "Second/f(I)I");
  await press(...Array(5).fill("+"));
  assert.ok(await isInView(".finding.error"));
});

test("a program's text and output stay text", async () => {
  await open([`${PROGRAMS}/markup.tau`]);
  await press("End");
  assert.deepEqual(await texts("#output"), ["</script><b id='bold'>é & 😀</b>"]);
  assert.equal(await page.$("#bold, img"), null);
  assert.equal(await page.title(), "markup.tau · Tau explorer");
});
