// The buttons, slider and keys that move through a row of steps.

import { html, svg } from "explorer/dom";

/** @import { Help } from "explorer/frame" */

const MILLISECONDS_A_STEP = 450;

/** @type {Help} */
export const TRANSPORT_HELP = [
  ["→ ←", "Step forwards or back"],
  ["Home End", "Go to the start or the end"],
  ["Space", "Play or pause"],
];

/** @param {string} label @param {string} key @param {() => void} action @param {string[]} paths its icon */
function iconButton(label, key, action, ...paths) {
  const shapes = paths.map((d) => svg("path", { d }));
  const icon = svg("svg", { viewBox: "0 0 16 16", "aria-hidden": "true" }, ...shapes);
  const element = html("button", "tool", icon);
  element.ariaLabel = label;
  element.title = `${label} (${key})`;
  element.addEventListener("click", action);
  return element;
}

export class Transport {
  #step = 0;
  #timer = 0;
  #end;
  #goTo;
  #slider = html("input", "slider");
  #position = html("span", "position");
  #play = iconButton(
    "Play or pause",
    "Space",
    () => this.#toggle(),
    "M5 3v10l8-5z",
    "M5 3v10M11 3v10",
  );

  /**
   * @param {number} end the last step
   * @param {(step: number) => void} goTo moves the page, which then calls `show`
   * @param {(step: number, direction: 1 | -1) => number} [over] the next step outside any call
   */
  constructor(end, goTo, over) {
    this.#end = end;
    this.#goTo = goTo;
    const move = (/** @type {() => number} */ destination) => () => {
      this.#setPlaying(false);
      goTo(Math.max(0, Math.min(destination(), end)));
    };
    const keys = {
      Home: move(() => 0),
      End: move(() => end),
      ArrowLeft: move(() => this.#step - 1),
      ArrowRight: move(() => this.#step + 1),
      "Shift+ArrowLeft": move(() => over?.(this.#step, -1) ?? this.#step - 1),
      "Shift+ArrowRight": move(() => over?.(this.#step, 1) ?? this.#step + 1),
      " ": () => this.#toggle(),
    };
    this.keys = keys;
    Object.assign(this.#slider, { type: "range", max: end, value: 0, ariaLabel: "Step" });
    this.#slider.oninput = move(() => this.#slider.valueAsNumber);
    this.#play.classList.add("play");
    this.#setPlaying(false);
    /** Holds the slider, and whatever is drawn behind it. */
    this.timeline = html("div", "timeline", this.#slider);
    const overIcon = "M2 9c1-6 9-7 12-1m0-4v4h-4M8 12.5v.1";
    this.element = html(
      "div",
      "transport",
      iconButton("To the start", "Home", keys.Home, "M4 3v10M12 3 7 8l5 5"),
      iconButton("Step back", "←", keys.ArrowLeft, "M10 3 5 8l5 5"),
      this.#play,
      iconButton("Step", "→", keys.ArrowRight, "m6 3 5 5-5 5"),
      over ? iconButton("Step over a call", "Shift →", keys["Shift+ArrowRight"], overIcon) : "",
      iconButton("To the end", "End", keys.End, "M12 3v10M4 3l5 5-5 5"),
      this.timeline,
      this.#position,
    );
  }

  /** @param {number} step */
  show(step) {
    this.#step = step;
    this.#slider.valueAsNumber = step;
    const total = this.#end.toLocaleString("en");
    this.#position.textContent = `step ${step.toLocaleString("en").padStart(total.length)} of ${total}`;
    if (step === this.#end) {
      this.#setPlaying(false);
    }
  }

  #toggle() {
    const playing = this.#timer === 0 && this.#end > 0;
    if (playing && this.#step === this.#end) {
      this.#goTo(0);
    }
    this.#setPlaying(playing);
  }

  /** @param {boolean} playing */
  #setPlaying(playing) {
    clearInterval(this.#timer);
    this.#timer = playing ? setInterval(() => this.#goTo(this.#step + 1), MILLISECONDS_A_STEP) : 0;
    this.#play.ariaPressed = String(playing);
  }
}
