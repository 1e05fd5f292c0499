// The buttons, slider and keys that move through the recorded run.

import { byId, counted, svg } from "explorer/dom";
import { focus } from "explorer/focus";
import { showMachine } from "explorer/machine";

/** @import { Replay } from "explorer/replay" */

const MILLISECONDS_A_STEP = 450;
const MAX_HILLS = 600;

/** Draws the depth of the call stack over the whole run. @param {number[]} depths */
function drawDepths(depths) {
  const count = Math.min(depths.length, MAX_HILLS);
  const heights = Array.from(
    { length: count },
    (_, i) => 1 + depths[Math.floor((i * depths.length) / count)],
  );
  const highest = Math.max(4, ...heights);
  byId("depths").setAttribute("viewBox", `0 ${-highest} ${count} ${highest}`);
  byId("depths").append(
    svg("path", { d: `M0 0${heights.map((height) => `V${-height}h1`).join("")}V0z` }),
  );
}

/** @param {Replay} replay */
function showEnding({ run: { ending }, end }) {
  const chip = byId("ending");
  chip.hidden = ending.kind === "FINISHED";
  chip.classList.add(ending.kind === "CUT" ? "warning" : "error");
  chip.textContent =
    ending.kind === "CUT" ? `cut after ${counted(end, "step")}` : "ends in failure";
  chip.title = ending.message;
}

/** Gives what each key does. @param {Replay} replay @returns {Record<string, () => void>} */
export function startStepper(replay) {
  const slider = /** @type {HTMLInputElement} */ (byId("slider"));
  let timer = 0;

  const play = (/** @type {boolean} */ playing) => {
    clearInterval(timer);
    timer = playing ? setInterval(() => focus.goTo(focus.step + 1), MILLISECONDS_A_STEP) : 0;
    byId("play").ariaPressed = String(playing);
  };
  const toggle = () => {
    focus.goTo(focus.step % replay.end);
    play(timer === 0);
  };
  const move = (/** @type {() => number} */ destination) => () => {
    play(false);
    focus.goTo(destination());
  };
  const keys = {
    Home: move(() => 0),
    End: move(() => replay.end),
    ArrowLeft: move(() => focus.step - 1),
    ArrowRight: move(() => focus.step + 1),
    "Shift+ArrowLeft": move(() => replay.over(focus.step, -1)),
    "Shift+ArrowRight": move(() => replay.over(focus.step, 1)),
    " ": toggle,
  };
  byId("to-start").addEventListener("click", keys.Home);
  byId("back").addEventListener("click", keys.ArrowLeft);
  byId("play").addEventListener("click", toggle);
  byId("forward").addEventListener("click", keys.ArrowRight);
  byId("over").addEventListener("click", keys["Shift+ArrowRight"]);
  byId("to-end").addEventListener("click", keys.End);
  slider.addEventListener(
    "input",
    move(() => slider.valueAsNumber),
  );
  slider.max = String(replay.end);
  drawDepths(replay.depths);
  showEnding(replay);

  let shown = -1;
  focus.listen(() => {
    if (focus.step !== shown) {
      shown = focus.step;
      slider.valueAsNumber = shown;
      const total = replay.end.toLocaleString("en");
      byId("position").textContent =
        `step ${shown.toLocaleString("en").padStart(total.length)} of ${total}`;
      showMachine(replay, shown);
      if (shown === replay.end) {
        play(false);
      }
    }
  });
  return keys;
}
