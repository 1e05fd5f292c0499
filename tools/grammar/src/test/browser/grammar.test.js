// The pages for a grammar, a lexer and a parse, used as a reader would use them.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  boxOf,
  click,
  folder,
  open,
  page,
  press,
  settle,
  texts,
} from "../../../../explorer/src/test/browser/browser.js";

const example = (name) => `examples/grammars/${name}`;
const calc = [
  "--grammar",
  example("calc.cup"),
  "--lexer",
  example("calc.flex"),
  example("sum.txt"),
];
const words = async (selector) => (await texts(selector)).map((text) => text.replace(/\s+/g, " "));

test("a parse steps forwards and back", async () => {
  await open(calc, "step=10");
  await press("ArrowRight");
  assert.deepEqual(await texts(".stack-cells li.active span"), ["term", "TIMES", "factor"]);
  assert.deepEqual(await words(".sentence"), [
    "reduce by term → term TIMES factor and go to state 8",
  ]);
  assert.equal((await texts(".sprig")).length, 11);
  await press("End");
  assert.deepEqual(await texts(".sentence"), ["accept"]);
  await press("Home");
  assert.deepEqual(await texts(".sprig"), []);
});

test("the rules have their sets, and lead to their lines and states", async () => {
  await open(calc, "tab=Rules");
  assert.deepEqual(await words(".rule-sets tbody tr:nth-child(3) td + td"), [
    "",
    "LPAREN NUMBER",
    "EOF PLUS TIMES RPAREN",
  ]);
  await click(".rule-row .count", "r5");
  assert.match((await texts(".listing-row.chosen"))[0], /^factor ::= NUMBER/);
  await click("#tabs button", "Automaton");
  assert.deepEqual(await texts(".state-box.chosen .caption"), ["State 3"]);
  assert.equal((await texts(".state-box")).length, 13);
});

test("a saved automaton keeps the colours of its symbols", async () => {
  await open(calc, "tab=Automaton");
  await page.evaluate(() => {
    HTMLAnchorElement.prototype.click = function () {
      window.saved = decodeURIComponent(this.href);
    };
  });
  await click(".save", "Save SVG");
  assert.match(await page.evaluate(() => window.saved), /<tspan class="terminal" fill="rgb/);
});

test("the longest match backs up", async () => {
  await open(calc, "tab=DFA");
  await page.click("textarea", { count: 3 });
  await page.keyboard.type("12.+");
  await press("Enter", "ArrowRight", "ArrowRight", "ArrowRight");
  assert.deepEqual(await texts(".tape .best"), ["1", "2"]);
  await click("#tabs button", "NFA");
  assert.equal((await texts(".round.active")).length, 3);
  await press("ArrowRight");
  assert.match((await texts(".sentence"))[0], /longest match is 12: NUMBER, and it goes back/);
});

test("a conflict has two trees, and is marked in the automaton and the table", async () => {
  await open([example("tiger.cup")]);
  assert.equal((await texts(".trees svg")).length, 8);
  await click(".remark-card .state-link", "121");
  assert.deepEqual(await texts(".state-box.chosen.error .caption"), ["State 121 · conflict"]);
  assert.ok((await texts(".state-box")).length < 12);
  await click("#tabs button", "Table");
  assert.match((await texts(".grid tr.chosen td.error"))[0], /^s\d+r\d+$/);
  await page.click(".story-link");
  await settle();
  assert.deepEqual(await texts("#tabs [aria-pressed=true]"), ["Conflicts"]);
});

test("a file's text stays text, and a wrong input shows its error", async () => {
  const [grammar, input] = [join(folder, "tags.cf"), join(folder, "tags.txt")];
  writeFileSync(grammar, 'Tag. T ::= "</script>" "<b>" ;');
  writeFileSync(input, "</script> </script>");
  await open(["--grammar", grammar, input], "step=1");
  assert.deepEqual(await texts(".sprig"), ["</script>"]);
  assert.match((await texts(".sentence .error"))[0], /^syntax error/);
  assert.deepEqual(await texts("b"), []);
});

test("one long name does not squeeze the rest", async () => {
  const grammar = join(folder, "long.cf");
  const name = "FloatingPointLiteralWithAnExponentAndAVeryLongName";
  writeFileSync(
    grammar,
    `token ${name} digit+ ; A. T ::= ${name} ${[..."abcdefghijklmn"].map((it) => `"${it}"`).join(" ")} ;`,
  );
  await open([grammar], "tab=DFA");
  assert.ok((await boxOf(".rule-list td")).width > 80);
  await click("#tabs button", "Rules");
  assert.ok((await boxOf(".rule-sets td")).width > 200);
  await click("#tabs button", "Table");
  assert.ok((await boxOf(".grid thead")).height < 200);
});

test("a lexer alone, and files with errors, have pages", async () => {
  await open([example("if.flex")]);
  assert.deepEqual(await texts("#tabs button"), ["DFA", "NFA", "Lexer"]);
  await press("End");
  assert.ok((await texts(".lexeme sub")).includes("THEN"));
  const [grammar, lexer] = [join(folder, "wrong.cup"), join(folder, "wrong.flex")];
  writeFileSync(grammar, "terminal A;\nnon terminal s;\ns ::= B;\n");
  writeFileSync(lexer, "%%\n%%\n{Digit} { }\n");
  await open([grammar, lexer]);
  assert.deepEqual(await texts(".remark-card .message"), ["error B is not declared"]);
  await press("]");
  assert.deepEqual(await texts(".remark-card .message"), ["error the macro Digit is not declared"]);
});
