// The pane that holds the drawing of the heap, and remembers which folds the reader has opened.

import { bringIntoView, button, html, unitsAcross } from "explorer/dom";
import { focus } from "explorer/focus";
import { NO_OBJECT } from "explorer/heap";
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
  #framesTop = 0;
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
    this.body.addEventListener("pointerleave", () => this.#light(null));
    this.body.addEventListener("scroll", () => {
      if (this.body.scrollTop * this.#unitsPerPixel() < this.#framesTop) {
        this.#moveFrames();
      }
    });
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
    const news = this.body.querySelector(".object.made, .object .changed") ?? this.#objectToShow();
    if (news) {
      bringIntoView(news, this.body, true);
    }
    this.#moveFrames();
  }

  /** One of the objects that the running call holds, or else any, unless such a one is in view. */
  #objectToShow() {
    const arrows = [...this.body.querySelectorAll(".frame.innermost [data-to]")];
    const ids = new Set(arrows.map((each) => each.getAttribute("data-to")));
    const all = [...this.body.querySelectorAll(".object")];
    const held = all.filter((each) => ids.has(each.getAttribute("data-id")));
    const view = this.body.getBoundingClientRect();
    const isInView = (/** @type {Element} */ each) => {
      const { top, left } = each.getBoundingClientRect();
      return top > view.top && top < view.bottom && left < view.right;
    };
    const wanted = held.length > 0 ? held : all;
    return wanted.some(isInView) ? undefined : wanted[0];
  }

  /** The frames follow the view down the drawing, so that the running call stays in sight. */
  #moveFrames() {
    const top = this.body.scrollTop * this.#unitsPerPixel();
    if (Math.abs(top - this.#framesTop) > 1) {
      this.#framesTop = top;
      this.#draw();
    }
  }

  #unitsPerPixel() {
    const drawing = /** @type {SVGSVGElement} */ (this.body.firstChild);
    return drawing.viewBox.baseVal.width / drawing.getBoundingClientRect().width;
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
    const scaleFor = (/** @type {number} */ width) =>
      Math.max(SMALLEST_SCALE, Math.min((across - 1) / width, LARGEST_SCALE));
    this.body.replaceChildren(drawing.draw(scaleFor, this.#framesTop));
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

  /** Lights the object that is under the pointer, or that it leads to, and all that point to that. @param {EventTarget | null} element */
  #light(element) {
    const idOf = (/** @type {Element} */ each) =>
      each.getAttribute("data-id") ?? each.getAttribute("data-to");
    const linked = `.object, [data-to]:not([data-to="${NO_OBJECT}"])`;
    const under = element instanceof Element && element.closest(linked);
    for (const each of this.body.querySelectorAll(linked)) {
      each.classList.toggle("lit", Boolean(under && idOf(each) === idOf(under)));
    }
  }
}
