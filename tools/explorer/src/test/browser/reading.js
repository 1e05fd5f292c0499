// Whether the page can be read: wide text, text from right to left, larger text, and resizing.

import assert from "node:assert/strict";
import { test } from "node:test";
import { boxOf, click, isInView, open, page, press, settle, texts } from "./browser.js";
import { FACT, LISTS } from "./pages.js";

async function drag(selector, dx, dy) {
  const { x, y, width, height } = await boxOf(selector);
  const [left, top] = [Math.round(x + width / 2), Math.round(y + height / 2)];
  await page.mouse.move(left, top);
  await page.mouse.down();
  await page.mouse.move(left + dx, top + dy);
  await page.mouse.up();
  await settle();
}

test("the source is never scrolled sideways", async () => {
  for (const words of [["examples/sieve.tau", "20"], LISTS]) {
    await open(words);
    const spare = await page.$eval(".source .body", (body) => body.scrollWidth - body.clientWidth);
    assert.equal(spare, 0);
  }
});

test("a line of wide characters can be scrolled to its end, with its number in view", async () => {
  await open(LISTS, "step=99999");
  await click(".source .name", "printError");
  const { end, number, view } = await page.$eval(".jasmin .body", (body) => {
    body.scrollLeft = body.scrollWidth;
    const row = [...body.querySelectorAll(".row")].find((it) => it.textContent.includes("😀"));
    return {
      end: row.lastElementChild.getBoundingClientRect().right,
      number: row.firstElementChild.getBoundingClientRect().left,
      view: body.getBoundingClientRect().toJSON(),
    };
  });
  assert.ok(end <= view.right);
  assert.ok(Math.abs(number - view.left) < 1);
});

test("Hebrew does not reverse what is around it", async () => {
  await open(LISTS, "step=99999");
  await press("ArrowLeft");
  await click(".source .name", "greetings");
  for (const selector of [".source .row", ".jasmin .comment", "#variables .value"]) {
    const [first, second] = await page.$$eval(selector, (all) =>
      [...all.find((it) => /שלום.*עולם/.test(it.textContent)).querySelectorAll("bdi")].map((it) =>
        it.getBoundingClientRect().toJSON(),
      ),
    );
    assert.ok(first.top < second.top || first.right < second.left, selector);
  }
});

test("larger text keeps the instruction in view and the controls in place, even after a reload", async () => {
  await open(FACT, "step=20");
  const controls = async () => [await boxOf("#larger"), (await boxOf(".slider")).width];
  const look = () =>
    page.$eval("html", ({ style }) => [style.getPropertyValue("--zoom"), style.colorScheme]);
  const [button, slider] = await controls();
  await press(...Array(7).fill("+"), "t");
  assert.ok(await isInView(".jasmin .running"));
  assert.deepEqual((await controls())[0], button);
  assert.ok((await controls())[1] > slider * 0.9);
  const chosen = await look();
  await page.reload();
  assert.deepEqual(await look(), chosen);
  assert.ok(chosen.every(Boolean));
});

test("a variable that has changed is in view", async () => {
  await open(LISTS);
  await click(".source .name", "printError", { count: 2 });
  await press("ArrowLeft");
  assert.deepEqual(await texts("#variables .changed .variable"), ["greetings"]);
  assert.ok(await isInView("#variables .changed"));
});

test("the stepper's parts can be resized", async () => {
  await open(FACT);
  const before = await boxOf(".of-stack");
  await drag(".of-stack .divider", 60, 0);
  await drag(".top-edge", 0, -100);
  const after = await boxOf(".of-stack");
  assert.ok(after.width > before.width + 40 && after.height > before.height + 80);
});
