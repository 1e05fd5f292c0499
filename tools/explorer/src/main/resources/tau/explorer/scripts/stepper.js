// The part of the page that moves through the recorded run: the transport, with the machine under it.

import { followPlace, keepPlace } from "explorer/address";
import { handle } from "explorer/divider";
import { button, counted, html, svg } from "explorer/dom";
import { failure } from "explorer/failure";
import { focus } from "explorer/focus";
import { Machine } from "explorer/machine";
import { JVM } from "explorer/replay";
import { Transport } from "explorer/transport";

/** @import { Replay } from "explorer/replay" */

const MAX_HILLS = 600;
const NOTATIONS = ["Tau", "JVM"];

/** Draws the depth of the call stack over the whole run. @param {number[]} depths */
function hills(depths) {
  const count = Math.min(depths.length, MAX_HILLS);
  const heights = Array.from(
    { length: count },
    (_, i) => 1 + depths[Math.floor((i * depths.length) / count)],
  );
  const highest = Math.max(4, ...heights);
  const viewBox = `0 ${-highest} ${count} ${highest}`;
  return svg(
    "svg",
    { viewBox, preserveAspectRatio: "none", "aria-hidden": "true" },
    svg("path", { d: `M0 0${heights.map((height) => `V${-height}h1`).join("")}V0z` }),
  );
}

/** @param {Replay} replay */
function endingChip({ run: { ending }, end }) {
  const isCut = ending.kind === "CUT";
  const text = isCut ? `cut after ${counted(end, "step")}` : "ends in failure";
  const chip = button(`chip ${isCut ? "warning" : "error"}`, text, ending.message, () =>
    focus.goTo(end),
  );
  return Object.assign(chip, { id: "ending", hidden: ending.kind === "FINISHED" });
}

/** @param {number} notation */
function useNotation(notation) {
  keepPlace("view", NOTATIONS[notation]);
  focus.useNotation(notation);
}

function notationSwitch() {
  const buttons = NOTATIONS.map((name, i) =>
    button("", name, `Show values as ${i === JVM ? "the JVM holds" : "Tau prints"} them (J)`, () =>
      useNotation(i),
    ),
  );
  focus.listen(() =>
    buttons.forEach((each, i) => (each.ariaPressed = String(i === focus.notation))),
  );
  followPlace("view", (name) => focus.useNotation(Math.max(0, NOTATIONS.indexOf(name))));
  return html("span", "switch", ...buttons);
}

/** The top edge, which sets the height of the machine. @param {HTMLElement} machine */
function topEdge(machine) {
  return handle("top-edge", (stepper, { clientY }) => {
    const wanted = machine.offsetHeight + stepper.getBoundingClientRect().top - clientY;
    machine.style.height = `${Math.min(wanted, innerHeight * 0.7)}px`;
  });
}

/** Gives its element, and what each key does. @param {Replay} replay */
export function startStepper(replay) {
  const transport = new Transport(
    replay.end,
    (step) => focus.goTo(step),
    (step, direction) => replay.over(step, direction),
  );
  const machine = new Machine(replay);
  transport.timeline.prepend(hills(replay.depths));
  transport.element.append(endingChip(replay), replay.hasNotations ? notationSwitch() : "");
  const element = html("section", "", transport.element, machine.element, topEdge(machine.element));
  Object.assign(element, { id: "stepper", ariaLabel: "The recorded run" });

  let shown = { step: -1, notation: 0 };
  focus.listen(() => {
    const { step, notation } = focus;
    if (step !== shown.step || notation !== shown.notation) {
      shown = { step, notation };
      transport.show(step);
      machine.show(step);
      keepPlace("step", step);
      document.body.classList.toggle("ended", step === replay.end);
      if (failure && step === replay.end) {
        queueMicrotask(() =>
          focus.show(focus.running && { ...focus.running, finding: failure?.finding }),
        );
      }
    }
  });
  new ResizeObserver(() => machine.show(focus.step)).observe(machine.element);
  followPlace("step", (step) => focus.goTo(parseInt(step, 10) || 0));

  const switchNotation = () => replay.hasNotations && useNotation(JVM - focus.notation);
  const keys = {
    ...transport.keys,
    ".": () => focus.goTo(replay.nextChange(focus.step, 1)),
    ",": () => focus.goTo(replay.nextChange(focus.step, -1)),
    j: switchNotation,
    J: switchNotation,
  };
  return { element, keys };
}
