// The pane that holds the drawing of the heap, and remembers which folds the reader has opened.

import { bringIntoView, button, html, unitsAcross } from "explorer/dom";
import { focus } from "explorer/focus";
import { BESIDE_OBJECTS, HeapDrawing } from "explorer/heap-drawing";
import { allFolded, Scenes } from "explorer/heap-scenes";
import { Panel } from "explorer/panel";
import { saveSvg } from "explorer/save-svg";

/** @import { Unfold } from "explorer/heap-frames" */
/** @import { Replay } from "explorer/replay" */

const SMALLEST_SCALE = 0.75;
const LARGEST_SCALE = 1.1;
const LEAST_ROOM = 260;

/** The usual scale at which lists and arrays are wrapped. */
const WRAPPING_SCALE = 0.92;

export class HeapPane extends Panel {
  #replay;
  #unfolded = allFolded();
  /** @type {Scenes | undefined} */
  #scenes;
  /** What the scenes were made for, and what was last drawn. */
  #made = { across: 0, notation: 0, step: -1 };
  #refold = button("tool", "Fold", "Close the folds that were opened", () => this.#fold());

  /** @param {Replay} replay */
  constructor(replay) {
    super("heap", "Frames and heap");
    this.#replay = replay;
    this.#refold.hidden = true;
    const jump = (/** @type {1 | -1} */ direction) => () =>
      focus.goTo(replay.nextChange(focus.step, direction));
    const save = () =>
      saveSvg(/** @type {SVGSVGElement} */ (this.body.firstChild), `heap-${focus.step}.svg`);
    this.header.append(
      html(
        "span",
        "tools",
        this.#refold,
        button("tool", "‹ Change", "Back to the last change of the heap (,)", jump(-1)),
        button("tool", "Change ›", "On to the next change of the heap (.)", jump(1)),
        button("tool", "Save", "Save this drawing as SVG", save),
      ),
    );
    this.body.addEventListener("pointerover", ({ target }) => this.#light(target));
    focus.listen(() => {
      const { step, notation } = this.#made;
      if (this.element.isConnected && (step !== focus.step || notation !== focus.notation)) {
        this.refresh();
      }
    });
  }

  /** @override */
  refresh() {
    const across = Math.round(unitsAcross(this.body));
    if (across !== this.#made.across || focus.notation !== this.#made.notation) {
      this.#scenes = undefined;
    }
    this.#made = { across, notation: focus.notation, step: focus.step };
    this.#draw();
    const news = this.body.querySelector(".object.made, .object .changed");
    if (news) {
      bringIntoView(news, this.body, true);
    } else if (!this.#hasObjectInView()) {
      bringIntoView(this.body.querySelector(".object") ?? this.body, this.body, true);
    }
  }

  #hasObjectInView() {
    const view = this.body.getBoundingClientRect();
    const boxes = [...this.body.querySelectorAll(".object")].map((each) =>
      each.getBoundingClientRect(),
    );
    return (
      boxes.length === 0 ||
      boxes.some(({ top, left }) => top > view.top && top < view.bottom && left < view.right)
    );
  }

  #draw() {
    const { across, notation, step } = this.#made;
    const room = Math.max(LEAST_ROOM, across / WRAPPING_SCALE - BESIDE_OBJECTS);
    this.#scenes ??= new Scenes(this.#replay, notation, this.#unfolded, room);
    const hadKeyboard = this.body.contains(document.activeElement);
    const drawing = new HeapDrawing(
      this.#replay,
      this.#scenes,
      this.#replay.shown(step),
      notation,
      this.#unfold,
    );
    this.body.replaceChildren(
      drawing.draw((width) =>
        Math.max(SMALLEST_SCALE, Math.min((across - 1) / width, LARGEST_SCALE)),
      ),
    );
    if (hadKeyboard) {
      this.body.focus({ preventScroll: true });
    }
  }

  /** @type {Unfold} */
  #unfold = (change) => {
    change(this.#unfolded);
    this.#refold.hidden = false;
    this.#scenes = undefined;
    this.#draw();
  };

  #fold() {
    this.#unfolded = allFolded();
    this.#refold.hidden = true;
    this.#scenes = undefined;
    this.#draw();
  }

  /** Lights the object under the pointer, and every arrow to it. @param {EventTarget | null} element */
  #light(element) {
    const id = element instanceof Element && element.closest(".object")?.getAttribute("data-id");
    for (const each of this.body.querySelectorAll(".object, .pointer")) {
      each.classList.toggle(
        "lit",
        (each.getAttribute("data-id") ?? each.getAttribute("data-to")) === id,
      );
    }
  }
}
