// Draws the book's figures from the explorer's own pages, and checks that each shows what its
// chapter says. They are kept if FIGURES names a folder, as `make figures` has it.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { folder, open, page } from "./browser.js";

const figures = [
  ["dfa", ["book-notes/words.flex"], "tab=DFA", /3\s*NAME.*4\s*IF|4\s*IF.*3\s*NAME/s],
  ["lr", ["book-notes/sums.cup"], "tab=Automaton", /exp.*PLUS.*NUMBER/s],
  ["frames", ["examples/notes/frames.tau", "7"], "tab=Heap&step=37", /first.*items/s],
  ["closure", ["examples/closures.tau", "10"], "tab=Heap&step=46", /counter\$next/],
];

for (const [name, words, place, shows] of figures) {
  test(`the figure ${name}`, async () => {
    await page.setViewport({ width: 1600, height: 1000 });
    await open(words, place);
    const drawing = await page.$(".body svg");
    assert.match(await drawing.evaluate((svg) => svg.textContent), shows);
    await drawing.screenshot({ path: join(process.env.FIGURES ?? folder, `${name}.png`) });
    await page.setViewport({ width: 1024, height: 768 });
  });
}
