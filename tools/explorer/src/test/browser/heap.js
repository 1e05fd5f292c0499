// The drawing of the heap.

import assert from "node:assert/strict";
import { test } from "node:test";
import { click, open, page, press, settle, texts } from "./browser.js";
import { CLOSURES, LISTS, PROGRAMS, TREE } from "./pages.js";

const count = async (selector) => (await page.$$(selector)).length;

/** The id of the object to which a variable points. */
function target(name) {
  return page.$$eval(
    "#heap .variable",
    (all, wanted) => all.find((it) => it.querySelector(".name").textContent === wanted).dataset.to,
    name,
  );
}

async function openBeforeTheEnd(words) {
  await open(words, "tab=Heap&step=99999");
  await press("ArrowLeft");
}

test("a closure and its function share the cell of a captured var", async () => {
  await open(CLOSURES, "tab=Heap&step=36");
  assert.deepEqual(await texts(".object .caption"), ["fun next", "Cell"]);
  await press(".");
  assert.deepEqual(await texts(".cell.changed .content"), ["2"]);
  assert.equal(await count(`.cell[data-to="${await target("count")}"]`), 1);
  await press("ArrowRight");
  assert.equal(await count(".cell.changed"), 0);
  await press("j");
  assert.deepEqual((await texts(".object .caption")).sort(), ["Tau$Cell$Int", "Tau$counter$next"]);
  await press("Home", ".");
  assert.deepEqual(await texts(".object.made .caption"), ["Tau$Cell$Int"]);
});

test("a tree that is rebuilt shares what it did not copy", async () => {
  await openBeforeTheEnd(TREE);
  assert.equal(await count(".object"), 9);
  const left = async (name) =>
    page.$eval(`[data-id="${await target(name)}"] .cell`, (cell) => cell.dataset.to);
  assert.notEqual(await target("old"), await target("new"));
  assert.equal(await left("old"), await left("new"));
});

test("from step to step no object moves, and none covers another", async () => {
  await open(TREE, "tab=Heap");
  const { faults, seen } = await page.evaluate(() => {
    const places = new Map();
    const faults = [];
    for (let change = 0; change < 120; change++) {
      dispatchEvent(new KeyboardEvent("keydown", { key: "." }));
      const objects = [...document.querySelectorAll(".object")];
      const boxes = objects.map((each) => each.querySelector(".ground").getBoundingClientRect());
      objects.forEach((object, i) => {
        const [id, place, a] = [object.dataset.id, object.getAttribute("transform"), boxes[i]];
        const overlaps = (b) =>
          a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
        if ((places.get(id) ?? place) !== place || boxes.filter(overlaps).length > 1) {
          faults.push(`object ${id} at change ${change}`);
        }
        places.set(id, place);
      });
    }
    return { faults, seen: places.size };
  });
  assert.deepEqual(faults, []);
  assert.ok(seen >= 23, `only ${seen} objects were drawn`);
});

test("a long list or array is folded, and opens by mouse or keyboard", async () => {
  await openBeforeTheEnd(LISTS);
  assert.deepEqual((await texts(".fold text")).sort(), ["+12", "+17"]);
  const cells = await count(".cell");
  await click(".fold text", "+12");
  assert.equal(await count(".cell"), cells + 12);
  await page.$eval(".fold", (fold) => fold.focus());
  await press("Enter");
  assert.deepEqual(await texts(".fold text"), ["+4"]);
  await click(".heap .tool", "Fold");
  assert.equal(await count(".cell"), cells);
});

test("a Jasmin file's objects are drawn, even in a cycle", async () => {
  await openBeforeTheEnd([`${PROGRAMS}/Ring.j`]);
  assert.deepEqual(await texts(".object .caption"), ["Ring", "Ring"]);
  assert.equal(await count(".pointer"), 3);
  assert.deepEqual(await texts("#variables .value"), ["= Ring{next=Ring{next=…}}"]);
});

test("the drawing is saved as an SVG that has its own colours", async () => {
  await open(CLOSURES, "tab=Heap&step=36");
  await page.evaluate(() => {
    HTMLAnchorElement.prototype.click = function () {
      window.saved = decodeURIComponent(this.href.replace(/.*?,/, ""));
    };
  });
  await click(".heap .tool", "Save");
  await settle();
  assert.match(await page.evaluate(() => window.saved), /^<svg xmlns=.* fill="rgb\(.*>fun next</s);
});
