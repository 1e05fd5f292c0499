// Under --watch, reloads the page when it has been written again. A page on disk may not read a
// file, but it may load a script, so a one-line script beside it announces the latest version.

import { writeAddress } from "explorer/address";
import { byId, html } from "explorer/dom";
import { storage } from "explorer/preferences";

const MILLISECONDS_BETWEEN_POLLS = 500;
const SCROLLS = "tau scrolls";

function bodies() {
  return [...byId("panes").querySelectorAll(".body")];
}

function reload() {
  const scrolls = bodies().map(({ scrollTop }) => scrollTop);
  storage("sessionStorage")?.setItem(SCROLLS, JSON.stringify(scrolls));
  writeAddress();
  location.reload();
}

/** Waits until the panes have scrolled to their own places. An error stays in view instead. */
async function restoreScrolls() {
  /** @type {number[]} */
  const scrolls = JSON.parse(storage("sessionStorage")?.getItem(SCROLLS) ?? "[]");
  storage("sessionStorage")?.removeItem(SCROLLS);
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  if (!document.querySelector(".masthead .error")) {
    bodies().forEach((body, i) => (body.scrollTop = scrolls[i] ?? body.scrollTop));
  }
}

/** @param {string} name of the script */
function poll(name) {
  const script = html("script");
  script.src = `${encodeURIComponent(name)}?${Date.now()}`;
  script.onload = script.onerror = () => {
    script.remove();
    setTimeout(poll, MILLISECONDS_BETWEEN_POLLS, name);
  };
  document.head.append(script);
}

export function followRewrites() {
  /** @type {{ script: string, version: number } | null} */
  const watch = JSON.parse(document.getElementById("watch")?.textContent ?? "null");
  if (watch) {
    Object.assign(window, {
      announceVersion: (/** @type {number} */ latest) => latest > watch.version && reload(),
    });
    poll(watch.script);
    restoreScrolls();
  }
}
