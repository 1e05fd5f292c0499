// A panel about the program, whose parts can be pointed at and selected.

import { focus } from "explorer/focus";
import { Panel } from "explorer/panel";

/** @import { Target } from "explorer/focus" */

export class Pane extends Panel {
  /** @type {WeakMap<Element, Target>} */
  #targets = new WeakMap();

  /** @param {string} kind its class @param {string} title */
  constructor(kind, title) {
    super(kind, title);
    this.body.addEventListener("pointermove", (event) =>
      focus.point(this.#targetOf(event.target), this),
    );
    this.body.addEventListener("pointerleave", () => focus.point(undefined, this));
    this.body.addEventListener("click", (event) =>
      focus.select(this.#targetOf(event.target), this),
    );
    this.body.addEventListener("dblclick", () => focus.runToSelection());
    this.body.addEventListener("keydown", (event) => this.#press(event));
    focus.listen(({ reveal, from }) => {
      if (this.element.isConnected) {
        this.update(from === this ? undefined : reveal);
      }
    });
  }

  /** @override */
  refresh() {
    this.update(focus.anchor);
  }

  /** @param {Target} [target] to scroll to */
  update(target) {
    if (target) {
      this.reveal(target);
    }
    this.paint();
  }

  /** Makes an element stand for a node or an instruction. @param {Element} element @param {Target} target */
  link(element, target) {
    element.classList.add("linked");
    this.#targets.set(element, target);
  }

  /** Lights up the linked elements in a part of the pane. @param {Element} part */
  paintLinks(part) {
    for (const element of part.querySelectorAll(".linked")) {
      focus.paint(element, /** @type {Target} */ (this.#targets.get(element)));
    }
  }

  /** Brings the highlights up to date. */
  paint() {}

  /** Scrolls to what this pane has for a target. @param {Target} _target */
  reveal(_target) {}

  /** The target after or before one, for the arrow keys. @param {Target} _target @param {1 | -1} _direction @returns {Target | undefined} */
  neighbour(_target, _direction) {
    return undefined;
  }

  /** @param {EventTarget | null} element */
  #targetOf(element) {
    const linked = element instanceof Element && element.closest(".linked");
    return linked ? this.#targets.get(linked) : undefined;
  }

  /** An arrow moves on from the selection if that is in view, and else starts at the top of the view. @param {KeyboardEvent} event */
  #press(event) {
    if (event.key === "Enter") {
      focus.runToSelection();
    } else if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      const { selected } = focus;
      const target =
        selected && this.#firstInView(".lit, .within")
          ? this.neighbour(selected, event.key === "ArrowDown" ? 1 : -1)
          : this.#targetOf(this.#firstInView(".linked") ?? null);
      if (target) {
        event.preventDefault();
        focus.select(target);
      }
    }
  }

  /** @param {string} selector */
  #firstInView(selector) {
    const view = this.body.getBoundingClientRect();
    return [...this.body.querySelectorAll(selector)].find((element) => {
      const { top } = element.getBoundingClientRect();
      return top >= view.top && top < view.bottom;
    });
  }
}
