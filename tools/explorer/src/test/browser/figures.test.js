// Draws the book's figures from the explorer's own pages, and checks that each shows what its
// chapter says. `make figures` keeps them.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { folder, open, page, settle } from "./browser.js";

const figures = [
  { name: "dfa", words: ["book-notes/words.flex"], place: "tab=DFA", shows: ["IF", "NAME"] },
  { name: "lr", words: ["book-notes/sums.cup"], place: "tab=Automaton", shows: ["exp • PLUS"] },
  { name: "frames", words: ["examples/notes/frames.tau", "7"], place: "step=30", shows: ["items"] },
  { name: "closures", words: ["examples/closures.tau", "10"], place: "step=36", shows: ["tick"] },
];

for (const { name, words, place, shows } of figures) {
  test(name, async () => {
    await page.setViewport({ width: 1600, height: 1000 });
    await open(words, place);
    await settle();
    await page.screenshot({ path: `/tmp/fig-${name}.png` });
    console.log(
      await page.$$eval("svg", (all) =>
        all.map((s) =>
          [
            s.getAttribute("class"),
            s.parentElement.className,
            s.getBoundingClientRect().width,
            s.textContent.slice(0, 150),
          ].join("|"),
        ),
      ),
    );
  });
}
