// Puts the page together, and gives the keys and the masthead's buttons their jobs.

import { byId, html } from "explorer/dom";
import { tally } from "explorer/findings";
import { focus } from "explorer/focus";
import { inspect, startInspector } from "explorer/inspector";
import { contents, replay } from "explorer/program";
import { startStepper } from "explorer/stepper";
import { Tabs } from "explorer/tabs";
import { usersPane, views } from "explorer/views";

const ZOOM_STEP = 1.1;
const MILLISECONDS_TO_SETTLE = 200;
const root = document.documentElement;

function showTitle() {
  const [file, ...words] = contents.command;
  const name = file.replace(/.*[/\\]/, "");
  document.title = `${name} · Tau explorer`;
  byId("title").replaceChildren(name, html("span", "arguments", words.join(" ")));
  if (contents.code?.optimised) {
    byId("title").after(html("span", "chip", "-O"));
  }
  byId("no-run").hidden = !contents.run || replay !== undefined;
  byId("no-run").textContent = contents.run?.ending.message ?? "";
}

/** The button that counts the findings goes to each in turn. */
function showFindings() {
  const { findings } = contents;
  const button = byId("next-finding");
  let next = 0;
  const revealNext = () =>
    usersPane().revealRow(Math.max(0, findings[next++ % findings.length].mark.row));
  button.hidden = false;
  button.textContent = tally(findings);
  button.classList.add(findings.some(({ error }) => error) ? "error" : "warning");
  button.addEventListener("click", revealNext);
  revealNext();
}

function switchTheme() {
  const dark = root.style.colorScheme
    ? root.style.colorScheme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  root.style.colorScheme = dark ? "light" : "dark";
}

/** @param {number} factor */
function zoom(factor) {
  const now = Number(root.style.getPropertyValue("--zoom") || 1);
  root.style.setProperty("--zoom", String(Math.max(0.6, Math.min(now * factor, 2))));
}

/** The address keeps the tab and the step, for a link or a reload. Browsers ration changes to it. */
let addressTimer = 0;
function keepAddress() {
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => {
    const place = new URLSearchParams({ tab: views[tabs.current].name, step: String(focus.step) });
    history.replaceState(null, "", `#${place}`);
  }, MILLISECONDS_TO_SETTLE);
}

function followAddress() {
  const place = new URLSearchParams(location.hash.slice(1));
  tabs.show(
    Math.max(
      0,
      views.findIndex(({ name }) => name === place.get("tab")),
    ),
  );
  focus.goTo(parseInt(place.get("step") ?? "", 10) || 0);
}

const tabs = new Tabs(() => {
  inspect();
  keepAddress();
});

/** @type {Record<string, (() => void) | undefined>} */
const keys = {
  ...(replay && startStepper(replay)),
  "]": () => tabs.show(tabs.current + 1),
  "[": () => tabs.show(tabs.current - 1),
  "+": () => zoom(ZOOM_STEP),
  "-": () => zoom(1 / ZOOM_STEP),
  t: switchTheme,
  T: switchTheme,
  "?": () => /** @type {HTMLDialogElement} */ (byId("help")).showModal(),
  Escape: () => focus.select(undefined),
};

addEventListener("keydown", (event) => {
  const name = event.shiftKey && event.key.startsWith("Arrow") ? `Shift+${event.key}` : event.key;
  const owner = event.key === " " ? "select, dialog, button" : "select, dialog";
  const isTaken =
    event.ctrlKey || event.metaKey || event.altKey || document.activeElement?.closest(owner);
  const isIdle = byId("stepper").hidden && /Arrow|Home|End| /.test(name);
  if (keys[name] && !isTaken && !isIdle) {
    event.preventDefault();
    keys[name]();
  }
});
for (const [id, key] of Object.entries({
  smaller: "-",
  larger: "+",
  theme: "t",
  "show-help": "?",
})) {
  byId(id).addEventListener("click", () => keys[key]?.());
}
addEventListener("hashchange", followAddress);
focus.listen(keepAddress);

showTitle();
startInspector();
followAddress();
if (contents.findings.length > 0) {
  showFindings();
}
