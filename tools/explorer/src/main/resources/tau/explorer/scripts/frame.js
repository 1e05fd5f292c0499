// What every page has: the masthead, its tabs, the keys and their list.

import { byId, html } from "explorer/dom";
import { startPreferences, switchTheme, zoom } from "explorer/preferences";
import { followRewrites } from "explorer/reload";
import { Tabs } from "explorer/tabs";

/** @import { View } from "explorer/tabs" */
/** @typedef {Record<string, (() => void) | undefined>} Keys what each key does, by its name */
/** @typedef {[keys: string, meaning: string][]} Help the keys are separated by spaces */

/** @type {Help} */
const HELP = [
  ["Tab", "Move to the next pane"],
  ["] [", "Show the next or previous tab"],
  ["+ -", "Make the text larger or smaller"],
  ["T", "Switch between light and dark"],
];

/** @param {string[]} command */
function showTitle([file, ...words]) {
  const name = file.replace(/.*[/\\]/, "");
  document.title = `${name} · Tau explorer`;
  byId("title").replaceChildren(name, html("span", "arguments", words.join(" ")));
}

/** @param {Help} help @param {string} legend */
function showHelp(help, legend) {
  for (const [keys, meaning] of help) {
    const caps = keys.split(" ").map((key) => html("kbd", "", key));
    byId("keys").append(html("dt", "", ...caps), html("dd", "", meaning));
  }
  byId("legend").textContent = legend;
}

/** Whether the control that has the keyboard needs a key for itself. @param {string} key */
function isTaken(key) {
  const owners = /^Arrow(Left|Right)$/.test(key)
    ? "dialog"
    : key === " "
      ? "dialog, select, button"
      : "dialog, select";
  return document.activeElement?.closest(owners);
}

/** @param {() => Keys} keys */
function listenToKeys(keys) {
  addEventListener("keydown", (event) => {
    const { key, shiftKey, ctrlKey, metaKey, altKey, defaultPrevented } = event;
    const action = keys()[shiftKey && key.startsWith("Arrow") ? `Shift+${key}` : key];
    if (action && !(ctrlKey || metaKey || altKey || defaultPrevented || isTaken(key))) {
      event.preventDefault();
      action();
    }
  });
  // A clicked button must not take the keyboard, or Space would press it again.
  addEventListener("mousedown", (event) => {
    if (event.target instanceof Element && event.target.closest("button, [role=button]")) {
      event.preventDefault();
    }
  });
}

/**
 * Starts the page, on the tab that its address names.
 * @param {object} page
 * @param {string[]} page.command the file and its arguments
 * @param {View[]} page.views
 * @param {(view: View) => Keys} [page.keys] the page's own keys in a view
 * @param {Help} [page.help] what those keys do
 * @param {string} [page.legend] stands under the list of keys
 * @param {(view: View) => void} [page.onShow] comes before a view's panes are refreshed
 */
export function startFrame({ command, views, keys, help = [], legend = "", onShow }) {
  startPreferences();
  showTitle(command);
  showHelp([...help, ...HELP], legend);
  const tabs = new Tabs(views, onShow);
  /** @type {Keys} */
  const own = {
    "]": () => tabs.choose(tabs.current + 1),
    "[": () => tabs.choose(tabs.current - 1),
    "+": () => zoom(1),
    "-": () => zoom(-1),
    t: switchTheme,
    T: switchTheme,
    "?": () => /** @type {HTMLDialogElement} */ (byId("help")).showModal(),
  };
  listenToKeys(() => ({ ...own, ...keys?.(views[tabs.current]) }));
  const buttons = { smaller: "-", larger: "+", theme: "t", "show-help": "?" };
  for (const [id, key] of Object.entries(buttons)) {
    byId(id).addEventListener("click", () => own[key]?.());
  }
  followRewrites();
  return tabs;
}
