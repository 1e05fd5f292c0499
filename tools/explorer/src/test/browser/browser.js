// Drives pages in the headless browser that BROWSER names: chromium (the default) or firefox.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after, afterEach } from "node:test";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";

const isFirefox = process.env.BROWSER === "firefox";
const asRoot = process.getuid?.() === 0;

function onPath(...names) {
  const paths = process.env.PATH.split(delimiter).flatMap((at) => names.map((it) => join(at, it)));
  return paths.find(existsSync) ?? assert.fail(`${names[0]} is not installed`);
}

/** Holds the pages, each of which is written once. */
export const folder = mkdtempSync(join(tmpdir(), "tau-pages-"));

const browser = await puppeteer.launch(
  isFirefox
    ? { browser: "firefox", executablePath: onPath("firefox-esr", "firefox") }
    : {
        executablePath: onPath("chromium"),
        args: ["--disable-gpu", "--disable-quic", ...(asRoot ? ["--no-sandbox"] : [])],
      },
);
export const page = await browser.newPage();
await page.setViewport({ width: 1024, height: 768 });

const troubles = [];
page.on("pageerror", (error) => troubles.push(error.message));
page.on("console", (message) => troubles.push(message.text()));
page.on("request", (it) => /^(file|data|about):/.test(it.url()) || troubles.push(it.url()));
afterEach(async () => {
  await page.evaluate(() => location.protocol === "file:" && localStorage.clear());
  assert.deepEqual(troubles.splice(0), []);
});
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** Waits until the page has drawn all that it has been asked to. */
export function settle() {
  return page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
  });
}

export async function load(file, place = "") {
  await page.goto("about:blank");
  await page.mouse.move(0, 0);
  await page.goto(`${pathToFileURL(file)}#${place}`);
  await settle();
}

/** Opens the page that `tau explore` writes for some words. */
export async function open(words, place = "") {
  const file = join(folder, `${words.join("-").replace(/\W/g, "_")}.html`);
  if (!existsSync(file)) {
    const { stdout, stderr } = spawnSync("./tau", ["explore", "-o", file, ...words]);
    assert.equal(String(stdout), `wrote ${file}\n`, String(stderr));
  }
  await load(file, place);
}

export function texts(selector) {
  return page.$$eval(selector, (all) => all.map((each) => each.textContent.trim()));
}

/** The element that matches a selector and has just this text. */
export async function find(selector, text) {
  const index = (await texts(selector)).indexOf(text);
  assert.ok(index >= 0, `no ${selector} says ${text}`);
  return (await page.$$(selector))[index];
}

export async function click(selector, text, options) {
  await (await find(selector, text)).click(options);
  await settle();
}

/** A key may be written as Shift+ArrowRight. */
export async function press(...keys) {
  for (const [first, second] of keys.map((key) => key.split(/\+(?=.)/))) {
    await page.keyboard.down(first);
    await (second && page.keyboard.press(second));
    await page.keyboard.up(first);
  }
  await settle();
}

export function boxOf(selector) {
  return page.$eval(selector, (element) => element.getBoundingClientRect().toJSON());
}

/** Whether the first element that matches lies wholly in the view of whatever scrolls it. */
export function isInView(selector) {
  return page.$eval(selector, (element) => {
    const box = element.getBoundingClientRect();
    const view = element.closest(".body, .contents").getBoundingClientRect();
    return box.height > 0 && box.top >= view.top - 1 && box.bottom <= view.bottom + 1;
  });
}
