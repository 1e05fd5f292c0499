// Uses the pages that BrowserTest wrote, with a mouse and a keyboard. The argument is their folder.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, afterEach, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const executablePath = process.env.PATH.split(delimiter)
  .map((folder) => join(folder, "chromium"))
  .find(existsSync);
const browser = await chromium.launch({
  executablePath,
  args: ["--disable-gpu", "--disable-quic"],
});
const page = await browser.newPage({ viewport: { width: 1024, height: 768 } });
const troubles = [];
page.on("pageerror", (error) => troubles.push(error.message));
page.on("console", (message) => troubles.push(message.text()));
page.on(
  "request",
  (request) => /^(file|data):/.test(request.url()) || troubles.push(request.url()),
);
afterEach(() => assert.deepEqual(troubles.splice(0), []));
after(() => browser.close());

async function open(name, place = "") {
  await page.goto("about:blank");
  await page.mouse.move(0, 0);
  await page.goto(`${pathToFileURL(join(process.argv[2], `${name}.html`))}#${place}`);
  await page.locator(".row").first().waitFor();
}

async function texts(selector) {
  return (await page.locator(selector).allTextContents()).map((text) => text.trim());
}

async function press(...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
  }
}

const tab = (name) => page.getByRole("button", { name, exact: true }).click();

test("pointing at any of the three panes lights up the other two", async () => {
  await open("fact");
  for (const subtraction of [
    page.locator(".source .row span").getByText("-", { exact: true }),
    page.locator(".node", { hasText: "Sub" }).locator("rect"),
    page.locator(".jasmin .row").getByText("isub"),
  ]) {
    await subtraction.hover();
    assert.equal((await page.locator(".source .within").allTextContents()).join(""), "x - 1");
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

test("the keys and the slider step both ways", async () => {
  await open("fact");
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
  await page.locator("#slider").fill("1");
  assert.deepEqual(await texts("#stack .value, #output"), ["3", ""]);
  const counts = (margins) => margins.map((margin) => margin.dataset.count);
  assert.deepEqual(await page.locator(".source [data-count]").evaluateAll(counts), [
    "4×",
    "3×",
    "1×",
  ]);
});

test("an expression can be selected, and run to, without a mouse", async () => {
  await open("fact");
  await page.locator(".source .body").focus();
  await press(...Array(5).fill("ArrowDown"));
  assert.deepEqual(await texts("#inspector .excerpt"), ["x * f (x - 1)"]);
  await press("Enter");
  assert.deepEqual(await texts("#position"), ["step  2 of 34"]);
});

test("each tab shows its stage", async () => {
  await open("fact");
  await tab("types");
  await page.locator(".stage .row").getByText("Int").first().waitFor();
  assert.deepEqual(await texts(".stage .row"), ["f : (Int) -> Int", "x : Int"]);
  await tab("cfg");
  assert.deepEqual(await texts(".block .caption"), ["B0", "B1", "B2 Else1", "B3 End1"]);
  assert.equal(await page.locator(".arrow").count(), 4);
  await tab("Plain and -O");
  assert.deepEqual(await texts(".pane h2"), ["Source", "Jasmin", "Jasmin with -O"]);
});

test("a larger program has every tab, and a graph for every method", async () => {
  await open("tour");
  for (const button of await page.locator("#tabs button").all()) {
    await button.dispatchEvent("click");
    assert.ok((await page.locator(".pane").count()) >= 2);
  }
  await tab("cfg");
  const undrawn = await page.locator(".graph select").evaluate((chooser) =>
    [...chooser.options]
      .filter((option) => {
        option.selected = true;
        chooser.dispatchEvent(new Event("change"));
        return !document.querySelector(".block");
      })
      .map((option) => option.text),
  );
  assert.deepEqual(undrawn, []);
});

test("a run that is cut, or fails, says so", async () => {
  await open("cut");
  assert.deepEqual(await texts("#ending"), ["cut after 10 steps"]);
  await open("failure", "step=999");
  assert.match((await texts("#output"))[0], /division by zero/);
  assert.deepEqual(await texts(".jasmin .running .statement"), ["idiv"]);
});

test("a Jasmin file steps, or shows its faults in place", async () => {
  await open("countdown");
  await press("End");
  assert.deepEqual(await texts("#output"), ["3\n2\n1"]);
  await open("faulty");
  assert.deepEqual(await texts(".row:has(+ .finding)"), ["Else:"]);
  assert.match((await texts(".finding .message"))[0], /one path reaches Else with 0 values/);
});

test("a program with errors keeps the stages that succeeded", async () => {
  await open("mistyped");
  assert.deepEqual(await texts(".marked"), ["2.5"]);
  assert.deepEqual(await texts("#tabs .stage"), ["tokens", "parse", "tree", "resolved"]);
  assert.equal(await page.locator("#stepper").isVisible(), false);
});

test("a program's text and output stay text", async () => {
  await open("markup");
  await press("End");
  assert.deepEqual(await texts("#output"), ["</script><b id='bold'>é & 😀</b>"]);
  assert.equal(await page.locator("#bold, img").count(), 0);
  assert.equal(await page.title(), "markup.tau · Tau explorer");
});
